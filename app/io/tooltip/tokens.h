// A pasted line as words, numbers and the marks that separate one bonus from the next.
#pragma once

#include "core/games/game_info.h"

#include <QString>

#include <optional>
#include <vector>

namespace yunque::paste {

/// A number as it was typed. What "1.500" means depends on the stat.
struct Number {
    QString digits;
    bool plus = false;
    bool minus = false;
    bool dash = false;      ///< it may join a range, be a minus, or only part two bonuses
    bool joins = false;     ///< its dash touches what comes before: "+9-45%"
    bool labelled = false;  ///< after a colon
    bool bracketed = false; ///< after an opening bracket
    bool percent = false;
    bool thousands = false; ///< "2k"
    bool times = false;     ///< "x1.1"
    bool roman = false;

    /// Nothing if the stat cannot hold it.
    std::optional<double> valueFor(const StatInfo& stat) const;

    /// As a grade, a count or an upgrade level.
    std::optional<int> small() const;
};

struct Token {
    enum class Is { Word, Number, Break };

    Is is = Is::Word;
    QString text; ///< folded
    Number number;
    qsizetype from = 0;
    qsizetype to = 0;
    bool capitals = false;
};

/// Without invisible characters, and with one plain space between words.
QString tidied(const QString& line);

/// Of a tidied line from `from` on. Other punctuation is left out.
std::vector<Token> tokensOf(const QString& line, qsizetype from = 0);

/// "iii" is 3.
std::optional<Number> romanNumber(const QString& word);

} // namespace yunque::paste
