#include "core/analysis/hit_report.h"

#include "core/model/find.h"

namespace yunque {
namespace {

Summary castOf(const std::vector<Hit>& hits) {
    Summary cast;
    Whole leastLanded = 0;
    for (const Hit& hit : hits) {
        const Summary one = summarize(hit.damage);
        cast.mean += hit.count * one.mean;
        cast.min += hit.count * one.min;
        cast.max += hit.count * one.max;
        if (one.minLanded > 0 && (leastLanded == 0 || one.minLanded < leastLanded)) {
            leastLanded = one.minLanded;
        }
    }
    cast.minLanded = cast.min > 0 ? cast.min : leastLanded;
    return cast;
}

Whole hpOf(const Bout& bout) {
    return static_cast<Whole>(bout.matchup.target.totals[bout.rules->info().indexOf(maxHpStat)]);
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
    const std::vector<Flag> judged = bout.rules->flags(bout.matchup, steps);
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
    if (hpOf(bout) > mostHpToKill) {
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
    const RuleSet& rules = *bout.rules;
    if (bout.matchup.roll != Roll::All) {
        path.roll = bout.matchup.roll;
    }

    HitReport report{
        .hits = rules.hits(bout.matchup),
        .steps = rules.steps(bout.matchup, path),
        .pace = rules.pace(bout.matchup),
    };
    for (const Hit& hit : report.hits) {
        report.hitCount += hit.count;
    }
    report.first = summarize(report.hits.front().damage);
    report.cast = castOf(report.hits);
    report.flags = matchupFlags(bout, report.steps);
    return report;
}

KillReport reportKill(const Bout& bout, const Hit& hit) {
    KillReport report{.hp = hpOf(bout), .odds = KillOdds::of(hit.damage, hpOf(bout))};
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
