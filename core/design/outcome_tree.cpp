#include "core/design/outcome_tree.h"

#include "core/analysis/worth.h"
#include "core/model/find.h"
#include <algorithm>
#include <numeric>
#include <utility>

namespace yunque {

namespace {

/// Splits that only narrow the scores to expect from a budget.
constexpr int mostRefinements = 600;

std::map<std::string, Interval> rangesOf(const Rolls& rolls) {
    std::map<std::string, Interval> ranges;
    for (const std::string& stat : rolls.pool()) {
        ranges[stat] = {0, rolls.valuesOf(stat).back().values[0]};
    }
    for (const Rolls::Case& one : rolls.cases()) {
        for (const RolledValues& pair : one.pairs) {
            for (std::size_t i = 0; rolls.rollsPair() && i < pair.values.size(); ++i) {
                Interval& range = ranges[Rolls::pairStats.at(i)];
                range = hull(range, {pair.values.at(i), pair.values.at(i)});
            }
        }
    }
    return ranges;
}

} // namespace

OutcomeTree::OutcomeTree(const RerollRequest& request, const Item& item)
    : m_request(request), m_rolls(request.objective.rules->info(), item, request.action),
      m_piece(request.objective, request.character, item.id, rangesOf(m_rolls)), m_itemId(item.id),
      m_score(scoreOf(request.objective, request.character)) {
    measureSlopes();
    const std::vector<std::string>& stats = m_piece.stats();
    const auto placeOf = [&](const char* stat) {
        return contains(stats, stat)
                   ? static_cast<int>(std::ranges::find(stats, stat) - stats.begin())
                   : -1;
    };
    std::vector<std::uint16_t> lines(stats.size());
    for (std::size_t stat = 0; stat < stats.size(); ++stat) {
        lines[stat] = contains(m_rolls.pool(), stats[stat])
                          ? plant({static_cast<int>(stat), -1}, m_rolls.valuesOf(stats[stat]))
                          : 0;
    }

    for (const Rolls::Case& one : m_rolls.cases()) {
        const std::uint16_t pair =
            plant({placeOf(Rolls::pairStats[0]), placeOf(Rolls::pairStats[1])}, one.pairs);
        for (const auto& [subset, chance] : m_rolls.subsetsOf(stats, one.lines)) {
            Group group{
                .values = {pair}, .chance = chance * m_values[pair].chance, .score = anyNumber};
            for (std::size_t stat = 0, next = 1; stat < stats.size(); ++stat) {
                if ((subset >> stat & 1U) != 0) {
                    group.values.at(next++) = lines[stat];
                }
            }
            file(group, false);
        }
    }
}

void OutcomeTree::measureSlopes() {
    const std::map<std::string, Interval> ranges = rangesOf(m_rolls);
    std::vector<double> values(m_piece.stats().size());
    const double bare = m_piece.score(values);
    for (std::size_t stat = 0; stat < values.size(); ++stat) {
        values[stat] = ranges.at(m_piece.stats()[stat]).high;
        m_slopes.push_back((std::abs(m_piece.score(values) - bare) + 1e-9 * bare + 1e-300) /
                           values[stat]);
        values[stat] = 0;
    }
}

std::uint16_t OutcomeTree::plant(std::array<int, 2> stats,
                                 const std::vector<RolledValues>& values) {
    const std::size_t root = m_values.size();
    m_values.push_back({stats});
    grow(root, values);
    return static_cast<std::uint16_t>(root);
}

void OutcomeTree::grow(std::size_t node, std::vector<RolledValues> values) {
    Values all{m_values[node].stats,
               {Interval{infinity, -infinity}, Interval{infinity, -infinity}}};
    for (const RolledValues& one : values) {
        all.chance += one.chance;
        for (std::size_t i = 0; i < all.ranges.size(); ++i) {
            all.ranges.at(i) = hull(all.ranges.at(i), {one.values.at(i), one.values.at(i)});
        }
    }
    const std::size_t which = spreadOf(all, 0) >= spreadOf(all, 1) ? 0 : 1;
    all.halves = spreadOf(all, which) > 0 ? m_values.size() : 0;
    m_values[node] = all;
    if (all.halves == 0) {
        return;
    }

    const auto upper = std::ranges::partition(values, [&](const RolledValues& one) {
        return one.values.at(which) <= all.ranges.at(which).middle();
    });
    m_values.insert(m_values.end(), 2, {all.stats});
    grow(all.halves, {values.begin(), upper.begin()});
    grow(all.halves + 1, {upper.begin(), upper.end()});
}

double OutcomeTree::spreadOf(const Values& values, std::size_t which) const {
    const int stat = values.stats.at(which);
    return stat < 0 ? 0 : m_slopes[stat] * values.ranges.at(which).width();
}

std::vector<Interval> OutcomeTree::boxOf(const Group& group) const {
    std::vector<Interval> box(m_slopes.size());
    for (const std::uint16_t node : group.values) {
        const Values& values = m_values[node];
        for (std::size_t i = 0; i < values.stats.size(); ++i) {
            if (values.stats.at(i) >= 0) {
                box[values.stats.at(i)] = values.ranges.at(i);
            }
        }
    }
    return box;
}

void OutcomeTree::file(Group group, bool bounded) {
    if (bounded && !group.exact) {
        group.score = overlap(group.score, m_piece.bounds(boxOf(group)));
    }

    const double margin = 1e-12 * std::abs(m_score);
    const bool better = group.score.low > m_score + margin;
    const bool worse = group.score.high < m_score - margin;
    const bool open = !better && !worse && !group.exact;
    m_better += better ? group.chance : 0;
    m_worse += worse ? group.chance : 0;
    m_undecided += open ? group.chance : 0;

    // The best outcomes are rare, but it is they that a large budget ends on.
    group.urgency =
        open ? group.chance : std::sqrt(group.chance) * group.score.width() * (better ? 4 : 1);
    std::vector<Group>& heap = open ? m_open : m_decided;
    heap.push_back(group);
    std::ranges::push_heap(heap, {}, &Group::urgency);
}

void OutcomeTree::split(const Group& group) {
    if (!group.score.isFinite()) {
        Group bounded = group;
        bounded.score = overlap({-1e99, 1e99}, m_piece.bounds(boxOf(group)));
        file(bounded, false);
        return;
    }

    const auto spread = [&](std::uint16_t node) {
        return spreadOf(m_values[node], 0) + spreadOf(m_values[node], 1);
    };
    const auto widest = static_cast<std::size_t>(
        std::ranges::max_element(group.values, {}, spread) - group.values.begin());
    const Values& values = m_values[group.values.at(widest)];
    Group part = group;
    if (values.halves == 0) {
        const std::vector<Interval> box = boxOf(group);
        std::vector<double> point(box.size());
        std::ranges::transform(box, point.begin(), &Interval::low);
        part.score.low = part.score.high = m_piece.score(point);
        part.exact = true;
        file(part, false);
        return;
    }
    for (const std::size_t half : {values.halves, values.halves + 1}) {
        part.values.at(widest) = static_cast<std::uint16_t>(half);
        part.chance = group.chance * m_values[half].chance / values.chance;
        file(part, true);
    }
}

bool OutcomeTree::isSettled() const {
    return m_open.empty() || m_undecided <= m_request.tolerance * m_better - 1e-15;
}

bool OutcomeTree::advance() {
    const bool settled = isSettled();
    if (settled && m_refinements == 0 && m_request.withBudgets) {
        // What is left open may be wide, or not bounded yet.
        for (Group& group : m_open) {
            group.score = group.score.isFinite() ? group.score : m_piece.bounds(boxOf(group));
        }
    }
    if (settled && (!m_request.withBudgets || ++m_refinements > mostRefinements ||
                    m_decided.empty() || m_decided.front().exact)) {
        return false;
    }

    std::vector<Group>& heap = settled ? m_decided : m_open;
    std::ranges::pop_heap(heap, {}, &Group::urgency);
    const Group group = heap.back();
    heap.pop_back();
    (!settled ? m_undecided : group.score.low > m_score ? m_better : m_worse) -= group.chance;
    split(group);
    return true;
}

RerollOdds OutcomeTree::odds() const {
    double open = 0;
    for (const Group& group : m_open) {
        open += group.chance;
    }
    const auto within = [&](double sure) {
        return Interval{std::clamp(sure, 0.0, 1.0), std::clamp(sure + open, 0.0, 1.0)};
    };
    return {m_itemId,         m_score,
            within(m_better), within(m_worse),
            isSettled(),      m_refinements > 0 ? expectedScores() : std::vector<Interval>()};
}

/// With one change left, one expects the mean. With more, one keeps what beats going on.
std::vector<Interval> OutcomeTree::expectedScores() const {
    std::vector<Interval> expected(rerollBudgets.size());
    for (double Interval::* const end : {&Interval::low, &Interval::high}) {
        std::vector<std::pair<double, double>> outcomes;
        double above = 0;
        for (const std::vector<Group>* groups : {&m_open, &m_decided}) {
            for (const Group& group : *groups) {
                outcomes.emplace_back(std::max(0.0, group.score.*end), group.chance);
                above += outcomes.back().first * group.chance;
            }
        }
        std::ranges::sort(outcomes);

        double below = 0;
        double worth = 0;
        auto next = outcomes.begin();
        for (std::size_t i = 0, changes = 0; i < expected.size(); ++i) {
            for (; std::cmp_less(changes, rerollBudgets.at(i)); ++changes) {
                for (; next != outcomes.end() && next->first < worth; ++next) {
                    below += next->second;
                    above -= next->first * next->second;
                }
                worth = below * worth + above;
            }
            expected[i].*end = worth;
        }
    }
    return expected;
}

} // namespace yunque
