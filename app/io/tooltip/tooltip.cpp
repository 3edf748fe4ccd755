#include "app/io/tooltip/tooltip.h"

#include "app/io/tooltip/reader.h"
#include "app/io/tooltip/writer.h"
#include "app/text/numbers.h"
#include "core/model/find.h"
#include "core/model/json.h"
#include "core/model/plan_json.h"

namespace yunque {
namespace {

constexpr qsizetype mostCharacters = 20000;

bool isBinary(QChar character) {
    // Older tools end a text file with Ctrl+Z.
    return character.unicode() < ' ' && !character.isSpace() && character.unicode() != 0x1A;
}

} // namespace

QStringList PastedItem::unread() const {
    QStringList texts;
    for (const Part& part : parts) {
        if (part.status == Part::Status::Unread) {
            texts << part.text;
        }
    }
    return texts;
}

Tooltip::Tooltip(const GameInfo& game, const Glossary& words, std::span<const StockItem> stock)
    : m_knowledge(std::make_shared<const paste::Knowledge>(game, words, stock)) {}

tl::expected<PastedItem, QString> Tooltip::read(const QString& text,
                                                const std::string& slot) const {
    if (std::ranges::any_of(QStringView(text).left(mostCharacters), isBinary)) {
        return tl::unexpected(tr("This is binary data, not the text of an item."));
    }
    if (text.size() > mostCharacters) {
        return tl::unexpected(
            tr("This is too long for one item: %1 characters, and %2 is the most.")
                .arg(formatWhole(text.size()), formatWhole(mostCharacters)));
    }

    PastedItem pasted = paste::readItem(*m_knowledge, text, slot);
    if (pasted.parts.empty()) {
        return tl::unexpected(tr("There is no text to read."));
    }
    if (findBy(pasted.parts, &PastedItem::Part::status, PastedItem::Part::Status::Read) ==
        nullptr) {
        const PastedItem::Part& first = pasted.parts.front();
        return tl::unexpected(tr("Nothing here reads as an item of this game. “%1”: %2")
                                  .arg(first.text.left(60), first.meaning));
    }

    const Result<void> ranges = attempt([&] {
        StatValues sums = pasted.item.stats;
        for (const Line& line : pasted.item.bonuses) {
            sums[line.stat] += line.value;
        }
        checkRanges(m_knowledge->game, [&](const std::string& id) { return valueOr(sums, id); });
    });
    if (!ranges) {
        return tl::unexpected(m_knowledge->words.text(ranges.error()));
    }
    return pasted;
}

bool Tooltip::isItem(const QString& text) const {
    const auto pasted = read(text);
    return pasted && !text.trimmed().contains('\t') &&
           (pasted->item.upgrade || !pasted->item.stats.empty() ||
            (!pasted->item.bonuses.empty() &&
             std::ranges::any_of(text, [](QChar sign) { return sign.isDigit(); })));
}

QString Tooltip::write(const Item& item) const {
    return paste::writeItem(*m_knowledge, item);
}

std::string Tooltip::json(const PastedItem& pasted) {
    Item item = pasted.item;
    if (item.id.empty()) {
        item.id = item.slot.empty() ? "item" : item.slot;
    }
    const Json answer{
        {"item", Json::parse(writeItemJson(item))},
        {"unread",
         writeEach(pasted.unread(), [](const QString& text) { return text.toStdString(); })},
    };
    return answer.dump();
}

} // namespace yunque
