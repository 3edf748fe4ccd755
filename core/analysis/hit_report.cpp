#include "core/analysis/hit_report.h"

#include "core/model/find.h"

namespace yunque {
namespace {

constexpr Whole mostCurvePoints = 60;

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

} // namespace

std::vector<Flag> matchupFlags(const Bout& bout, const std::vector<Step>& steps) {
    std::vector<Flag> flags = bout.flags;
    append(flags, bout.rules->flags(bout.matchup, steps));

    for (const Side side : {Side::Attacker, Side::Target}) {
        for (Flag flag : bout.sheet(side).flags) {
            // The rule set has just judged the attacker's chances against this very target.
            if (side == Side::Attacker && flag.message.code == "saturated_unless_opposed") {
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
    if (!report.odds) {
        return report;
    }

    const Whole last = report.odds->hitsFor(0.999);
    const Whole first = report.odds->hitsFor(0.0001) - 1;
    const Whole stride = (last - first) / mostCurvePoints + 1;
    for (Whole hits = first; hits < last + stride; hits += stride) {
        report.curve.push_back({hits, report.odds->chanceWithin(hits)});
    }
    return report;
}

} // namespace yunque
