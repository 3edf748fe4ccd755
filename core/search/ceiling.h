// A plane as the search uses it: one number for each placement, whose sum over an outfit is at
// least the outfit's score, or the logarithm of that.
#pragma once

#include "core/math/relaxation.h"
#include "core/search/model.h"

namespace yunque::search {

class Ceiling {
public:
    /// `range` is that of the result that the plane lies above.
    void assign(const LinearBound& plane, Interval range, const Model& model,
                const Domains& domains);

    /// Over the sum of what `parts` lie above. False if that is too steep to be of use.
    bool assignSum(std::span<const Ceiling> parts, const Domains& domains);

    /// The highest score that any outfit of `domains` can have.
    double over(const Domains& domains) const;

    Placement bestOf(const std::vector<Placement>& placements) const;

    /// Drops each placement that falls short of `least` even beside the best of every other place.
    /// False if they all do.
    bool filter(Domains& domains, double least) const;

    /// Lowers this ceiling where `other` is under `least`, for outfits that must reach that.
    void tradeAgainst(const Ceiling& other, double least, const Domains& domains);

private:
    double scaled(double score) const;
    double highestSum(const Domains& domains) const;
    Interval sumsOver(const Domains& domains) const;
    void add(double factor, const Ceiling& other, const Domains& domains);
    bool addExponential(const Ceiling& power, const Domains& domains);

    bool m_logarithmic = false;
    double m_constant = 0;
    std::vector<double> m_worth; ///< by placement
};

/// Far more than doubles lose in bounding a result of this size.
inline double marginFor(Interval range) {
    return 1e-9 * range.magnitude();
}

} // namespace yunque::search
