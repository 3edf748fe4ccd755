// One branch and bound over all of a wardrobe's layouts, on several threads.
#pragma once

#include "core/search/agenda.h"
#include "core/search/climber.h"

#include <deque>

namespace yunque::search {

/// Both arguments must outlive it.
class Run {
public:
    Run(const Wardrobe& wardrobe, const Aim& aim);

    /// Asks `interrupted` every few milliseconds, on this thread alone. True if it got to the end.
    bool finish(const std::vector<Layout>& layouts, unsigned threads, const Cancelled& interrupted);

    std::vector<Scored> best() const { return m_board.best(); }
    std::uint64_t nodes() const { return m_nodes; }
    double progress() const { return static_cast<double>(m_closed) / wholeSearch; }

private:
    static constexpr double wholeSearch = 1e18;
    static constexpr std::uint64_t nodesPerClimb = 16;

    void work();
    void explore(Branch start, Pruner& pruner, Judge& judge);
    void offerLevel(Branch& branch, Judge& judge);

    const Wardrobe& m_wardrobe;
    const Aim& m_aim;
    std::deque<Model> m_models;
    Agenda m_agenda;
    Leaderboard m_board;
    std::atomic<std::uint64_t> m_nodes = 0;
    std::atomic<std::uint64_t> m_closed = 0; ///< in parts of `wholeSearch`
};

} // namespace yunque::search
