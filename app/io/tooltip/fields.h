// Lines such as "Slot: Weapon", which state outright what a game's tooltip leaves to be worked out.
#pragma once

#include "app/text/glossary.h"

#include <QHash>
#include <QStringList>

namespace yunque::paste {

enum class Field { Name, Slot, Type, Set, Catalog, Upgrade, Fits, Blocks, BuiltIn, Bonus, Other };

struct FieldLine {
    Field field = Field::Name;
    QString value;
};

/// Writes them in the current language, and reads them in any.
class Fields {
public:
    /// Both must outlive it.
    Fields(const GameInfo& game, const Glossary& words);

    std::optional<FieldLine> split(const QString& line) const;

    /// False, with the item as it was, if the value is not one that the field can have.
    bool read(const FieldLine& line, Item& item) const;

    /// The lines for what the item has of the field, which may be none.
    QStringList write(Field field, const Item& item) const;

private:
    QString nameOf(const char* kind, const std::string& id) const;
    std::optional<std::string> idOf(const char* kind, const QString& text) const;
    QString written(const Line& line) const;
    std::optional<Line> lineOf(const QString& text) const;
    QStringList valuesOf(Field field, const Item& item) const;

    const GameInfo& m_game;
    const Glossary& m_words;
    QHash<QString, std::string> m_ids; ///< by kind and name
    QHash<QString, Field> m_labels;
};

} // namespace yunque::paste
