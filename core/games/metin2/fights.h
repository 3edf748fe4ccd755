// Whole fights in Metin2.
#pragma once

#include "core/games/fight_rules.h"
#include "core/games/metin2/hit_context.h"

namespace yunque::metin2 {

/// `data` must outlive it.
class Fights final : public FightRules {
public:
    explicit Fights(const Data& data) : m_data(data) {}

    Pressure pressure(const Matchup& matchup) const override;
    Offense offense(const Matchup& matchup) const override;
    PressureAs<Expr> openPressure(const OpenMatchup& open) const override;
    Schedule schedule(const Matchup& matchup, int potions) const override;
    int usualPotions() const override { return m_data.fight.potions; }
    std::vector<StatRef> reads(const Matchup& matchup) const override;
    std::vector<Flag> flags(const Matchup& matchup) const override;

    // As in RuleSet.
    std::optional<double> limit(const Matchup& matchup, StatRef stat) const;
    std::vector<ChartInfo> defaultCharts(const Matchup& matchup) const;

private:
    /// The normal hit, and then each skill that it may cast.
    std::vector<HitContext> attacksOf(const Matchup& matchup) const;

    StatIndex resistanceAgainst(const Matchup& matchup) const;

    const Data& m_data;
};

} // namespace yunque::metin2
