// What a line speaks of: its phrases, each with the number that belongs to it, and what is left.
#pragma once

#include "app/io/tooltip/phrasebook.h"

namespace yunque::paste {

struct Mention {
    enum class Is { Phrase, Number, Unknown, Break };

    Is is = Is::Unknown;
    Meanings meanings;
    std::optional<Number> number;
    std::optional<Number> upTo;     ///< the top of a range
    std::optional<Number> upgraded; ///< "(+137)" after a figure
    qsizetype from = 0;
    qsizetype to = 0;
    bool numberFirst = false;
    bool oneWord = false;

    /// Its first meaning of that sort, or null.
    const Meaning* as(Meaning::Is sort) const;

    bool namesPlace() const;
    bool namesBonus() const;

    /// A slot or a type, and nothing that an item could hold.
    bool isOnlyPlace() const;
};

struct KnownOption {
    const LineKind* kind = nullptr;
    const LineOption* option = nullptr;

    bool isTick() const { return kind->style == LineKind::Style::Ticks; }
};

/// The game's options among the meanings.
std::vector<KnownOption> optionsOf(const GameInfo& game, const Mention& mention);

/// The slot's figure among the meanings that is a range if the mention is, or null.
const FigureInfo* figureOf(const SlotInfo& slot, const Mention& mention);

/// The longest phrase, or else one token, taken off the front.
Mention takeMention(const Phrasebook& book, std::span<const Token>& tokens);

/// From left to right, with the numbers still apart.
std::vector<Mention> phrasesOf(const Phrasebook& book, std::span<const Token> tokens);

/// Of a tidied line from `from` on, with each phrase given its number.
std::vector<Mention> mentionsOf(const GameInfo& game, const Phrasebook& book, const QString& line,
                                qsizetype from);

} // namespace yunque::paste
