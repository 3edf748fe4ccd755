#include "core/games/mu/quick_summary.h"

#include "core/math/percent_chain.h"

#include <Eigen/Core>

#include <ranges>

namespace yunque::mu {
namespace {

constexpr Whole narrowRange = 100;
constexpr Whole largestTable = 2'000'000;
constexpr std::size_t mostSums = 1000;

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

/// Step 4 truncates what it takes off, so what is left rounds up.
PercentChain chainOf(Whole reduction, const Scales& scales) {
    using Rounding = PercentChain::Rounding;
    PercentChain chain;
    chain.add(100 - reduction, reduction > 0 ? Rounding::Up : Rounding::Down);
    for (const Whole percent : scales.percents) {
        chain.add(percent);
    }
    chain.plus(scales.addedFirst);
    chain.add(scales.skill);
    chain.plus(scales.addedLast);
    return chain;
}

std::vector<Stretch> stretchesOf(const HitContext& context) {
    const double landing = 1 - probabilityOf(context.rate.value);
    const double excellent = probabilityOf(context.excellent.value);
    const double critical = probabilityOf(context.critical.value);
    const double ignoring = probabilityOf(context.ignore.value);

    std::vector<Stretch> stretches;
    const auto add = [&](RollRange range, Whole defense, double share) {
        if (share == 0) {
            return;
        }
        const auto [low, high] = narrowed(range, context.matchup.roll);
        const double each = share / real(high - low + 1);

        // A roll below 0 counts as 0 before the defence comes off.
        if (low < 0) {
            stretches.push_back(
                {{-defense, -defense}, each * real(std::min<Whole>(high, -1) - low + 1)});
        }
        if (const Whole first = std::max<Whole>(low, 0); high >= 0) {
            stretches.push_back({{first - defense, high - defense}, each * real(high - first + 1)});
        }
    };
    const auto addRoll = [&](RollRange range, double share) {
        add(range, 0, landing * share * ignoring);
        add(range, context.defense.value, landing * share * (1 - ignoring));
    };

    const Whole best = excellentOf(context, context.most.value);
    const Whole top = settled(context.most.value) + context.onCritical.value;
    addRoll({best, best}, excellent);
    addRoll({top, top}, (1 - excellent) * critical);
    addRoll({context.least.value, context.most.value}, (1 - excellent) * (1 - critical));
    return stretches;
}

/// No step turns a larger damage into a smaller one.
Whole firstLandedIn(const HitContext& context, RollRange range) {
    const auto rolls = std::views::iota(range.low, range.high + 1);
    return range.low +
           static_cast<Whole>(
               std::ranges::partition_point(
                   rolls, [&](Whole damage) { return softened(context, damage) == 0; }) -
               rolls.begin());
}

Summary QuickSummary::of(const HitContext& context) const {
    const double doubling = probabilityOf(context.doubled.value);
    Mixture all;
    all.add(0, probabilityOf(context.rate.value));
    for (const auto& [range, chance] : stretchesOf(context)) {
        const Summary part = ofRange(context, range);
        all.add(part, chance * (1 - doubling));
        if (doubling > 0) {
            all.add(doubled(part), chance * doubling);
        }
    }
    return all.summary();
}

Summary QuickSummary::ofRange(const HitContext& context, RollRange range) const {
    const Whole most = softened(context, range.high);
    if (most == 0) {
        return {.misses = 1};
    }
    const Whole firstLanded = firstLandedIn(context, range);
    const auto rolls = static_cast<double>(range.high - range.low + 1);
    return {sumOver(context, {firstLanded, range.high}) / rolls, softened(context, range.low),
            softened(context, firstLanded), most,
            static_cast<double>(firstLanded - range.low) / rolls};
}

double QuickSummary::sumOver(const HitContext& context, RollRange range) const {
    const Whole reduction = context.reduction.value;
    const PercentChain chain = chainOf(reduction, context.scales);
    const auto sumFrom = [&](Whole first) {
        return static_cast<double>(chain.sumFrom(first, range.high - first + 1));
    };
    const Whole width = range.high - range.low;
    if (width < narrowRange || range.high > largestTable || reduction < 0) {
        return sumFrom(range.low);
    }

    std::unique_lock lock(m_mutex);
    if (m_table.scales != context.scales) {
        m_table.startOver(context.scales);
    }
    // A matrix, or a sweep of the wings, asks too little of each set of scales to repay a table.
    m_table.rollsAsked += width;
    if (m_table.rollsAsked < range.high) {
        lock.unlock();
        return sumFrom(range.low);
    }

    const std::array key{reduction, range.low, range.high};
    if (const std::optional<double> known = findValue(m_table.sums, key)) {
        return *known;
    }
    if (m_table.sums.size() > mostSums) {
        m_table.sums.clear();
    }
    m_table.extendTo(reduced(range.high, reduction));
    const Whole hundreds = width / 100;
    return m_table.sums[key] = sumByHundreds(m_table.scaled, reduction, range.low, hundreds) +
                               sumFrom(range.low + 100 * hundreds);
}

void QuickSummary::Table::startOver(const Scales& others) {
    scales = others;
    rollsAsked = 0;
    scaled.clear();
    sums.clear();
}

void QuickSummary::Table::extendTo(Whole damage) {
    if (const Whole size = std::ssize(scaled); size <= damage) {
        scaled.resize(damage + 1);
        chainOf(0, scales).fillFrom(size, std::span(scaled).subspan(size));
    }
}

} // namespace yunque::mu
