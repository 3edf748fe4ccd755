// All that is said about one attack. Every call may throw a Refusal.
#pragma once

#include "core/analysis/resolved_matchup.h"
#include "core/math/kill_odds.h"

#include <optional>
#include <span>
#include <vector>

namespace yunque {

struct HitReport {
    std::vector<Hit> hits; ///< empty in an outline
    std::vector<HitSummary> parts;
    int hitCount = 0;
    Summary first;
    Summary cast;
    std::vector<Step> steps;
    std::vector<Flag> flags;
    std::optional<Pace> pace;
    std::optional<Highlight> highlight;

    /// An estimate: the pace is players' measurement, or a cooldown with no time to cast.
    std::optional<double> damagePerSecond() const;
};

/// The steps follow `path`, at the matchup's roll if that is fixed.
HitReport reportHit(const ResolvedMatchup& resolved, Path path = {});

/// The same without the distributions, which for a wide roll are most of the work.
HitReport outlineHit(const ResolvedMatchup& resolved, Path path = {});

/// Of a whole cast.
Summary castOf(const std::vector<HitSummary>& parts);

/// The flags of both sides and of the attack, each marked with its side if it has one. A whole
/// fight has no steps.
std::vector<Flag> matchupFlags(const ResolvedMatchup& resolved,
                               const std::vector<Step>& steps = {});

struct KillReport {
    Whole hp = 0;
    std::optional<KillOdds> odds;  ///< none for never, or without HP
    std::vector<KillChance> curve; ///< from no chance to 99.9 %

    /// The first point of the curve with a chance of 90 % or more. Null without a curve.
    const KillChance* likely() const;
};

std::optional<KillOdds> killOddsOf(std::span<const Hit> cast, Whole hp);

/// Some milliseconds of work, so it is kept apart from the hit.
KillReport reportKill(const ResolvedMatchup& resolved, std::span<const Hit> cast);

} // namespace yunque
