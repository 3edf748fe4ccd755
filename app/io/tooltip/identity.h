// Which item a text is about: its name, its stock item and its slot.
#pragma once

#include "app/io/tooltip/knowledge.h"
#include "app/io/tooltip/mentions.h"

namespace yunque::paste {

struct TextLine {
    QString text;
    std::optional<FieldLine> field;
    std::optional<QString> title; ///< the start of the line, if that names the item
    std::vector<Mention> mentions;
};

struct Identity {
    Item item; ///< before any line is put on it
    const StockItem* stock = nullptr;
    bool exact = false;     ///< the text states everything, so nothing is to be worked out
    bool isTooltip = false; ///< unlike chat, it lists the built-in bonuses too
};

std::vector<Mention> mentionsOf(const Knowledge& known, const QString& line, qsizetype from = 0);

/// Takes the title out of its line's mentions. A `slot` that is given wins.
Identity identify(const Knowledge& known, std::vector<TextLine>& lines, const std::string& slot);

/// What the title was read as.
QString describe(const Knowledge& known, const Identity& identity);

} // namespace yunque::paste
