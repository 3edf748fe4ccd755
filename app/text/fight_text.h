// A whole fight in words.
#pragma once

#include "app/text/glossary.h"
#include "core/analysis/timeline.h"

namespace yunque {

class FightText {
    Q_DECLARE_TR_FUNCTIONS(FightText)

public:
    static QString wholeFight();
    static QString wholeFightTip();

    /// "7.2 s", "over 1,000 s", or a dash for NaN.
    static QString seconds(double time);

    /// "Brasa wins about 7 duels in 10".
    static QString duel(const Timeline& timeline, const QString& attacker);

    /// "Brasa wins a long fight: 7.2 s to kill, against 9.2 s.".
    static QString longFight(const Sustained& fight, const BySide<QString>& names);

    static QString name(const Glossary& words, const FightPart& part);
    static QString tip(const Glossary& words, const FightPart& part);

    /// Why it is not used; empty if it is.
    static QString reason(FightPart::Use use);
};

BySide<QString> namesIn(const Matchup& matchup);

} // namespace yunque
