// A worn piece without its lines 1 to 5, and the score with others in their place: exactly, or
// bounded over ranges of them.
#pragma once

#include "core/analysis/goal.h"
#include "core/search/model.h"
#include "core/search/score_bound.h"

namespace yunque {

/// For one thread. The objective must outlive it.
class TrialPiece {
public:
    /// `ranges` has all that each stat can be, by id.
    TrialPiece(const Objective& objective, const Character& character, const std::string& itemId,
               const std::map<std::string, Interval>& ranges);

    /// Those of the ranges' stats that the score reads. The other calls take a value for each.
    const std::vector<std::string>& stats() const { return m_stats; }

    double score(std::span<const double> values) const;
    Interval bounds(std::span<const Interval> values);

private:
    const Objective& m_objective;
    Fighter m_bare;
    std::optional<search::Model> m_model;
    std::vector<std::string> m_stats;
    std::vector<StatIndex> m_indices;
    std::vector<std::size_t> m_inputs; ///< of the model, by stat
    std::vector<Interval> m_base;      ///< by input, without any line
    std::vector<Interval> m_box;
    search::ScoreBound m_bound;
};

} // namespace yunque
