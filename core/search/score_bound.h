// A plane above a model's score, which is a sum of tapes, over one box of its inputs.
#pragma once

#include "core/math/relaxation.h"
#include "core/search/model.h"

namespace yunque::search {

/// Far more than doubles lose in bounding a result of this size.
inline double marginFor(Interval range) {
    return 1e-9 * range.magnitude();
}

/// Keeps a plane above its result, whose range that is, in spite of rounding.
inline void addMargin(LinearBound& plane, Interval range) {
    plane.constant += 1e-9 + (plane.logarithmic ? 0 : marginFor(range));
}

/// For one thread, and any number of models and boxes.
class ScoreBound {
public:
    /// The other calls are about the last model and box given here, which must outlast them.
    Interval enclose(const Model& model, std::span<const Interval> box);

    /// It holds for the outfits of `domains` that are in the box, and is tightest near `anchor`.
    /// Null if the score has no bound, or one too steep to be of use. Once for each box.
    const LinearBound* fit(const Domains& domains, std::span<const double> anchor);

    /// As Relaxation::blame.
    void blame(std::span<Blame> inputs);

private:
    struct Term {
        Relaxation relaxation;
        Interval range;
        LinearBound plane;
        double share = 0; ///< of the score, at the anchor
    };

    bool joinTerms(const Domains& domains, std::span<const double> anchor);
    Interval rangeOf(const LinearBound& plane, const Domains& domains) const;

    const Model* m_model = nullptr;
    std::span<const Interval> m_box;
    std::vector<Term> m_terms;
    LinearBound m_sum;
    std::vector<double> m_gaps; ///< by input: what joining the terms adds to Blame::gap
};

} // namespace yunque::search
