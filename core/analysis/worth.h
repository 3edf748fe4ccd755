// What bonuses are worth to a goal: one more line of each, and each line that is worn. Every call
// may throw a Refusal. The character fights in the set that it wears.
#pragma once

#include "core/analysis/gain_reasons.h"
#include "core/model/cancelled.h"

namespace yunque {

struct Weight {
    StatIndex stat = 0;
    double step = 0; ///< one typical line
    double gain = 0; ///< in the score
    std::optional<Message> whyNothing;
    std::optional<NoGain> noGain; ///< set along with `whyNothing`
    std::optional<Message> whyLoss;
    bool boundless =
        false;           ///< with it no rival ever kills, so `gain` is only what the score allows
    bool rolled = false; ///< whether `step` is what an item rolls; if not, it is assumed

    /// Where gear can take such a line, in the game's order. Empty for a made-up line.
    std::vector<std::string> slots;
    std::string lineKind; ///< the id of the kind of line that those slots take it as
};

struct Weights {
    double score = 0;
    std::vector<Weight> stats; ///< the largest gain first
};

Weights weigh(const Objective& objective, const Character& character,
              const Cancelled& cancelled = {});

/// One line of an item, all those of one option, or a built-in bonus.
struct LineWorth {
    std::string itemId;
    std::optional<std::size_t> line; ///< the first of them; none for a built-in bonus
    std::string stat;
    double loss = 0; ///< in the score, without it
};

struct LineWorths {
    double score = 0;
    std::vector<LineWorth> lines; ///< the least loss first
};

LineWorths weighLines(const Objective& objective, const Character& character,
                      const Cancelled& cancelled = {});

double scoreOf(const Objective& objective, const Character& character);

} // namespace yunque
