#include "core/analysis/hit_report.h"

#include "core/games/fight_rules.h"
#include "core/model/find.h"
#include "core/sheets/stat_flags.h"

namespace yunque {
namespace {

Whole targetHp(const ResolvedMatchup& resolved) {
    return whole(hpOf(resolved.rules->info(), resolved.matchup.target));
}

/// A sheet does not know the other side, which may move the point where a stat saturates.
bool isJudgedAnew(const ResolvedMatchup& resolved, Side side, const Flag& flag,
                  const std::vector<Flag>& judged) {
    const StatRef stat{side, resolved.rules->info().indexOf(flag.stat)};
    return resolved.rules->limit(resolved.matchup, stat) != flag.limit ||
           std::ranges::any_of(judged, [&](const Flag& other) {
               return other.side == side && other.stat == flag.stat;
           });
}

/// A sheet takes its rival for a player, so against a monster other stats are the useless ones.
std::vector<Flag> wastedOnMonster(const ResolvedMatchup& resolved, Side side) {
    const GameInfo& game = resolved.rules->info();
    const Matchup& matchup = resolved.matchup;
    std::vector<Flag> flags;
    if (!isMonster(game, matchup.fighter(opposite(side)).character()) ||
        isMonster(game, matchup.fighter(side).character())) {
        return flags;
    }
    for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
        if (isChosen(matchup.fighter(side), game, stat) &&
            resolved.rules->effect(matchup, {side, stat}) == Effect::None) {
            const std::string& id = game.stats[stat].id;
            flags.push_back({.kind = FlagKind::NoEffect,
                             .message = {"no_effect_on_monster", {{"stat", statTerm(id)}}},
                             .stat = id,
                             .side = side});
        }
    }
    return flags;
}

std::vector<Flag> judgedFlags(const ResolvedMatchup& resolved, const std::vector<Step>& steps) {
    const Matchup& matchup = resolved.matchup;
    if (!matchup.isWholeFight()) {
        return resolved.rules->flags(matchup, steps);
    }
    std::vector<Flag> flags = resolved.rules->fights().flags(matchup);
    for (Flag flag : resolved.rules->fights().flags(matchup.reversed())) {
        flag.side = opposite(flag.side.value_or(Side::Attacker));
        flags.push_back(std::move(flag));
    }
    return flags;
}

} // namespace

std::vector<Flag> matchupFlags(const ResolvedMatchup& resolved, const std::vector<Step>& steps) {
    std::vector<Flag> flags = resolved.flags;
    // A hit that cannot be computed is refused elsewhere, and still has the sheets' flags.
    const std::vector<Flag> judged =
        attempt([&] { return judgedFlags(resolved, steps); }).value_or(std::vector<Flag>());
    append(flags, judged);

    for (const Side side : {Side::Attacker, Side::Target}) {
        for (Flag flag : resolved.sheet(side).flags) {
            if (flag.kind == FlagKind::Saturated && isJudgedAnew(resolved, side, flag, judged)) {
                continue;
            }
            if (flag.kind == FlagKind::NoEffect &&
                hasMonster(resolved.rules->info(), resolved.matchup)) {
                continue;
            }
            flag.side = side;
            flags.push_back(std::move(flag));
        }
        append(flags, wastedOnMonster(resolved, side));
    }
    return flags;
}

std::optional<double> HitReport::damagePerSecond() const {
    return pace ? std::optional(cast.mean * pace->castsPerSecond) : std::nullopt;
}

HitReport reportHit(const ResolvedMatchup& resolved, Path path) {
    HitReport report = outlineHit(resolved, std::move(path));
    report.hits = resolved.rules->hitsInSteps(resolved.matchup);
    return report;
}

HitReport outlineHit(const ResolvedMatchup& resolved, Path path) {
    const RuleSet& rules = *resolved.rules;
    if (resolved.matchup.roll != Roll::All) {
        path.roll = resolved.matchup.roll;
    }

    HitReport report{
        .parts = rules.summaries(resolved.matchup),
        .steps = rules.steps(resolved.matchup, path),
        .pace = rules.pace(resolved.matchup),
        .highlight = rules.highlight(resolved.matchup),
    };
    for (const HitSummary& part : report.parts) {
        report.hitCount += part.count;
    }
    report.first = report.parts.front().damage;
    report.cast = castOf(report.parts);
    report.flags = matchupFlags(resolved, report.steps);
    return report;
}

Summary castOf(const std::vector<HitSummary>& parts) {
    Summary cast;
    Mixture any;
    for (const auto& [count, one] : parts) {
        cast.mean += count * one.mean;
        cast.min += count * one.min;
        cast.max += count * one.max;
        any.add(one, 1);
    }
    cast.minLanded = cast.min > 0 ? cast.min : any.summary().minLanded;
    return cast;
}

std::optional<KillOdds> killOddsOf(std::span<const Hit> cast, Whole hp) {
    std::vector<HitRun> runs;
    for (const Hit& hit : cast) {
        runs.push_back({hit.count, &hit.damage});
    }
    return KillOdds::ofCast(runs, hp);
}

KillReport reportKill(const ResolvedMatchup& resolved, std::span<const Hit> cast) {
    KillReport report{.hp = targetHp(resolved), .odds = killOddsOf(cast, targetHp(resolved))};
    if (report.odds) {
        report.curve = report.odds->curve();
    }
    return report;
}

const KillChance* KillReport::likely() const {
    const auto point = std::ranges::lower_bound(curve, 0.9, {}, &KillChance::chance);
    return point == curve.end() ? nullptr : &*point;
}

} // namespace yunque
