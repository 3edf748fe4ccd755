#include "core/games/flows/formula_outcomes.h"

#include "core/math/formula_row.h"

namespace yunque {
namespace {

constexpr double mostCombinations = 1e7;

std::vector<double> valuesOf(const Distribution& outcomes) {
    std::vector<double> values(outcomes.size());
    std::ranges::transform(outcomes, values.begin(),
                           [](const Outcome& one) { return static_cast<double>(one.damage); });
    return values;
}

Whole damageOf(double result) {
    return std::max<Whole>(0, truncated(result));
}

Distribution outcomesAlong(const Formula& formula, std::span<const double> inputs,
                           RolledInput rolled) {
    FormulaRow row(formula, rolled.input, valuesOf(rolled.values));
    const std::span<const double> results = row.evaluate(inputs);
    for (std::size_t i = 0; i < results.size(); ++i) {
        rolled.values[i].damage = damageOf(results[i]);
    }
    normalize(rolled.values);
    return std::move(rolled.values);
}

/// Where a roll is added to a whole number that holds all else that is rolled, only their sum
/// counts. Summon Lightning has 167,000 pairs of rolls, and 2,400 sums.
std::optional<Distribution> outcomesBySum(const Formula& formula, std::span<const double> inputs,
                                          const RolledInput& other, const RolledInput& roll) {
    const std::optional<Formula::Split> split = formula.splitAt(roll.input);
    if (!split || split->rest.uses(other.input)) {
        return std::nullopt;
    }
    const std::vector<double> addends =
        split->addend.evaluate(inputs, other.input, valuesOf(other.values));
    Distribution wholes = other.values;
    for (std::size_t i = 0; i < wholes.size(); ++i) {
        const bool fits = std::abs(addends[i]) <= static_cast<double>(largestDamage);
        wholes[i].damage = fits ? whole(addends[i]) : 0;
        if (static_cast<double>(wholes[i].damage) != addends[i]) {
            return std::nullopt;
        }
    }
    normalize(wholes);
    return outcomesAlong(
        split->rest, inputs,
        {roll.input, plusUniform(wholes, roll.values.front().damage, roll.values.back().damage)});
}

/// Runs a formula on every combination of its inputs: a whole row at a time along the last.
class Combinations {
public:
    Combinations(const Formula& formula, std::vector<double> inputs,
                 std::span<const RolledInput> rolled)
        : m_inputs(std::move(inputs)), m_rolled(rolled),
          m_row(formula, rolled.back().input, valuesOf(rolled.back().values)) {}

    Distribution results() {
        visit(0, 1);
        return m_tally.distribution();
    }

private:
    void visit(std::size_t depth, double probability) {
        const Distribution& values = m_rolled[depth].values;
        if (depth + 1 < m_rolled.size()) {
            for (const Outcome& value : values) {
                m_inputs[m_rolled[depth].input] = static_cast<double>(value.damage);
                visit(depth + 1, probability * value.probability);
            }
            return;
        }
        const std::span<const double> row = m_row.evaluate(m_inputs);
        for (std::size_t i = 0; i < row.size(); ++i) {
            m_tally.add(damageOf(row[i]), probability * values[i].probability);
        }
    }

    std::vector<double> m_inputs;
    std::span<const RolledInput> m_rolled;
    FormulaRow m_row;
    Tally m_tally;
};

} // namespace

Distribution outcomesOf(const Formula& formula, std::vector<double> inputs,
                        std::vector<RolledInput> rolled) {
    double count = 1;
    for (const RolledInput& one : rolled) {
        count *= static_cast<double>(one.values.size());
    }
    checkRollCount(count, mostCombinations);

    if (rolled.empty()) {
        return {{damageOf(formula.evaluate(inputs)), 1}};
    }
    if (rolled.size() == 1) {
        return outcomesAlong(formula, inputs, std::move(rolled.front()));
    }
    if (rolled.size() == 2) {
        if (std::optional<Distribution> quick =
                outcomesBySum(formula, inputs, rolled.front(), rolled.back())) {
            return *std::move(quick);
        }
    }
    std::ranges::sort(
        rolled, {}, [](const RolledInput& one) { return std::pair(one.values.size(), one.input); });
    return Combinations(formula, std::move(inputs), rolled).results();
}

} // namespace yunque
