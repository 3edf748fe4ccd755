// The branches that wait for a thread, the most promising first.
#pragma once

#include "core/search/pruner.h"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace yunque::search {

class Agenda {
public:
    /// False, leaving the branch as it is, when its memory is used up.
    bool tryAdd(Branch& branch);
    void add(Branch branch);

    /// Waits while another thread may still add one. Each that is taken must be reported `done`.
    std::optional<Branch> take();
    void done();

    /// Nothing more is taken.
    void stop();
    bool isStopped() const { return m_stopped; }

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<Branch> m_heap;
    std::atomic<std::size_t> m_bytes = 0;
    int m_taken = 0;
    std::atomic<bool> m_stopped = false;
};

} // namespace yunque::search
