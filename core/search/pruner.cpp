#include "core/search/pruner.h"

#include "core/search/wearing.h"

#include <ranges>

namespace yunque::search {
namespace {

/// Against 1 for the score.
constexpr double blameOfMinimum = 0.25;

/// Against 1 for the whole width of the range, for a gap as large as the slack.
constexpr double blameOfGap = 10;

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
    if (branch.bound < threshold || !measure(branch)) {
        return Verdict::Closed;
    }

    // Fewer items make a smaller box, and so a lower ceiling, which may drop more items.
    while (true) {
        const std::size_t before = placementsIn(branch.domains);
        const std::vector<Interval> wide = m_box;
        m_blame.assign(m_box.size(), {});
        if (!applyMinimums(branch) || !applyScore(branch, threshold) || !measure(branch)) {
            return Verdict::Closed;
        }
        const std::size_t dropped = before - placementsIn(branch.domains);
        if (const double closed = closeGaps(wide);
            dropped * 8 > before || closed > m_slack / 7 + 1e-6) {
            continue;
        }

        std::optional<Cut> cut = loosest(branch);
        if (!cut) {
            blameOverAll(branch);
            cut = loosest(branch);
        }
        if (!cut) {
            return Verdict::Level;
        }
        m_cut = *cut;
        return Verdict::Open;
    }
}

/// A gap goes by the square of its input's width. Returns how much the box has closed them by
/// narrowing from `wide`.
double Pruner::closeGaps(std::span<const Interval> wide) {
    double closed = 0;
    for (std::size_t input = 0; input < m_box.size(); ++input) {
        if (!wide[input].isPoint()) {
            const double left = m_box[input].width() / wide[input].width();
            closed += m_blame[input].gap * (1 - left * left);
            m_blame[input].gap *= left * left;
        }
    }
    return closed;
}

/// False if no outfit is left.
bool Pruner::measure(Branch& branch) {
    do {
        if (std::ranges::any_of(branch.domains, std::ranges::empty) ||
            !keepWearable(m_wardrobe, *branch.model, branch.domains)) {
            return false;
        }
        measureItems(branch);
        branch.limits.resize(m_all.size(), anyNumber);
        m_box.resize(m_all.size());
        std::ranges::transform(m_all, branch.limits, m_box.begin(), overlap);
        if (std::ranges::any_of(m_box, [](Interval range) { return range.width() < 0; })) {
            return false;
        }
    } while (dropOutsideLimits(branch));

    if (branch.anchor.empty()) {
        branch.anchor.resize(m_box.size());
        std::ranges::transform(m_box, branch.anchor.begin(), &Interval::middle);
    }
    std::ranges::transform(m_box, branch.anchor, branch.anchor.begin(), &Interval::clamp);
    return true;
}

void Pruner::measureItems(const Branch& branch) {
    const std::size_t inputs = branch.model->inputCount;
    m_parts.assign(branch.domains.size() * inputs, {infinity, -infinity});
    m_all.assign(inputs, {});
    for (std::size_t place = 0; place < branch.domains.size(); ++place) {
        const std::span parts = std::span(m_parts).subspan(place * inputs, inputs);
        for (const Placement placement : branch.domains[place]) {
            const std::span figures = branch.model->figuresOf(placement);
            for (std::size_t input = 0; input < inputs; ++input) {
                parts[input] = hull(parts[input], {figures[input], figures[input]});
            }
        }
        std::ranges::transform(m_all, parts, m_all.begin(), std::plus());
    }
}

/// Drops each item whose figure passes a limit whatever the other places have. True if any did.
bool Pruner::dropOutsideLimits(Branch& branch) const {
    bool any = false;
    for (std::size_t place = 0; place < branch.domains.size(); ++place) {
        for (std::size_t input = 0; input < m_all.size(); ++input) {
            const Interval part = m_parts[place * m_all.size() + input];
            const Interval kept{m_box[input].low - (m_all[input].high - part.high),
                                m_box[input].high - (m_all[input].low - part.low)};
            if (branch.model->whole[input] && (kept.low > part.low || kept.high < part.high)) {
                any = true;
                std::erase_if(branch.domains[place], [&](Placement placement) {
                    const double figure = branch.model->figuresOf(placement)[input];
                    return figure < kept.low || figure > kept.high;
                });
            }
        }
    }
    return any;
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
            addMargin(m_plane, range);
            m_totals[index].assign(m_plane, *branch.model, branch.domains);
            if (!m_totals[index].filter(branch.domains, least)) {
                return false;
            }
            m_openMinimums.push_back(index);
        }
    }
    return true;
}

bool Pruner::applyScore(Branch& branch, double threshold) {
    branch.bound = std::min(branch.bound, m_score.enclose(*branch.model, m_box).high);
    if (branch.bound < threshold) {
        return false;
    }
    const LinearBound* plane = m_score.fit(branch.domains, branch.anchor);
    if (plane == nullptr) {
        m_score.blame(m_blame);
        m_ceiling.reset();
        m_slack = infinity;
        return true;
    }

    Ceiling& ceiling = m_ceiling ? *m_ceiling : m_ceiling.emplace();
    ceiling.assign(*plane, *branch.model, branch.domains);
    for (const std::size_t index : m_openMinimums) {
        ceiling.tradeAgainst(m_totals[index], m_aim.minimums[index].least, branch.domains);
    }
    if (!m_wardrobe.lineCounts.empty()) {
        m_fitting = ceiling.chargeForRooms(m_wardrobe, *branch.model, branch.domains);
    }
    if (!ceiling.filter(branch.domains, threshold)) {
        return false;
    }
    m_score.blame(m_blame);
    m_slack = std::isinf(threshold) ? infinity : ceiling.slack(branch.domains, threshold);
    branch.bound = std::min(branch.bound, ceiling.over(branch.domains));
    branch.limits = m_box;
    ceiling.narrow(branch.limits, *branch.model, branch.domains, threshold);
    moveAnchor(branch);
    return true;
}

/// Outfits tie only if nothing that counts differs among them, within the limits or not.
void Pruner::blameOverAll(const Branch& branch) {
    m_blame.assign(m_all.size(), {});
    for (std::size_t index = 0; index < m_aim.minimums.size(); ++index) {
        const Interval range = m_relaxation.enclose(branch.model->totals[index], m_all);
        if (range.low < m_aim.minimums[index].least) {
            m_relaxation.blame(blameOfMinimum, m_blame);
        }
    }
    if (!std::ranges::all_of(m_all, &Interval::isPoint)) {
        m_score.enclose(*branch.model, m_all);
        m_score.blame(m_blame);
    }
}

/// Halfway to the outfit that the plane likes best, since that is where it has to be tight.
void Pruner::moveAnchor(Branch& branch) const {
    for (double& value : branch.anchor) {
        value /= 2;
    }
    for (std::size_t place = 0; place < branch.domains.size(); ++place) {
        const std::span figures = branch.model->figuresOf(favouriteIn(branch, place));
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
            if (part.isPoint() || m_blame[input].width == 0) {
                continue;
            }
            const double blame =
                (m_blame[input].width + blameOfGap * m_blame[input].gap / (m_slack + 1e-9)) *
                part.width() / m_all[input].width();
            if (!cut || blame > most) {
                most = blame;
                cut = {place, input, part.middle() < part.high ? part.middle() : part.low};
            }
        }
    }
    return cut;
}

Placement Pruner::favouriteIn(const Branch& branch, std::size_t place) const {
    return !m_ceiling          ? branch.domains[place].front()
           : m_fitting.empty() ? m_ceiling->bestOf(branch.domains[place])
                               : m_fitting[place];
}

Domains Pruner::favourite(const Branch& branch) const {
    Domains outfit;
    outfit.reserve(branch.domains.size());
    for (std::size_t place = 0; place < branch.domains.size(); ++place) {
        outfit.push_back({favouriteIn(branch, place)});
    }
    return outfit;
}

Branch Pruner::split(Branch& branch) const {
    branch.share /= 2;
    Branch other = branch;
    const auto isHigh = [&](Placement placement) {
        return branch.model->figuresOf(placement)[m_cut.input] > m_cut.at;
    };
    std::vector<Placement>& placements = branch.domains[m_cut.place];
    const bool keepHigh = !m_ceiling || isHigh(favouriteIn(branch, m_cut.place));
    std::erase_if(placements, [&](Placement placement) { return isHigh(placement) != keepHigh; });
    std::erase_if(other.domains[m_cut.place],
                  [&](Placement placement) { return isHigh(placement) == keepHigh; });
    if (m_ceiling) {
        other.bound = std::min(other.bound, m_ceiling->over(other.domains));
    }
    return other;
}

} // namespace yunque::search
