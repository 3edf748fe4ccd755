#include "core/games/pso2/breakdown.h"

#include "core/games/flows/tracer.h"
#include "core/games/pso2/formula.h"

namespace yunque::pso2 {
namespace {

void note(Tracer& flow, const Label& label, const WorkedFraction& figure) {
    flow.note(label, figure.value.approximate(), [&] { return figure.working; });
}

/// The working ends on the exact figure, so that the rounding can be seen.
void noteRounded(Tracer& flow, const Label& label, Era era, const WorkedFraction& damage) {
    const auto result = static_cast<double>(rounded(era, damage.value));
    Working working = damage.working;
    if (damage.value.approximate() != result && working.numbers.size() > 1) {
        working.pattern += " = #";
        working.numbers.push_back(damage.value.approximate());
    }
    flow.note(label, result, [&] { return working; });
}

void noteSkills(Tracer& flow, const HitContext& context) {
    for (const Boost& boost : context.boosts) {
        const double added = (boost.attack + boost.weapon).approximate();
        const double value = added == 0 ? boost.times.approximate() : added;
        flow.note({boost.id, Basis::Stock}, value,
                  [&] { return Working{added == 0 ? "× #" : "+ #", {value}}; });
    }
}

} // namespace

std::vector<Step> stepsOf(const HitContext& context, const Path& path) {
    const Stats& s = context.data.stats;
    const Era era = context.data.era;
    const Type type = context.attack.type;
    const Basis basis = era == Era::Early ? Basis::Guide : Basis::Stock;

    std::vector<Step> steps;
    Tracer flow(path, steps);
    noteSkills(flow, context);

    const StatRef multiplier = ofAttacker(s.multiplier);
    const auto factor = factorOf<WorkedFraction>(context, context.attack.shares.front());
    note(flow, {"factor", Basis::Guide, {&multiplier, 1}}, factor);

    const std::array sides{ofAttacker(s.attack.at(type)), ofAttacker(s.weapon.at(type)),
                           ofTarget(s.defense.at(type))};
    const auto maximum = damageAt<WorkedFraction>(context, context.weapon, factor.value);
    const bool elemental = era == Era::Late && type != Technique;
    noteRounded(flow, {elemental ? "maximum_with_element" : "maximum", basis, sides}, era, maximum);

    const std::array dex{ofAttacker(s.dex), ofTarget(s.dex)};
    if (context.dexForCeiling()) {
        note(flow, {"dex_gap", basis, dex}, dexGap<WorkedFraction>(context));
    }
    const auto lowest = lowestRoll<WorkedFraction>(context);
    note(flow, {"lowest_roll", basis}, lowest);
    noteRounded(flow, {"minimum", basis}, era,
                damageAt<WorkedFraction>(context, lowest.value, factor.value));

    const StatRef onCriticals = ofAttacker(s.criticalMultiplier);
    noteRounded(flow, {"critical_damage", Basis::Guide, {&onCriticals, 1}}, era,
                criticalOf<WorkedFraction>(context, maximum.value));

    land(flow, context, spanOf(context, context.attack.shares.front()));
    return steps;
}

} // namespace yunque::pso2
