// A whole fight in words.
#pragma once

#include "app/text/glossary.h"
#include "core/analysis/timeline.h"

namespace yunque {

class FightText {
    Q_DECLARE_TR_FUNCTIONS(FightText)

public:
    static QString wholeFight();
    static QString wholeFightTip(const GameInfo& game);

    /// "7.2 s", "over 1,000 s", or a dash for NaN.
    static QString seconds(double time);

    /// As `seconds`, or "7.2 rounds" in a game whose fights go by those.
    static QString time(const GameInfo& game, double time);
    static QString damageRate(const GameInfo& game);

    /// "Brasa wins about 7 duels in 10".
    static QString duel(const Timeline& timeline, const QString& attacker);

    /// "Brasa wins a long fight: 7.2 s to kill, against 9.2 s.".
    static QString longFight(const GameInfo& game, const Sustained& fight,
                             const BySide<QString>& names);

    struct Verdict {
        QString title;
        QString detail;
    };

    /// The headline of a fight that has no duel: one in rounds, or one with a monster.
    static Verdict verdict(const GameInfo& game, const Matchup& matchup, const FightReport& report);

    static QString name(const Glossary& words, const FightPart& part);
    static QString tip(const Glossary& words, const FightPart& part);

    /// Why it is not used; empty if it is.
    static QString reason(FightPart::Use use);

private:
    static Verdict againstMonster(const Matchup& matchup, const FightReport& report, Side player);
};

BySide<QString> namesIn(const Matchup& matchup);

} // namespace yunque
