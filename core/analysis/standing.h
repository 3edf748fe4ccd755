// How members stand against a rival, and what sets two of them apart. Each call may throw a
// Refusal.
#pragma once

#include "core/analysis/matrix.h"

namespace yunque {

/// NaN where a figure cannot be had. Damage is the mean of a whole cast, or by whole fights the
/// damage a second.
struct Standing {
    double dealt = NAN;
    double taken = NAN;
    double edge = NAN;
    double hitsToKill = NAN;    ///< by one attack
    double secondsToKill = NAN; ///< this and the next by whole fights
    double secondsToDie = NAN;
};

/// `request` is read as by makeMatrix.
Standing standingOf(const RuleSet& rules, const Fighter& member, const Fighter& rival,
                    const MatchupRequest& request);

enum class Measure { Dealt, Taken, Edge };

struct Difference {
    std::vector<StatIndex> stats; ///< one, or a range's two ends; none for all that is not a total
    double effect = 0;            ///< on the measure, in going from the second member to the first
};

struct Gap {
    double first = 0;
    double second = 0;
    std::vector<Difference> differences; ///< those with an effect, the largest first

    /// What the differences do together and not one by one.
    double rest() const;
};

/// A difference's effect is the mean of giving it to the one member and taking it from the other.
Gap explainGap(const RuleSet& rules, const Fighter& first, const Fighter& second,
               const Fighter& rival, const MatchupRequest& request, Measure measure);

struct WorstMatchup {
    Term against;     ///< a class; or where players do not fight, a foe by the kind "name"
    double score = 0; ///< the mean edge, or the damage
    int rivals = 0;
};

/// Among those of other teams, or everyone else if there are none.
std::optional<WorstMatchup> worstMatchup(const Matrix& matrix, std::size_t member);

} // namespace yunque
