#include "core/search/climber.h"

#include "core/search/wearing.h"

namespace yunque::search {
namespace {

/// Slopes are taken over this share of what swapping every item could change.
constexpr double reachOfSlopes = 0.125;

/// A round tries so many swaps for each place, wherever they fall.
constexpr std::size_t swapsPerPlace = 3;

} // namespace

void Climber::climb(const Model& model, Domains worn) {
    const Tried start = offer(model, worn);
    // A line cannot be added to a full piece, so swapping one item at a time leads nowhere.
    if (!start.entered || !m_wardrobe.lineCounts.empty()) {
        return;
    }
    for (double best = start.score, before = -infinity; best > before;) {
        before = best;
        for (const Swap& swap : swapsFor(model, worn)) {
            Domains tried = worn;
            tried[swap.place] = {swap.placement};
            const double score = offer(model, tried).score;
            if (score > best + 1e-9 * std::abs(best)) {
                best = score;
                worn = std::move(tried);
            }
        }
    }
}

std::vector<Climber::Swap> Climber::swapsFor(const Model& model, const Domains& worn) {
    std::vector<double> inputs(model.inputCount);
    std::vector<Interval> box(model.inputCount);
    for (std::size_t place = 0; place < worn.size(); ++place) {
        const std::span own = model.figuresOf(worn[place].front());
        std::ranges::transform(inputs, own, inputs.begin(), std::plus());
        for (const Placement placement : model.all[place]) {
            for (std::size_t input = 0; input < box.size(); ++input) {
                const double change =
                    (model.figuresOf(placement)[input] - own[input]) * reachOfSlopes;
                box[input] = hull(box[input], {change, change});
            }
        }
    }
    for (std::size_t input = 0; input < box.size(); ++input) {
        box[input] = box[input] + Interval{inputs[input], inputs[input]};
    }

    std::vector<Swap> swaps;
    m_bound.enclose(model, box);
    const LinearBound* plane = m_bound.fit(worn, inputs);
    for (std::size_t place = 0; plane != nullptr && place < worn.size(); ++place) {
        const double own = model.worthOf(worn[place].front(), plane->slopes);
        for (const Placement placement : model.all[place]) {
            if (placement != worn[place].front()) {
                swaps.push_back({model.worthOf(placement, plane->slopes) - own, place, placement});
            }
        }
    }
    std::ranges::stable_sort(swaps, std::greater(), &Swap::gain);
    swaps.resize(std::min(swaps.size(), swapsPerPlace * worn.size()));
    return swaps;
}

Climber::Tried Climber::offer(const Model& model, Domains worn) {
    Tried tried;
    const auto visit = [&](const Outfit& outfit) {
        if (const std::optional<double> score = m_judge.score(outfit)) {
            tried = {*score, m_board.offer({*score, outfit})};
        }
        return false;
    };
    if (!m_stopped()) {
        forEachOutfit(m_wardrobe, model, std::move(worn), visit, m_stopped);
    }
    return tried;
}

} // namespace yunque::search
