// The variables of a skill's formulas.
#pragma once

#include "core/games/flows/open_roll.h"
#include "core/games/metin2/hit_context.h"

namespace yunque::metin2 {

inline double skillPower(const HitContext& context) {
    return static_cast<double>(context.data.power.at(context.skillLevel())) / 100;
}

/// Those that stay the same from hit to hit.
template <class Context>
std::vector<typename Context::Number> fixedInputs(const Context& context, const auto& rating) {
    std::vector<typename Context::Number> inputs(InputCount);
    inputs[K] = skillPower(context);
    inputs[Ar] = rating.net();
    inputs[Level] = static_cast<double>(context.level);
    inputs[Str] = context.total(ofAttacker(context.stats.str));
    inputs[Dex] = context.total(ofAttacker(context.stats.dex));
    inputs[Vit] = context.total(ofAttacker(context.stats.vit));
    inputs[Int] = context.total(ofAttacker(context.stats.intelligence));
    inputs[Chain] = static_cast<double>(context.situation("chain"));
    return inputs;
}

/// Of a formula without rolls, with its fraction dropped.
inline Whole amountOf(const Formula& formula, std::span<const double> inputs) {
    return truncated(formula.evaluate(inputs));
}

inline Expr amountOf(const Formula& formula, std::span<const Expr> inputs) {
    return trunc(evaluate(formula.program(), inputs));
}

auto amountIn(const auto& context, const Formula& formula) {
    return amountOf(formula, fixedInputs(context, context.rating));
}

/// The totals that a formula names.
inline std::vector<StatRef> statsIn(const Formula& formula, const Stats& s) {
    const std::array<StatIndex, 4> stats{s.str, s.dex, s.vit, s.intelligence};

    std::vector<StatRef> reads;
    for (std::size_t i = 0; i < stats.size(); ++i) {
        if (formula.uses(Str + i)) {
            reads.push_back(ofAttacker(stats[i]));
        }
    }
    return reads;
}

} // namespace yunque::metin2
