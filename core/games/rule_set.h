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

class Expr;
class FightRules;
class OpenLedger;
struct OpenMatchup;

/// Immutable, so it is shared between threads. Any call may throw a Refusal.
class RuleSet {
public:
    virtual ~RuleSet() = default;

    virtual const GameInfo& info() const = 0;

    /// Adds buffs and derived stats to the sums.
    virtual void derive(const Build& build, Ledger& ledger) const = 0;

    /// For a game whose damage range is typed: the stock one of this fighter, or 0 to 0 if there is
    /// nothing to scale by.
    virtual TypedAt stockRange(const Fighter& fighter) const;

    /// All that the rules read of an item beside its figures, its type and its set.
    virtual std::string formOf(const Item& item) const;

    /// How much more than the true total the game's character window shows.
    virtual double shownExcess(const Fighter& fighter, StatIndex stat) const;

    /// The flags that GameInfo cannot express.
    virtual std::vector<Flag> flags(const Fighter& fighter) const = 0;

    /// They take the place of a sheet's `saturated` flags on the stats that `limit` moves.
    virtual std::vector<Flag> flags(const Matchup& matchup,
                                    const std::vector<Step>& steps) const = 0;

    /// The hits of one cast, in order; never empty.
    virtual std::vector<Hit> hits(const Matchup& matchup) const = 0;

    /// As `hits`, but a roll that is too wide to list may be taken in steps.
    virtual std::vector<Hit> hitsInSteps(const Matchup& matchup) const { return hits(matchup); }

    /// What `hits` comes to, by a quicker way: every chart point and every score asks for it.
    virtual std::vector<HitSummary> summaries(const Matchup& matchup) const = 0;

    // For the gear search: `derive`, and the mean of a cast, while one side's gear is still open.
    virtual void deriveOpen(const Build& build, OpenLedger& ledger) const = 0;
    virtual Expr openMean(const OpenMatchup& open) const = 0;

    /// The first hit along one path. Every step is listed, idle or not.
    virtual std::vector<Step> steps(const Matchup& matchup, const Path& path) const = 0;

    /// Refuses where the game has no whole fights. Of the other calls, only `limit`, `milestones`
    /// and `defaultCharts` take a matchup that is one.
    virtual const FightRules& fights() const;

    virtual std::optional<Pace> pace(const Matchup& matchup) const;
    virtual std::optional<Highlight> highlight(const Matchup& matchup) const;

    /// What a stat of one side does against the other. It takes a whole fight too.
    virtual Effect effect(const Matchup& /*matchup*/, StatRef stat) const {
        return info().stats[stat.stat].effect;
    }

    /// Where the stat stops counting in this matchup, if anywhere.
    virtual std::optional<double> limit(const Matchup& matchup, StatRef stat) const;

    virtual std::vector<Milestone> milestones(const Matchup& matchup, StatRef stat) const;

    /// Why more of this stat on the target can mean more damage to it, if the game has a reason.
    virtual std::optional<Message> whyItHurts(StatIndex stat) const;

    /// Why a stat that gains nothing may yet count in the game.
    virtual std::optional<Message> whyUnknown(StatIndex stat) const;

    /// Why the attacker's damage a second leaves out a stat that does hurt this target.
    virtual std::optional<Message> whyNotInDamage(const Matchup& matchup, StatIndex stat) const;

    /// What the game's guide tells this class about GameInfo::rivalOptions.
    virtual std::vector<Message> optionAdvice(const Character& character) const;

    /// What a complete armour set is worth.
    virtual std::optional<Message> describeSet(const std::string& set) const;

    /// Three of them.
    virtual std::vector<ChartInfo> defaultCharts(const Matchup& matchup) const = 0;
};

std::vector<std::string> ruleSetIds();

/// The rule sets that a plan of this one can switch between, itself included.
std::vector<std::string> variantsOf(std::string_view id);

/// Refuses an unknown id. The rule set lives as long as the program.
const RuleSet& ruleSet(std::string_view id);

} // namespace yunque
