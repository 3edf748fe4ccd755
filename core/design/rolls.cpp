#include "core/design/rolls.h"

#include "core/model/find.h"
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>
#include <unordered_map>

namespace yunque {

namespace {

constexpr int mostSkillDamage = 30;
constexpr int widelyRolled = 20;

/// That a normal roll of deviation 5 is above `x`.
double normalTail(double x) {
    return std::erfc(x / 5 / std::numbers::sqrt2) / 2;
}

/// The roll plus a half is cut towards zero, so 0 is twice as wide as its neighbours.
double chanceOfSkillDamage(int value) {
    if (value == 0) {
        return normalTail(-1.5) - normalTail(0.5);
    }
    const double from = value > 0 ? value - 0.5 : 0.5 - value;
    return normalTail(from) - (std::abs(value) == mostSkillDamage ? 0 : normalTail(from + 1));
}

/// What average damage has above −2 times the skill damage, with its chance.
std::map<int, double> averageExtras(int skillDamage) {
    std::map<int, double> extras;
    if (std::abs(skillDamage) > widelyRolled) {
        return {{1, 0.2}, {2, 0.2}, {3, 0.2}, {4, 0.2}, {5, 0.2}};
    }
    for (int first = -8; first <= 8; ++first) {
        for (int second = -8; second <= 8; ++second) {
            for (int third = 1; third <= 4; ++third) {
                extras[std::abs(first + second) + third] += 1.0 / (17 * 17 * 4);
            }
        }
    }
    return extras;
}

} // namespace

Rolls::Rolls(const GameInfo& game, const Item& item, const std::string& action)
    : m_tables(game.rolls), m_levels(valueOr(game.rolls.actions, action)) {
    const LineKind* kind = findBy(game.lineKinds, &LineKind::id, std::string());
    if (kind == nullptr || !contains(kind->slots, item.slot) ||
        std::reduce(m_levels.begin(), m_levels.end()) <= 0) {
        throw Refusal({"does_not_roll", {{"item", titleOf(item)}}});
    }
    for (const LineOption& option : kind->options) {
        if (contains(option.slots, item.slot) && valueOr(m_tables.weights, option.stat()) > 0 &&
            !item.stats.contains(option.stat())) {
            m_pool.push_back(option.stat());
        }
    }
    for (const Line& line : item.bonuses) {
        m_lines += line.kind.empty() ? 1 : 0;
        m_rollsPair = m_rollsPair || (line.kind.empty() && item.slot == weaponSlot &&
                                      contains(pairStats, line.stat));
    }
    m_lines = std::min(m_lines, static_cast<int>(kind->most));
    if (m_lines == 0) {
        throw Refusal({"nothing_to_change", {{"item", titleOf(item)}}});
    }
}

std::vector<Rolls::Case> Rolls::cases() const {
    if (!m_rollsPair) {
        return {{m_lines, {{{}, 1}}}};
    }
    std::vector<Case> both{{std::max(0, m_lines - 2)}, {m_lines - 1}};
    for (int skill = -mostSkillDamage; skill <= mostSkillDamage; ++skill) {
        for (const auto& [extra, chance] : averageExtras(skill)) {
            const int average = extra - 2 * skill;
            both[skill == 0 || average == 0 ? 1 : 0].pairs.push_back(
                {{static_cast<double>(skill), static_cast<double>(average)},
                 chance * chanceOfSkillDamage(skill)});
        }
    }
    return both;
}

std::map<std::uint32_t, double> Rolls::subsetsOf(const std::vector<std::string>& stats,
                                                 int lines) const {
    std::vector<double> weights;
    weights.reserve(m_pool.size());
    for (const std::string& stat : m_pool) {
        weights.push_back(m_tables.weights.at(stat));
    }

    // Each line leaves the pool of the next, so every set of the pool's stats is followed.
    std::unordered_map<std::uint32_t, double> drawn{{0, 1}};
    for (int line = 0; line < std::min<std::ptrdiff_t>(lines, std::ssize(m_pool)); ++line) {
        std::unordered_map<std::uint32_t, double> next;
        for (const auto& [set, chance] : drawn) {
            double left = 0;
            for (std::size_t i = 0; i < weights.size(); ++i) {
                left += (set >> i & 1U) == 0 ? weights[i] : 0;
            }
            for (std::size_t i = 0; i < weights.size(); ++i) {
                if ((set >> i & 1U) == 0) {
                    next[set | 1U << i] += chance * weights[i] / left;
                }
            }
        }
        drawn = std::move(next);
    }

    std::vector<std::uint32_t> bits(m_pool.size());
    for (std::size_t i = 0; i < m_pool.size(); ++i) {
        const auto place = std::ranges::find(stats, m_pool[i]);
        bits[i] = place == stats.end() ? 0 : 1U << (place - stats.begin());
    }
    std::map<std::uint32_t, double> subsets;
    for (const auto& [set, chance] : drawn) {
        std::uint32_t subset = 0;
        for (std::size_t i = 0; i < bits.size(); ++i) {
            subset |= (set >> i & 1U) == 0 ? 0 : bits[i];
        }
        subsets[subset] += chance;
    }
    return subsets;
}

std::vector<RolledValues> Rolls::valuesOf(const std::string& stat) const {
    std::map<double, double> chances;
    for (std::size_t level = 0; level < m_levels.size(); ++level) {
        if (m_levels[level] > 0) {
            chances[m_tables.values.at(stat).at(level)] +=
                m_levels[level] / std::reduce(m_levels.begin(), m_levels.end());
        }
    }
    std::vector<RolledValues> values;
    values.reserve(chances.size());
    for (const auto& [value, chance] : chances) {
        values.push_back({{value}, chance});
    }
    return values;
}

double Rolls::chanceOf(const StatValues& wanted) const {
    std::vector<std::string> stats;
    double levels = 1;
    for (const auto& [stat, least] : wanted) {
        if (m_rollsPair && contains(pairStats, stat)) {
            continue;
        }
        if (!contains(m_pool, stat)) {
            return 0;
        }
        stats.push_back(stat);
        double enough = 0;
        for (const RolledValues& one : valuesOf(stat)) {
            enough += one.values[0] >= least ? one.chance : 0;
        }
        levels *= enough;
    }

    double chance = 0;
    for (const auto& [lines, pairs] : cases()) {
        double ofPair = 0;
        for (const auto& [values, one] : pairs) {
            ofPair += values[0] >= valueOr(wanted, pairStats[0], -1e9) &&
                              values[1] >= valueOr(wanted, pairStats[1], -1e9)
                          ? one
                          : 0;
        }
        chance += ofPair * valueOr(subsetsOf(stats, lines), (1U << stats.size()) - 1);
    }
    return chance * levels;
}

double changesFor(double chance, double surety) {
    return chance >= 1   ? 1
           : chance <= 0 ? INFINITY
                         : std::max(1.0, std::ceil(std::log1p(-surety) / std::log1p(-chance)));
}

} // namespace yunque
