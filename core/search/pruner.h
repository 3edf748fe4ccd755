// One step of the search: bounds a branch, drops the items that cannot matter, and splits the rest.
#pragma once

#include "core/search/ceiling.h"

namespace yunque::search {

struct Branch {
    const Model* model = nullptr;
    Domains domains;
    std::vector<Interval> limits; ///< by input: an outfit outside them scores too little
    std::vector<double> anchor;   ///< near the inputs of its best outfits; empty at first
    double bound = infinity;      ///< none of its outfits scores more
    double share = 1;             ///< of the whole search, for the progress
};

/// For one thread. Both arguments must outlive it.
class Pruner {
public:
    enum class Verdict {
        Closed, ///< no outfit meets the minimums and reaches the threshold
        Level,  ///< all of its outfits have one score, and all or none meet the minimums
        Open,
    };

    Pruner(const Wardrobe& wardrobe, const Aim& aim);

    Verdict tighten(Branch& branch, double threshold);

    /// Straight after the verdict Open: the placement that the ceiling likes best for each place.
    Domains favourite(const Branch& branch) const;

    /// Straight after the verdict Open. Keeps the likelier half, and returns the other.
    Branch split(Branch& branch) const;

private:
    struct Cut {
        std::size_t place = 0;
        std::size_t input = 0;
        double at = 0;
    };

    double closeGaps(std::span<const Interval> wide);
    bool measure(Branch& branch);
    void measureItems(const Branch& branch);
    bool dropOutsideLimits(Branch& branch) const;
    bool applyMinimums(Branch& branch);
    bool applyScore(Branch& branch, double threshold);
    void moveAnchor(Branch& branch) const;
    Placement favouriteIn(const Branch& branch, std::size_t place) const;
    void blameOverAll(const Branch& branch);
    std::optional<Cut> loosest(const Branch& branch) const;

    const Wardrobe& m_wardrobe;
    const Aim& m_aim;

    std::vector<Interval> m_parts; ///< by place, then by input
    std::vector<Interval> m_all;   ///< by input: over all of the branch's outfits
    std::vector<Interval> m_box;   ///< by input: the same, within its limits
    std::vector<Blame> m_blame;    ///< by input
    ScoreBound m_score;
    Relaxation m_relaxation;
    LinearBound m_plane;
    std::optional<Ceiling> m_ceiling;        ///< nothing while the score has no bound
    double m_slack = infinity;               ///< as Ceiling::slack
    std::vector<Ceiling> m_totals;           ///< by minimum
    std::vector<std::size_t> m_openMinimums; ///< those that have a ceiling and may be missed
    Cut m_cut;
    std::vector<Placement> m_fitting; ///< for lines: the best outfit that fits the rooms
};

} // namespace yunque::search
