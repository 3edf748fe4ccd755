#include "core/games/flows/enumerator.h"

#include "core/games/flows/formula_outcomes.h"
#include "core/model/find.h"

#include <iterator>
#include <numeric>

namespace yunque {
namespace {

Distribution uniform(RollRange range) {
    Distribution outcomes(static_cast<std::size_t>(range.high - range.low + 1));
    const double probability = 1 / static_cast<double>(outcomes.size());
    for (Outcome& outcome : outcomes) {
        outcome = {range.low++, probability};
    }
    return outcomes;
}

/// Its two ends stay apart, so that the least and the most are exact.
Distribution inSteps(RollRange range, Whole step) {
    const double each = 1 / real(range.high - range.low + 1);
    Distribution outcomes{{range.low, each}};
    for (Whole first = range.low + 1; first < range.high; first += step) {
        const Whole count = std::min(step, range.high - first);
        outcomes.push_back({first + count / 2, each * real(count)});
    }
    outcomes.push_back({range.high, each});
    return outcomes;
}

void scale(std::vector<HitKind>& kinds, double factor) {
    if (factor == 0) {
        kinds.clear();
    }
    for (HitKind& kind : kinds) {
        for (Outcome& outcome : kind.part) {
            outcome.probability *= factor;
        }
    }
}

/// The sum of a figure of each outcome, in an order that lets the additions overlap.
double sumOver(const std::vector<HitKind>& kinds, const auto& figure) {
    double sum = 0;
    for (const HitKind& kind : kinds) {
        sum = std::transform_reduce(kind.part.begin(), kind.part.end(), sum, std::plus(), figure);
    }
    return sum;
}

} // namespace

void Enumerator::roll(const Label& label, RollRange range) {
    if (m_going.empty()) {
        return;
    }
    range = narrowed(range, m_roll);
    restartFrom(m_step > 1 && range.low < range.high ? inSteps(range, m_step) : uniform(range));
    step(label, [](Whole value) { return value; });
}

void Enumerator::rollIfBelow(const Label& /*label*/, Whole least, RollRange range) {
    const auto tooSmall = [&](const Outcome& outcome) { return outcome.damage < least; };
    for (HitKind& kind : m_going) {
        if (std::ranges::none_of(kind.part, tooSmall)) {
            continue;
        }
        double share = 0;
        for (const Outcome& outcome : kind.part) {
            share += tooSmall(outcome) ? outcome.probability : 0;
        }
        std::erase_if(kind.part, tooSmall);
        for (const Outcome& rolled : uniform(narrowed(range, m_roll))) {
            kind.part.push_back({rolled.damage, rolled.probability * share});
        }
        normalize(kind.part);
    }
}

void Enumerator::miss(const Label& label, Whole percent) {
    const double probability = probabilityOf(percent);
    if (probability == 0 || m_going.empty()) {
        return;
    }
    double share = 0;
    for (const HitKind& kind : m_going) {
        share += totalProbability(kind.part);
    }
    m_ended.push_back({{std::string(label.id)}, {{0, share * probability}}});
    scale(m_going, 1 - probability);
}

void Enumerator::formula(const Label& /*label*/, const Formula& formula, std::vector<double> inputs,
                         const std::vector<RolledVariable<Enumerator>>& rolled) {
    std::vector<RolledInput> all;
    all.reserve(rolled.size() + formula.rollEnds().size());
    for (const RolledVariable<Enumerator>& variable : rolled) {
        all.push_back({variable.input, variable.flow.going()});
    }
    for (const RollRange range : formula.rolls(inputs)) {
        all.push_back({inputs.size(), uniform(narrowed(range, m_roll))});
        inputs.push_back(0);
    }
    restartFrom(outcomesOf(formula, std::move(inputs), std::move(all)));
}

double Enumerator::mean() const {
    return sumOver(m_going, [](const Outcome& outcome) {
        return static_cast<double>(outcome.damage) * outcome.probability;
    });
}

Summary Enumerator::summary() const {
    Whole low = m_ended.empty() ? largestDamage : 0;
    Whole high = 0;
    Whole landed = largestDamage;
    for (const HitKind& kind : m_going) {
        for (const Outcome& outcome : kind.part) {
            low = std::min(low, outcome.damage);
            high = std::max(high, outcome.damage);
            landed = std::min(landed, outcome.damage == 0 ? largestDamage : outcome.damage);
        }
    }
    const auto chanceOfAll = [&](const auto& figure) {
        return sumOver(m_going, figure) + sumOver(m_ended, figure);
    };
    const double total = chanceOfAll([](const Outcome& one) { return one.probability; });

    // Measured from the minimum, the mean of a single value is that value to the last bit.
    const double above = sumOver(m_going, [&](const Outcome& one) {
        return static_cast<double>(one.damage - low) * one.probability;
    });
    const double misses = low > 0 ? 0 : chanceOfAll([](const Outcome& one) {
        return one.damage == 0 ? one.probability : 0;
    });
    return {static_cast<double>(low) + above / total, low, std::min(landed, high), high,
            misses / total};
}

double Enumerator::sideEffectMean(std::string_view id) const {
    const SideEffect* effect = findBy(m_sideEffects, &SideEffect::id, id);
    return effect == nullptr ? 0 : effect->chance * effect->amount.mean;
}

Hit Enumerator::finish() && {
    Hit hit{.kinds = std::move(m_going), .sideEffects = std::move(m_sideEffects)};
    std::ranges::move(m_ended, std::back_inserter(hit.kinds));
    for (HitKind& kind : hit.kinds) {
        normalize(kind.part);
        hit.damage = merged(hit.damage, kind.part);
    }
    return hit;
}

void Enumerator::restartFrom(const Distribution& values) {
    for (HitKind& kind : m_going) {
        const double share = totalProbability(kind.part);
        kind.part = values;
        for (Outcome& outcome : kind.part) {
            outcome.probability *= share;
        }
    }
}

Enumerator Enumerator::splitOff(const Label& label, double probability) {
    Enumerator lucky(m_roll, m_detail);
    lucky.m_step = m_step;
    lucky.m_going = m_going;
    for (HitKind& kind : lucky.m_going) {
        kind.chances.emplace_back(label.id);
    }
    scale(lucky.m_going, probability);
    scale(m_going, 1 - probability);
    return lucky;
}

void Enumerator::join(Enumerator other) {
    std::ranges::move(other.m_going, std::back_inserter(m_going));
    std::ranges::move(other.m_ended, std::back_inserter(m_ended));
    std::ranges::move(other.m_sideEffects, std::back_inserter(m_sideEffects));
}

void Enumerator::noteSideEffect(const Label& label, double probability, const Enumerator& aside) {
    if (const double reached =
            sumOver(aside.m_going, [](const Outcome& one) { return one.probability; });
        reached > 0) {
        m_sideEffects.push_back(
            {std::string(label.id), std::min(1.0, reached) * probability, aside.summary()});
    }
}

Distribution Enumerator::going() const {
    Distribution all;
    for (HitKind kind : m_going) {
        normalize(kind.part);
        all = merged(all, kind.part);
    }
    return all;
}

} // namespace yunque
