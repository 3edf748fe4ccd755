#include "core/analysis/hit_report.h"

#include "core/model/find.h"

namespace yunque {
namespace {

Whole targetHp(const Bout& bout) {
    return whole(hpOf(bout.rules->info(), bout.matchup.target));
}

/// A sheet does not know the other side, which may move the point where a stat saturates.
bool isJudgedAnew(const Bout& bout, Side side, const Flag& flag, const std::vector<Flag>& judged) {
    const StatRef stat{side, bout.rules->info().indexOf(flag.stat)};
    return bout.rules->limit(bout.matchup, stat) != flag.limit ||
           std::ranges::any_of(judged, [&](const Flag& other) {
               return other.side == side && other.stat == flag.stat;
           });
}

} // namespace

std::vector<Flag> matchupFlags(const Bout& bout, const std::vector<Step>& steps) {
    std::vector<Flag> flags = bout.flags;
    // A hit that cannot be computed is refused elsewhere, and still has the sheets' flags.
    const std::vector<Flag> judged = attempt([&] {
                                         return bout.rules->flags(bout.matchup, steps);
                                     }).value_or(std::vector<Flag>());
    append(flags, judged);

    for (const Side side : {Side::Attacker, Side::Target}) {
        for (Flag flag : bout.sheet(side).flags) {
            if (flag.kind == FlagKind::Saturated && isJudgedAnew(bout, side, flag, judged)) {
                continue;
            }
            flag.side = side;
            flags.push_back(std::move(flag));
        }
    }
    if (targetHp(bout) > mostHpToKill) {
        flags.push_back({.kind = FlagKind::Unknown,
                         .message = {"too_much_hp", {{"limit", static_cast<double>(mostHpToKill)}}},
                         .side = Side::Target});
    }
    return flags;
}

std::optional<double> HitReport::damagePerSecond() const {
    return pace ? std::optional(cast.mean * pace->castsPerSecond) : std::nullopt;
}

HitReport reportHit(const Bout& bout, Path path) {
    HitReport report = outlineHit(bout, std::move(path));
    report.hits = bout.rules->hits(bout.matchup);
    return report;
}

HitReport outlineHit(const Bout& bout, Path path) {
    const RuleSet& rules = *bout.rules;
    if (bout.matchup.roll != Roll::All) {
        path.roll = bout.matchup.roll;
    }

    HitReport report{
        .parts = rules.summaries(bout.matchup),
        .steps = rules.steps(bout.matchup, path),
        .pace = rules.pace(bout.matchup),
        .highlight = rules.highlight(bout.matchup),
    };
    for (const HitSummary& part : report.parts) {
        report.hitCount += part.count;
    }
    report.first = report.parts.front().damage;
    report.cast = castOf(report.parts);
    report.flags = matchupFlags(bout, report.steps);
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

KillReport reportKill(const Bout& bout, std::span<const Hit> cast) {
    KillReport report{.hp = targetHp(bout), .odds = killOddsOf(cast, targetHp(bout))};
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
