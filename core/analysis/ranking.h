// Members from the strongest to the weakest, all measured against the same rivals, and what each
// should fix first.
#pragma once

#include "core/analysis/given_figures.h"
#include "core/analysis/worth.h"
#include "core/model/cancelled.h"
#include <cmath>
#include <functional>
#include <memory>

namespace yunque {

/// What every member is measured against.
struct Yardstick {
    const RuleSet* rules = nullptr;
    MatchupRequest request; ///< whole fights where the game has them, else each one's usual attack
    std::vector<Character> rivals;
    std::optional<int> typicalLevel; ///< set if the rivals are the typical ones

    bool operator==(const Yardstick&) const = default;
};

/// The scores of goal.h. Where players do not fight, `score` is the damage, and there is no
/// defence.
struct Rating {
    double score = NAN; ///< the edge
    double offence = NAN;
    double defence = NAN;
};

struct FirstFix {
    std::optional<Flag> wasted; ///< the gravest waste of a figure that was given
    std::vector<Weight> lines;  ///< the two that gain most, of those that gain anything

    /// The stat that is wasted, or else that of the best line. Empty if there is neither.
    std::string stat(const GameInfo& game) const;
};

struct RankedMember {
    Character character;
    GivenFigures::Tally figures;
    std::optional<Rating> rating; ///< nothing for one who gave too little, or with a problem
    std::optional<Problem> problem;
    FirstFix fix;
};

struct RankRequest {
    const RuleSet* rules = nullptr;
    std::map<std::string, std::string> situation;
    std::vector<Character> members;
    std::vector<Character>
        rivals; ///< without any that has HP, the typical ones at the median level
    bool withFixes = false;

    bool operator==(const RankRequest&) const = default;
};

struct Ranking {
    Yardstick yardstick;
    /// The best first, and then those without a rating.
    std::vector<std::shared_ptr<const RankedMember>> members;
};

struct RankRun {
    const Ranking* earlier = nullptr; ///< of the same `withFixes`; it serves for unchanged members
    Cancelled cancelled;
    std::function<void(const Ranking& soFar)> progress; ///< after each member
};

/// Several threads may ask `cancelled`. May throw a Refusal. Once cancelled, it is incomplete.
Ranking rank(const RankRequest& request, const RankRun& run = {});

/// One member, as `rank` would have it.
RankedMember assess(const Yardstick& yardstick, const Character& member, bool withFix = false,
                    const Cancelled& cancelled = {});

/// With fewer given figures, a rating would only be that of the typical character.
int fewestFiguresToRank(const GameInfo& game);

} // namespace yunque
