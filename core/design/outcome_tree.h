// Every outcome of one change, in groups whose scores are bounded. A group is split until it is
// known whether it beats the piece, the likeliest first.
#pragma once

#include "core/design/reroll.h"
#include "core/design/trial_piece.h"

namespace yunque {

/// For one thread. The request must outlive it.
class OutcomeTree {
public:
    OutcomeTree(const RerollRequest& request, const Item& item);

    /// Does a little of the work that is left. False once there is none.
    bool advance();

    RerollOdds odds() const;

private:
    /// Some of the values of one line, or of the pair.
    struct Values {
        std::array<int, 2> stats{-1, -1}; ///< among the piece's; -1 for one that is not read
        std::array<Interval, 2> ranges;
        double chance = 0;
        std::size_t halves = 0; ///< the first of the two that it splits into; 0 for a single value
    };

    struct Group {
        std::array<std::uint16_t, 6> values{}; ///< the pair and each line; 0 for none
        double chance = 0;
        Interval score;
        bool exact = false;
        double urgency = 0;
    };

    std::uint16_t plant(std::array<int, 2> stats, const std::vector<RolledValues>& values);
    void grow(std::size_t node, std::vector<RolledValues> values);
    double spreadOf(const Values& values, std::size_t which) const;
    std::vector<Interval> boxOf(const Group& group) const;
    void measureSlopes();
    void file(Group group, bool bounded);
    void split(const Group& group);
    bool isSettled() const;
    std::vector<Interval> expectedScores() const;

    const RerollRequest& m_request;
    Rolls m_rolls;
    TrialPiece m_piece;
    std::string m_itemId;
    double m_score;
    std::vector<double> m_slopes; ///< by stat, roughly; they only choose what to split
    std::vector<Values> m_values{1};

    // Heaps by urgency: the groups that may or may not beat the piece, and the rest.
    std::vector<Group> m_open;
    std::vector<Group> m_decided;
    double m_better = 0;
    double m_worse = 0;
    double m_undecided = 0;
    int m_refinements = 0;
};

} // namespace yunque
