// What a game must provide. Everything else in core and app works through this.
#pragma once

#include "core/games/game_info.h"
#include "core/games/matchup.h"
#include "core/games/sheet.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yunque {

/// Immutable, so it is shared between threads. Any call may throw a Refusal.
class RuleSet {
public:
    virtual ~RuleSet() = default;

    virtual const GameInfo& info() const = 0;

    /// Adds buffs and derived stats to the sums.
    virtual void derive(const Build& build, Ledger& ledger) const = 0;

    /// How much more than the true total the game's character window shows.
    virtual double shownExcess(const Fighter& fighter, StatIndex stat) const = 0;

    /// The flags that GameInfo cannot express.
    virtual std::vector<Flag> flags(const Fighter& fighter) const = 0;

    /// They take the place of a sheet's `saturated` flags on the stats that `limit` moves.
    virtual std::vector<Flag> flags(const Matchup& matchup,
                                    const std::vector<Step>& steps) const = 0;

    /// The hits of one cast, in order; never empty.
    virtual std::vector<Hit> hits(const Matchup& matchup) const = 0;

    /// The first hit along one path. Every step is listed, idle or not.
    virtual std::vector<Step> steps(const Matchup& matchup, const Path& path) const = 0;

    virtual std::optional<Pace> pace(const Matchup& matchup) const = 0;

    /// Where the stat stops counting in this matchup, if anywhere.
    virtual std::optional<double> limit(const Matchup& matchup, StatRef stat) const = 0;

    virtual std::vector<StatRef> defaultCharts(const Matchup& matchup) const = 0;
};

std::vector<std::string> ruleSetIds();

/// Refuses an unknown id. The rule set lives as long as the program.
const RuleSet& ruleSet(std::string_view id);

} // namespace yunque
