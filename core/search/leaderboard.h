// The best outfits so far. Safe to share between threads, and the same in the end whatever the
// order in which they were offered.
#pragma once

#include "core/math/interval.h"
#include "core/search/wardrobe.h"

#include <atomic>
#include <mutex>

namespace yunque::search {

struct Scored {
    double score = 0;
    Outfit outfit;
};

class Leaderboard {
public:
    explicit Leaderboard(std::size_t size) : m_size(size) {}

    /// No outfit that scores less can enter, now or later.
    double threshold() const { return m_threshold; }

    bool admits(const Scored& one) const;

    /// Of the same items in other places, only the best stays. True if it has entered.
    bool offer(const Scored& one);

    std::vector<Scored> best() const;

private:
    struct Entry {
        Scored scored;
        Outfit items; ///< sorted
    };

    std::size_t m_size;
    std::atomic<double> m_threshold = -infinity;
    mutable std::mutex m_mutex;
    std::vector<Entry> m_entries;
};

} // namespace yunque::search
