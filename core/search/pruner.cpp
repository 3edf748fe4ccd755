#include "core/search/pruner.h"

#include "core/search/wearing.h"

namespace yunque::search {
namespace {

/// Against 1 for the score.
constexpr double blameOfMinimum = 0.25;

std::size_t placementsIn(const Domains& domains) {
    std::size_t count = 0;
    for (const std::vector<Placement>& placements : domains) {
        count += placements.size();
    }
    return count;
}

} // namespace

Pruner::Pruner(const Wardrobe& wardrobe, const Aim& aim)
    : m_wardrobe(wardrobe), m_aim(aim), m_totals(aim.minimums.size()) {}

Pruner::Verdict Pruner::tighten(Branch& branch, double threshold) {
    if (branch.bound < threshold || !keepWearable(m_wardrobe, *branch.model, branch.domains)) {
        return Verdict::Closed;
    }
    measure(branch);

    // Fewer items make a smaller box, and so a lower ceiling, which may drop more items.
    while (true) {
        const std::size_t before = placementsIn(branch.domains);
        m_blame.assign(m_box.size(), 0);
        if (!applyMinimums(branch) || !applyScore(branch, threshold)) {
            return Verdict::Closed;
        }
        if (placementsIn(branch.domains) < before) {
            if (!keepWearable(m_wardrobe, *branch.model, branch.domains)) {
                return Verdict::Closed;
            }
            measure(branch);
        }

        const std::size_t dropped = before - placementsIn(branch.domains);
        const std::optional<Cut> cut = loosest(branch);
        if (cut && dropped * 8 < before) {
            m_cut = *cut;
            return Verdict::Open;
        }
        if (dropped == 0) {
            return Verdict::Level;
        }
    }
}

void Pruner::measure(Branch& branch) {
    const std::size_t inputs = branch.model->inputCount;
    m_parts.assign(branch.domains.size() * inputs, {infinity, -infinity});
    m_box.assign(inputs, {});
    for (std::size_t place = 0; place < branch.domains.size(); ++place) {
        const std::span parts = std::span(m_parts).subspan(place * inputs, inputs);
        for (const Placement placement : branch.domains[place]) {
            const std::span figures = branch.model->figuresOf(placement);
            for (std::size_t input = 0; input < inputs; ++input) {
                parts[input] = hull(parts[input], {figures[input], figures[input]});
            }
        }
        std::ranges::transform(m_box, parts, m_box.begin(), std::plus());
    }

    if (branch.anchor.empty()) {
        branch.anchor.resize(inputs);
        std::ranges::transform(m_box, branch.anchor.begin(), &Interval::middle);
    }
    std::ranges::transform(m_box, branch.anchor, branch.anchor.begin(), &Interval::clamp);
}

bool Pruner::applyMinimums(Branch& branch) {
    m_openMinimums.clear();
    for (std::size_t index = 0; index < m_aim.minimums.size(); ++index) {
        const double least = m_aim.minimums[index].least;
        const Interval range = m_relaxation.enclose(branch.model->totals[index], m_box);
        if (range.low >= least) {
            continue;
        }
        if (range.high + marginFor(range) < least) {
            return false;
        }
        m_relaxation.blame(blameOfMinimum, m_blame);
        if (range.isFinite()) {
            m_relaxation.fitBound(branch.anchor, m_plane);
            m_totals[index].assign(m_plane, range, *branch.model, branch.domains);
            if (!m_totals[index].filter(branch.domains, least)) {
                return false;
            }
            m_openMinimums.push_back(index);
        }
    }
    return true;
}

bool Pruner::applyScore(Branch& branch, double threshold) {
    const std::vector<Tape>& tapes = branch.model->scores;
    m_scores.resize(tapes.size());
    double highest = 0;
    for (std::size_t rival = 0; rival < tapes.size(); ++rival) {
        const Interval range = m_relaxation.enclose(tapes[rival], m_box);
        highest += range.high + marginFor(range);
        if (rival + 1 == tapes.size() && highest < threshold) {
            return false;
        }
        m_relaxation.blame(1 / static_cast<double>(tapes.size()), m_blame);
        if (range.isFinite()) {
            m_relaxation.fitBound(branch.anchor, m_plane);
            m_scores[rival].assign(m_plane, range, *branch.model, branch.domains);
        }
    }
    branch.bound = std::min(branch.bound, highest);

    Ceiling& ceiling = m_ceiling ? *m_ceiling : m_ceiling.emplace();
    if (std::isinf(highest) || !ceiling.assignSum(m_scores, branch.domains)) {
        m_ceiling.reset();
        return true;
    }
    for (const std::size_t index : m_openMinimums) {
        ceiling.tradeAgainst(m_totals[index], m_aim.minimums[index].least, branch.domains);
    }
    if (!ceiling.filter(branch.domains, threshold)) {
        return false;
    }
    branch.bound = std::min(branch.bound, ceiling.over(branch.domains));
    moveAnchor(branch);
    return true;
}

/// Halfway to the outfit that the plane likes best, since that is where it has to be tight.
void Pruner::moveAnchor(Branch& branch) const {
    for (double& value : branch.anchor) {
        value /= 2;
    }
    for (const std::vector<Placement>& placements : branch.domains) {
        const std::span figures = branch.model->figuresOf(m_ceiling->bestOf(placements));
        for (std::size_t input = 0; input < figures.size(); ++input) {
            branch.anchor[input] += figures[input] / 2;
        }
    }
}

/// Nothing if the items that are left differ in no figure that has any blame.
std::optional<Pruner::Cut> Pruner::loosest(const Branch& branch) const {
    std::optional<Cut> cut;
    double most = 0;
    for (std::size_t place = 0; place < branch.domains.size(); ++place) {
        for (std::size_t input = 0; input < m_box.size(); ++input) {
            const Interval part = m_parts[place * m_box.size() + input];
            if (part.isPoint() || m_blame[input] == 0) {
                continue;
            }
            const double blame = m_blame[input] * part.width() / m_box[input].width();
            if (!cut || blame > most) {
                most = blame;
                cut = {place, input, part.middle() < part.high ? part.middle() : part.low};
            }
        }
    }
    return cut;
}

Branch Pruner::split(Branch& branch) const {
    const auto isHigh = [&](Placement placement) {
        return branch.model->figuresOf(placement)[m_cut.input] > m_cut.at;
    };
    std::vector<Placement>& placements = branch.domains[m_cut.place];
    const bool keepHigh = !m_ceiling || isHigh(m_ceiling->bestOf(placements));

    branch.share /= 2;
    Branch other = branch;
    std::erase_if(placements, [&](Placement placement) { return isHigh(placement) != keepHigh; });
    std::erase_if(other.domains[m_cut.place],
                  [&](Placement placement) { return isHigh(placement) == keepHigh; });
    if (m_ceiling) {
        other.bound = std::min(other.bound, m_ceiling->over(other.domains));
    }
    return other;
}

} // namespace yunque::search
