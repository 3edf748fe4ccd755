// What bonuses are worth to a goal: one more line of each, and each line that is worn. Every call
// may throw a Refusal. The character fights in the set that it wears.
#pragma once

#include "core/analysis/goal.h"
#include "core/model/cancelled.h"

namespace yunque {

struct Weight {
    StatIndex stat = 0;
    double step = 0; ///< one typical line
    double gain = 0; ///< in the score
    std::optional<Message> whyNothing;
    bool rolled = false; ///< whether an item rolls that line; if not, its size is assumed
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
