#include "core/search/leaderboard.h"

namespace yunque::search {
namespace {

/// A mean is a sum of many shares, so equal ones may differ in their last bits. To 36 bits they
/// tie.
double rankOf(double score) {
    int exponent = 0;
    const double mantissa = std::frexp(score, &exponent);
    return std::ldexp(std::round(std::ldexp(mantissa, 36)), exponent - 36);
}

bool isAhead(const Scored& a, const Scored& b) {
    const double first = rankOf(a.score);
    const double second = rankOf(b.score);
    return first != second ? first > second : a.outfit < b.outfit;
}

} // namespace

bool Leaderboard::admits(const Scored& one) const {
    const std::scoped_lock lock(m_mutex);
    return m_entries.size() < m_size || isAhead(one, m_entries.back().scored);
}

bool Leaderboard::offer(const Scored& one) {
    Entry entry{one, one.outfit};
    std::ranges::sort(entry.items);

    const std::scoped_lock lock(m_mutex);
    const auto same = std::ranges::find(m_entries, entry.items, &Entry::items);
    if (same != m_entries.end()) {
        if (!isAhead(one, same->scored)) {
            return false;
        }
        m_entries.erase(same);
    }
    const auto place = std::ranges::upper_bound(m_entries, one, isAhead, &Entry::scored);
    const bool enters = static_cast<std::size_t>(place - m_entries.begin()) < m_size;
    m_entries.insert(place, std::move(entry));
    if (m_entries.size() >= m_size) {
        m_entries.resize(m_size);
        const double last = m_entries.back().scored.score;
        m_threshold = last - 1e-10 * std::abs(last);
    }
    return enters;
}

std::vector<Scored> Leaderboard::best() const {
    const std::scoped_lock lock(m_mutex);
    std::vector<Scored> best(m_entries.size());
    std::ranges::transform(m_entries, best.begin(), &Entry::scored);
    std::ranges::stable_sort(best, std::greater(), &Scored::score);
    return best;
}

} // namespace yunque::search
