#include "app/text/fight_text.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"

namespace yunque {

namespace {

/// Past this, a side does little more than the least loss that a fight counts.
constexpr double longestFight = 1000;

/// Closer than this, an estimate cannot name a winner.
constexpr double evenEdge = 1.02;

const char* wordKindOf(const FightPart& part) {
    return part.kind == FightPart::Kind::Normal || part.kind == FightPart::Kind::Skill
               ? "attack"
               : "fight_part";
}

} // namespace

QString FightText::wholeFight() {
    return tr("Whole fight");
}

QString FightText::wholeFightTip() {
    return tr("Both stand and trade blows, with their skills and normal hits. The times are "
              "estimates. Stuns, falls and movement are left out.");
}

QString FightText::seconds(double time) {
    if (std::isnan(time)) {
        return QChar(0x2014);
    }
    return time > longestFight ? tr("over %1 s").arg(formatNumber(longestFight))
                               : tr("%1 s").arg(formatFixed(time, time < 100 ? 1 : 0));
}

QString FightText::duel(const Timeline& timeline, const QString& attacker) {
    if (timeline.undecided >= 0.5) {
        return timeline.undecided >= 0.95 ? tr("Neither falls within a minute")
                                          : tr("Most duels last over a minute");
    }
    const int tenths = qRound(10 * timeline.win);
    if (tenths == 10) {
        return tr("%1 wins nearly every duel").arg(attacker);
    }
    return tenths == 0 ? tr("%1 hardly ever wins a duel").arg(attacker)
                       : tr("%1 wins about %n duel(s) in 10", nullptr, tenths).arg(attacker);
}

QString FightText::longFight(const Sustained& fight, const BySide<QString>& names) {
    const double edge = fight.edge();
    if (std::isnan(edge)) {
        return tr("Type the HP of both to see who wins a long fight.");
    }
    if (edge < evenEdge && edge > 1 / evenEdge) {
        return tr("A long fight is even: each needs about %1.")
            .arg(seconds(fight.secondsToKill(Side::Attacker)));
    }
    const Side winner = edge > 1 ? Side::Attacker : Side::Target;
    return tr("%1 wins a long fight: %2 to kill, against %3.")
        .arg(names[winner], seconds(fight.secondsToKill(winner)),
             seconds(fight.secondsToKill(opposite(winner))));
}

QString FightText::name(const Glossary& words, const FightPart& part) {
    return words.name(wordKindOf(part), part.id);
}

QString FightText::tip(const Glossary& words, const FightPart& part) {
    return words.tip(wordKindOf(part), part.id);
}

QString FightText::reason(FightPart::Use use) {
    switch (use) {
    case FightPart::Use::TooWeak:
        return tr("Normal hits do more in its time");
    case FightPart::Use::LeftOut:
        return tr("Left out");
    case FightPart::Use::OtherClass:
        return tr("It is another class's");
    case FightPart::Use::NeedsWeapon:
        return tr("It needs another weapon");
    case FightPart::Use::Mounted:
        return tr("It cannot be cast from a mount");
    default:
        return {};
    }
}

BySide<QString> namesIn(const Matchup& matchup) {
    return {qs(matchup.attacker.character().name), qs(matchup.target.character().name)};
}

} // namespace yunque
