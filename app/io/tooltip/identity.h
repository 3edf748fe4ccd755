// Which item a text is about: its name, its stock item and its slot.
#pragma once

#include "app/io/tooltip/knowledge.h"
#include "app/io/tooltip/title.h"

namespace yunque::paste {

struct TextLine {
    QString text;
    qsizetype from = 0; ///< where it starts, after a chat's time and speaker
    std::optional<FieldLine> field;
    std::optional<Title> title;    ///< set on the line that names the item, and on a second item's
    std::vector<Mention> mentions; ///< after the title
};

struct Identity {
    Item item; ///< before any line is put on it
    const StockItem* stock = nullptr;
    bool exact = false;     ///< the text states everything, so nothing is to be worked out
    bool isTooltip = false; ///< unlike chat, it lists the built-in bonuses too
};

/// Takes the title out of its line's mentions. A `slot` that is given wins.
Identity identify(const Knowledge& known, std::vector<TextLine>& lines, const std::string& slot);

/// What the title was read as.
QString describe(const Knowledge& known, const Identity& identity);

} // namespace yunque::paste
