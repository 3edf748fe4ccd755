// The two charts of a duel from a fresh start, up to the moment by which it is decided.
#pragma once

#include "app/models/results/plot.h"
#include "core/analysis/timeline.h"

namespace yunque {

class DuelPlots {
    Q_DECLARE_TR_FUNCTIONS(DuelPlots)

public:
    static int seriesOf(Side side) { return side == Side::Attacker ? 0 : 1; }

    /// What a skill is called on the chart: its place among the side's skills, from 1. Empty for
    /// anything else.
    static QString numberOf(const std::vector<FightPart>& parts, const std::string& id);

    /// With a mark where each skill lands.
    static Plot hp(const Glossary& words, const Matchup& matchup, const Timeline& timeline,
                   const BySide<std::vector<FightPart>>& parts);

    static Plot kills(const Matchup& matchup, const Timeline& timeline);

private:
    static Plot stepped(const Matchup& matchup, const Timeline& timeline,
                        BySide<double> Moment::* figure, double scale);
};

} // namespace yunque
