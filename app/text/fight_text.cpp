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

QString FightText::wholeFightTip(const GameInfo& game) {
    if (game.inRounds) {
        return tr("Each attacks once a round, with its usual attack, and reflect counts both ways. "
                  "That both keep one pace is assumed.");
    }
    return tr("Both stand and trade blows, with their skills and normal hits. The times are "
              "estimates. Stuns, falls and movement are left out.");
}

QString FightText::seconds(double time) {
    if (std::isnan(time)) {
        return QChar(0x2014);
    }
    return std::isinf(time)      ? tr("never")
           : time > longestFight ? tr("over %1 s").arg(formatNumber(longestFight))
                                 : tr("%1 s").arg(formatFixed(time, time < 100 ? 1 : 0));
}

QString FightText::time(const GameInfo& game, double time) {
    if (!game.inRounds || std::isnan(time)) {
        return seconds(time);
    }
    if (time < 0.1) {
        return tr("one hit");
    }
    return time > longestFight ? tr("over %1 rounds").arg(formatNumber(longestFight))
                               : tr("%1 rounds").arg(formatFixed(time, time < 100 ? 1 : 0));
}

QString FightText::damageRate(const GameInfo& game) {
    return game.inRounds ? tr("Damage a round") : tr("Damage a second");
}

FightText::Verdict FightText::verdict(const GameInfo& game, const Matchup& matchup,
                                      const FightReport& report) {
    if (hasMonster(game, matchup)) {
        return againstMonster(matchup, report,
                              isMonster(game, matchup.target.character()) ? Side::Attacker
                                                                          : Side::Target);
    }
    const BySide<QString> names = namesIn(matchup);
    const auto reflectedTo = [&](Side side) {
        double sum = 0;
        for (const FightPart& part : report.parts[opposite(side)]) {
            sum += part.kind == FightPart::Kind::Reflect ? part.dps() : 0;
        }
        return formatNumber(sum);
    };
    return {longFight(game, report.sustained, names),
            tr("From reflect, %1 takes %2 a round and %3 takes %4. An estimate, at one attack each "
               "a round.")
                .arg(names.attacker, reflectedTo(Side::Attacker), names.target,
                     reflectedTo(Side::Target))};
}

FightText::Verdict FightText::againstMonster(const Matchup& matchup, const FightReport& report,
                                             Side player) {
    const Sustained& fight = report.sustained;
    const Side monster = opposite(player);
    const BySide<QString> names = namesIn(matchup);
    const double regained = fight.pressure[monster].healed;
    const double needed = fight.secondsToKill(player);
    const double lasts = fight.secondsThroughPotions(monster, report.usualPotions);

    Verdict verdict{
        std::isinf(needed)
            ? tr("It heals faster than you hurt it: you need %1 more a second")
                  .arg(formatNumber(std::max(1.0, std::ceil(regained - fight.dps(player)))))
            : tr("%1 kills %2 in %3").arg(names[player], names[monster], seconds(needed)),
        tr("%1 regains %2 HP a second.").arg(names[monster], formatNumber(regained)) + ' '};
    if (neverStrikes(matchup.fighter(monster).character())) {
        verdict.detail += tr("It does not strike back.");
    } else if (std::isfinite(needed) && lasts < needed) {
        verdict.detail = tr("%1 would need %2.").arg(names[player], seconds(needed)) + ' ' +
                         verdict.detail.trimmed();
        verdict.title = tr("%1 kills %2 in %3, even with potions")
                            .arg(names[monster], names[player], seconds(lasts));
    } else if (lasts >= needed) {
        verdict.detail += tr("Potions keep %1 alive; without them, %2.")
                              .arg(names[player], seconds(fight.secondsToKill(monster)));
    } else {
        verdict.detail +=
            tr("%1 lasts %2, and potions cannot keep up.").arg(names[player], seconds(lasts));
    }
    return verdict;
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

QString FightText::longFight(const GameInfo& game, const Sustained& fight,
                             const BySide<QString>& names) {
    const double edge = fight.edge();
    if (std::isnan(edge)) {
        return tr("Type the HP of both to see who wins a long fight.");
    }
    if (edge < evenEdge && edge > 1 / evenEdge) {
        return tr("A long fight is even: each needs about %1.")
            .arg(time(game, fight.secondsToKill(Side::Attacker)));
    }
    const Side winner = edge > 1 ? Side::Attacker : Side::Target;
    return tr("%1 wins a long fight: %2 to kill, against %3.")
        .arg(names[winner], time(game, fight.secondsToKill(winner)),
             time(game, fight.secondsToKill(opposite(winner))));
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
