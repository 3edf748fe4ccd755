// Improves a good outfit one item at a time. It proves nothing, but it soon fills the leaderboard,
// and the higher that is, the more every bound can drop.
#pragma once

#include "core/search/leaderboard.h"
#include "core/search/score_bound.h"

namespace yunque::search {

/// For one thread. All that it is given must outlive it.
class Climber {
public:
    Climber(const Wardrobe& wardrobe, Judge& judge, Leaderboard& board, Cancelled stopped)
        : m_wardrobe(wardrobe), m_judge(judge), m_board(board), m_stopped(std::move(stopped)) {}

    /// From one placement a place, if those make an outfit that enters the leaderboard. Each outfit
    /// that it tries is offered to that.
    void climb(const Model& model, Domains worn);

private:
    struct Swap {
        double gain = 0;
        std::size_t place = 0;
        Placement placement = 0;
    };

    struct Tried {
        double score = -infinity; ///< so if it cannot be worn, or misses a minimum
        bool entered = false;
    };

    /// The likeliest first, by the score's slopes around `worn`.
    std::vector<Swap> swapsFor(const Model& model, const Domains& worn);

    Tried offer(const Model& model, Domains worn);

    const Wardrobe& m_wardrobe;
    Judge& m_judge;
    Leaderboard& m_board;
    Cancelled m_stopped;
    ScoreBound m_bound;
};

} // namespace yunque::search
