// An item to and from text: a game's tooltip, a line of chat, a list of options. See docs/paste.md.
#pragma once

#include "app/text/glossary.h"

#include <QStringList>

#include <memory>
#include <span>

namespace yunque {

struct PastedItem {
    /// A line, or a piece of one that is understood whole and holds several things.
    struct Part {
        enum class Status {
            Read,
            Passed, ///< known, and of no consequence: a price, a level to reach
            Unread,
        };

        QString text;
        Status status = Status::Unread;
        QString meaning; ///< what it was read as, in the user's language, or why it was not
    };

    Item item; ///< without an id; its slot is empty if the text does not tell
    std::vector<Part> parts;

    QStringList unread() const;
};

namespace paste {
struct Knowledge;
}

/// Making one indexes the game's phrases and stock, so keep it for as long as those stay the same.
class Tooltip {
    Q_DECLARE_TR_FUNCTIONS(Tooltip)

public:
    /// All three must outlive it. `stock` is searched before the game's own.
    Tooltip(const GameInfo& game, const Glossary& words, std::span<const StockItem> stock);

    /// A `slot` that is given wins over the text's. An error if nothing at all is understood.
    tl::expected<PastedItem, QString> read(const QString& text, const std::string& slot = {}) const;

    /// Whether it is plainly an item, rather than names or figures for a table's cells.
    bool isItem(const QString& text) const;

    /// In the user's language. It reads back as the same item, but for the id.
    QString write(const Item& item) const;

    /// One object: `item` as in a plan, and `unread`.
    static std::string json(const PastedItem& pasted);

private:
    std::shared_ptr<const paste::Knowledge> m_knowledge;
};

} // namespace yunque
