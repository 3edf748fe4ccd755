// How members have changed since a snapshot. Then and now are rated by one yardstick, today's.
#pragma once

#include "core/analysis/ranking.h"

namespace yunque {

struct ProgressRequest {
    std::shared_ptr<const Ranking> ranking;
    std::vector<Snapshot> history;
    std::size_t since = 0; ///< a place in it

    bool operator==(const ProgressRequest&) const = default;
};

struct MemberProgress {
    enum class Kind { Rose, Fell, Joined, Silent, Same, Unrated };

    Kind kind = Kind::Same;
    std::shared_ptr<const RankedMember> now;
    std::optional<RankedMember> before;

    /// As a share of the earlier score; 0 without both.
    double gain() const;
};

/// By kind, and then the largest gain first. Once cancelled, it is incomplete.
std::vector<MemberProgress> progressOf(const ProgressRequest& request,
                                       const Cancelled& cancelled = {});

struct TrendPoint {
    std::string date; ///< empty for now, where that differs from the last snapshot
    double score = 0;
};

/// The member's score in each snapshot that can rate it.
std::vector<TrendPoint> trendOf(const Yardstick& yardstick, const std::vector<Snapshot>& history,
                                const RankedMember& member, const Cancelled& cancelled = {});

} // namespace yunque
