#include "core/search/agenda.h"

namespace yunque::search {
namespace {

/// Freeing it is part of cancelling, so it is kept small.
constexpr std::size_t mostBytes = 32'000'000;

std::size_t bytesOf(const Branch& branch) {
    constexpr std::size_t perList = 48;
    std::size_t bytes = sizeof(Branch) + branch.anchor.capacity() * sizeof(double) +
                        branch.limits.capacity() * sizeof(Interval);
    for (const std::vector<Placement>& placements : branch.domains) {
        bytes += perList + placements.capacity() * sizeof(Placement);
    }
    return bytes;
}

} // namespace

bool Agenda::tryAdd(Branch& branch) {
    if (m_bytes > mostBytes) {
        return false;
    }
    add(std::move(branch));
    return true;
}

void Agenda::add(Branch branch) {
    const std::scoped_lock lock(m_mutex);
    m_bytes += bytesOf(branch);
    m_heap.push_back(std::move(branch));
    std::ranges::push_heap(m_heap, {}, &Branch::bound);
    m_changed.notify_one();
}

std::optional<Branch> Agenda::take() {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return m_stopped || !m_heap.empty() || m_taken == 0; });
    if (m_stopped || m_heap.empty()) {
        return std::nullopt;
    }
    std::ranges::pop_heap(m_heap, {}, &Branch::bound);
    Branch branch = std::move(m_heap.back());
    m_heap.pop_back();
    m_bytes -= bytesOf(branch);
    ++m_taken;
    return branch;
}

void Agenda::done() {
    const std::scoped_lock lock(m_mutex);
    if (--m_taken == 0 && m_heap.empty()) {
        m_changed.notify_all();
    }
}

void Agenda::stop() {
    const std::scoped_lock lock(m_mutex);
    m_stopped = true;
    m_changed.notify_all();
}

} // namespace yunque::search
