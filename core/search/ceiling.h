// A plane as the search uses it: one number for each placement, whose sum over an outfit is at
// least the outfit's score, or the logarithm of that.
#pragma once

#include "core/search/score_bound.h"

namespace yunque::search {

class Ceiling {
public:
    void assign(const LinearBound& plane, const Model& model, const Domains& domains);

    /// The highest score that any outfit of `domains` can have.
    double over(const Domains& domains) const;

    Placement bestOf(const std::vector<Placement>& placements) const;

    /// Drops each placement that falls short of `least` even beside the best of every other place.
    /// False if they all do.
    bool filter(Domains& domains, double least) const;

    /// How far the best outfit's sum is above `least`, as a share of that.
    double slack(const Domains& domains, double least) const;

    /// Draws `box` in to the inputs of the outfits that may reach `least`.
    void narrow(std::span<Interval> box, const Model& model, const Domains& domains,
                double least) const;

    /// Lowers this ceiling where `other` is under `least`, for outfits that must reach that.
    void tradeAgainst(const Ceiling& other, double least, const Domains& domains);

    /// Lowers this ceiling by what the room that lines take is worth. Returns the best outfit that
    /// fits the rooms, or nearly.
    std::vector<Placement> chargeForRooms(const Wardrobe& wardrobe, const Model& model,
                                          const Domains& domains);

private:
    double scaled(double score) const;
    double highestSum(const Domains& domains) const;
    Interval sumsOver(const Domains& domains) const;
    void add(double factor, const Ceiling& other, const Domains& domains);

    bool m_logarithmic = false;
    double m_constant = 0;
    std::vector<double> m_worth; ///< by placement
};

} // namespace yunque::search
