// The name that a pasted item starts with, and what it tells.
#pragma once

#include "app/io/tooltip/mentions.h"

namespace yunque::paste {

struct Title {
    QString name;
    const StockItem* stock = nullptr;
    std::optional<int> upgrade;
    std::string slot;
    std::string type;
    std::vector<Mention> marks; ///< the likes of "Excellent"
    qsizetype to = 0;           ///< where the rest of the line starts
    bool sure = true;           ///< otherwise it is a name only at the top of a tooltip
};

/// Of a tidied line from `from` on. A stock item is found only by its whole name.
std::optional<Title> titleOf(const GameInfo& game, const Phrasebook& book, const QString& line,
                             qsizetype from);

/// Fills in the slot and the type, as far as the words agree on them.
void placeByWords(const GameInfo& game, std::span<const Mention> words, Title& title);

} // namespace yunque::paste
