// Whole fights in MU: one attack each a round, with reflect counted both ways.
#pragma once

#include "core/games/fight_rules.h"
#include "core/games/mu/quick_summary.h"
#include <map>
#include <mutex>

namespace yunque::mu {

/// Both arguments must outlive it. A side's `dps` is all that its rival loses in a round.
class Rounds final : public FightRules {
public:
    Rounds(const Data& data, const QuickSummary& quick) : m_data(data), m_quick(quick) {}

    Pressure pressure(const Matchup& matchup) const override { return offense(matchup).pressure; }
    Offense offense(const Matchup& matchup) const override;
    PressureAs<Expr> openPressure(const OpenMatchup& open) const override;
    std::vector<StatRef> reads(const Matchup& matchup) const override;
    std::vector<Flag> flags(const Matchup& matchup) const override;

private:
    /// The means of one hit, misses included.
    struct Means {
        double direct = 0;
        BySide<double> bounced; ///< by the side that takes it
    };

    /// Each is asked for from both sides, so the last ones are kept.
    Means meansOf(const HitContext& context) const;

    /// Those of its `rotation` in turn, or else its usual one.
    std::vector<std::string> attacksOf(const Matchup& matchup) const;

    const Data& m_data;
    const QuickSummary& m_quick;
    mutable std::mutex m_mutex;
    mutable std::map<std::vector<Whole>, Means> m_known;
};

} // namespace yunque::mu
