#include "core/games/mu/quick_summary.h"

#include <Eigen/Core>

#include <ranges>

namespace yunque::mu {
namespace {

constexpr Whole narrowRange = 100;
constexpr Whole largestTable = 2'000'000;
constexpr std::size_t mostSums = 1000;

/// A sweep of the wings asks for each set of scales once, which would not repay a table.
constexpr int usesBeforeTable = 2;

Whole scaledBy(const Scales& scales, Whole damage) {
    for (const Whole percent : scales) {
        damage = percent == 100 ? damage : settled(percentOf(damage, percent));
    }
    return damage;
}

/// A hundred damages in a row are reduced to `100 − reduction` in a row, always in one pattern. So
/// the sum is that of the table's columns, each counted as often as the pattern reaches it.
double sumByHundreds(const std::vector<double>& scaled, Whole reduction, Whole first, Whole count) {
    const Whole period = 100 - reduction;
    const Whole start = reduced(first, reduction);
    Eigen::VectorXd times = Eigen::VectorXd::Zero(period + 1);
    for (Whole damage = first; damage < first + 100; ++damage) {
        ++times[reduced(damage, reduction) - start];
    }
    using Columns = Eigen::Map<const Eigen::MatrixXd, 0, Eigen::OuterStride<>>;
    const Columns columns(&scaled[start], period + 1, count, Eigen::OuterStride<>(period));
    return (columns.transpose() * times).sum();
}

Summary doubled(const Summary& hit) {
    return {2 * hit.mean, 2 * hit.min, 2 * hit.minLanded, settled(2 * hit.max), hit.misses};
}

} // namespace

Whole softened(const Blow& blow, Whole damage) {
    return scaledBy(blow.scales, settled(reduced(settled(damage), blow.reduction.value)));
}

Summary QuickSummary::of(const Blow& blow) const {
    const double landing = 1 - probabilityOf(blow.rate.value);
    const double excellent = probabilityOf(blow.excellent.value);
    const double critical = probabilityOf(blow.critical.value);
    const double ignoring = probabilityOf(blow.ignore.value);
    const double doubling = probabilityOf(blow.doubled.value);

    Mixture all;
    all.add(0, 1 - landing);
    const auto add = [&](RollRange range, Whole defense, double share) {
        if (share == 0) {
            return;
        }
        const auto [low, high] = narrowed(range, blow.matchup.roll);
        const auto addPart = [&](const Summary& part, Whole rolls) {
            const double chance =
                share * static_cast<double>(rolls) / static_cast<double>(high - low + 1);
            all.add(part, chance * (1 - doubling));
            if (doubling > 0) {
                all.add(doubled(part), chance * doubling);
            }
        };
        // A roll below 0 counts as 0 before the defence comes off.
        addPart(ofRange(blow, {-defense, -defense}),
                std::min<Whole>(high, -1) - std::min<Whole>(low, 0) + 1);
        if (high >= 0) {
            const Whole first = std::max<Whole>(low, 0);
            addPart(ofRange(blow, {first - defense, high - defense}), high - first + 1);
        }
    };
    const auto addRoll = [&](RollRange range, double share) {
        add(range, 0, landing * share * ignoring);
        add(range, blow.defense.value, landing * share * (1 - ignoring));
    };

    const Whole best = excellentOf(blow, blow.most.value);
    addRoll({best, best}, excellent);
    addRoll({blow.most.value, blow.most.value}, (1 - excellent) * critical);
    addRoll({blow.least.value, blow.most.value}, (1 - excellent) * (1 - critical));
    return all.summary();
}

Summary QuickSummary::ofRange(const Blow& blow, RollRange range) const {
    const Whole most = softened(blow, range.high);
    if (most == 0) {
        return {.misses = 1};
    }
    // No step turns a larger damage into a smaller one.
    const Whole firstLanded =
        *std::ranges::partition_point(std::views::iota(range.low, range.high + 1),
                                      [&](Whole damage) { return softened(blow, damage) == 0; });
    const auto rolls = static_cast<double>(range.high - range.low + 1);
    return {sumOver(blow, {firstLanded, range.high}) / rolls, softened(blow, range.low),
            softened(blow, firstLanded), most,
            static_cast<double>(firstLanded - range.low) / rolls};
}

double QuickSummary::sumOver(const Blow& blow, RollRange range) const {
    const Whole reduction = blow.reduction.value;
    const auto oneByOne = [&](Whole from) {
        double sum = 0;
        for (Whole damage = from; damage <= range.high; ++damage) {
            sum += static_cast<double>(softened(blow, damage));
        }
        return sum;
    };
    if (range.high - range.low < narrowRange || range.high > largestTable || reduction < 0) {
        return oneByOne(range.low);
    }

    std::unique_lock lock(m_mutex);
    if (m_table.scales != blow.scales) {
        m_table.scales = blow.scales;
        m_table.uses = 0;
        m_table.scaled.clear();
    }
    if (++m_table.uses <= usesBeforeTable) {
        m_table.sums.clear();
        lock.unlock();
        return oneByOne(range.low);
    }
    m_table.uses = usesBeforeTable;
    if (m_table.sums.size() > mostSums) {
        m_table.sums.clear();
    }

    const std::array key{reduction, range.low, range.high};
    if (const std::optional<double> known = findValue(m_table.sums, key)) {
        return *known;
    }
    for (Whole damage = std::ssize(m_table.scaled); damage <= reduced(range.high, reduction);
         ++damage) {
        m_table.scaled.push_back(static_cast<double>(scaledBy(blow.scales, damage)));
    }
    const Whole hundreds = (range.high - range.low) / 100;
    return m_table.sums[key] = sumByHundreds(m_table.scaled, reduction, range.low, hundreds) +
                               oneByOne(range.low + 100 * hundreds);
}

} // namespace yunque::mu
