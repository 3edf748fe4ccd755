#include "core/search/score_bound.h"

namespace yunque::search {
namespace {

double valueAt(const LinearBound& plane, std::span<const double> inputs) {
    return std::transform_reduce(inputs.begin(), inputs.end(), plane.slopes.begin(),
                                 plane.constant);
}

void addTo(LinearBound& sum, double factor, const LinearBound& plane) {
    sum.constant += factor * plane.constant;
    for (std::size_t input = 0; input < sum.slopes.size(); ++input) {
        sum.slopes[input] += factor * plane.slopes[input];
    }
}

} // namespace

Interval ScoreBound::enclose(const Model& model, std::span<const Interval> box) {
    m_model = &model;
    m_box = box;
    m_terms.resize(model.scores.size());
    m_gaps.assign(box.size(), 0);

    Interval sum;
    for (std::size_t i = 0; i < m_terms.size(); ++i) {
        Term& term = m_terms[i];
        term.range = term.relaxation.enclose(model.scores[i], box);
        term.share = 1 / static_cast<double>(m_terms.size());
        sum = sum + term.range + Interval{-marginFor(term.range), marginFor(term.range)};
    }
    return sum;
}

const LinearBound* ScoreBound::fit(const Domains& domains, std::span<const double> anchor) {
    for (Term& term : m_terms) {
        if (!term.range.isFinite()) {
            return nullptr;
        }
        term.relaxation.fitBound(anchor, term.plane);
        addMargin(term.plane, term.range);
    }
    if (m_terms.size() == 1) {
        return &m_terms.front().plane;
    }
    return joinTerms(domains, anchor) ? &m_sum : nullptr;
}

void ScoreBound::blame(std::span<Blame> inputs) {
    for (Term& term : m_terms) {
        term.relaxation.blame(term.share, inputs);
    }
    for (std::size_t input = 0; input < inputs.size(); ++input) {
        inputs[input].gap += m_gaps[input];
    }
}

/// Gear moves the scores against all rivals much alike. So their mean plane m is taken out first,
/// by ln Σ exp(p) = m + ln Σ exp(p − m), and only the small differences go under a chord of exp.
bool ScoreBound::joinTerms(const Domains& domains, std::span<const double> anchor) {
    const bool logarithmic =
        std::ranges::all_of(m_terms, [](const Term& term) { return term.plane.logarithmic; });
    m_sum = {logarithmic, 0, std::vector<double>(anchor.size())};
    LinearBound rest{false, 0, m_sum.slopes};

    double total = 0;
    for (Term& term : m_terms) {
        const double height = logarithmic ? std::exp(valueAt(term.plane, anchor)) : 1;
        total += term.share = std::clamp(height, 1e-100, 1e100);
    }
    for (Term& term : m_terms) {
        term.share = std::max(1e-9, term.share / total);
        addTo(m_sum, logarithmic ? term.share : 0, term.plane);
    }

    double least = 0;
    for (Term& term : m_terms) {
        addTo(term.plane, -1, m_sum);
        if (!term.plane.logarithmic) {
            addTo(rest, 1, term.plane);
            continue;
        }
        const Interval range = rangeOf(term.plane, domains);
        if (range.magnitude() > 100) {
            return false;
        }
        const double lowest = std::exp(range.low);
        const double slope =
            range.isPoint() ? 0 : lowest * std::expm1(range.width()) / range.width();
        addTo(rest, slope, term.plane);
        rest.constant += lowest - slope * range.low + marginFor({0, std::exp(range.high)});
        least += lowest;

        double width = 1e-30;
        for (std::size_t input = 0; input < m_gaps.size(); ++input) {
            width += std::abs(term.plane.slopes[input]) * m_box[input].width();
        }
        for (std::size_t input = 0; input < m_gaps.size(); ++input) {
            m_gaps[input] += term.share * range.width() * range.width() / 8 *
                             std::abs(term.plane.slopes[input]) * m_box[input].width() / width;
        }
    }
    if (!logarithmic) {
        m_sum = std::move(rest);
        return true;
    }

    // ln is below its tangent.
    const double touch = std::max(least, valueAt(rest, anchor));
    addTo(m_sum, 1 / touch, rest);
    m_sum.constant += std::log(touch) - 1;
    return true;
}

/// The box knows of limits, and the items know which figures come together.
Interval ScoreBound::rangeOf(const LinearBound& plane, const Domains& domains) const {
    Interval inBox{plane.constant, plane.constant};
    Interval ofItems = inBox;
    for (std::size_t input = 0; input < m_box.size(); ++input) {
        inBox = inBox + m_box[input] * Interval{plane.slopes[input], plane.slopes[input]};
    }
    for (const std::vector<Placement>& placements : domains) {
        Interval part{infinity, -infinity};
        for (const Placement placement : placements) {
            const double worth = m_model->worthOf(placement, plane.slopes);
            part = hull(part, {worth, worth});
        }
        ofItems = ofItems + part;
    }
    const Interval both = overlap(inBox, ofItems);
    return both.width() < 0 ? ofItems : both;
}

} // namespace yunque::search
