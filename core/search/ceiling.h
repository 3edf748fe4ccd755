// A plane as the search uses it: one number for each row, whose sum over an outfit is at least the
// outfit's score, or the logarithm of that.
#pragma once

#include "core/math/enclosure.h"
#include "core/search/model.h"

namespace yunque::search {

class Ceiling {
public:
    /// `range` is that of the result that the plane lies above.
    void assign(const Plane& plane, Interval range, const Model& model, const Choices& choices);

    /// Over the sum of what `parts` lie above. False if that is too steep to be of use.
    bool assignSum(std::span<const Ceiling> parts, const Choices& choices);

    /// The highest score that any outfit of `choices` can have.
    double over(const Choices& choices) const;

    Row bestOf(const std::vector<Row>& rows) const;

    /// Drops each row that falls short of `least` even beside the best of every other place. False
    /// if they all do.
    bool filter(Choices& choices, double least) const;

    /// Lowers this ceiling where `other` is under `least`, for outfits that must reach that.
    void tradeAgainst(const Ceiling& other, double least, const Choices& choices);

private:
    double scaled(double score) const;
    double highestSum(const Choices& choices) const;
    Interval sumsOver(const Choices& choices) const;
    void add(double factor, const Ceiling& other, const Choices& choices);
    bool addExponential(const Ceiling& power, const Choices& choices);

    bool m_logarithmic = false;
    double m_constant = 0;
    std::vector<double> m_worth; ///< by row
};

/// Far more than doubles lose in bounding a result of this size.
inline double marginFor(Interval range) {
    return 1e-9 * range.magnitude();
}

} // namespace yunque::search
