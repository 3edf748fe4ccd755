#include "app/text/goal_text.h"

#include "app/text/numbers.h"

#include <cmath>

namespace yunque {
namespace {

/// Three decimals only below 1, since "8,285" reads as thousands.
int decimalsOf(Goal goal, double figure) {
    return goal == Goal::Damage ? 1 : goal == Goal::Edge && std::abs(figure) < 0.999 ? 3 : 2;
}

} // namespace

QString GoalText::name(Goal goal) {
    return goal == Goal::Damage     ? tr("Damage")
           : goal == Goal::Survival ? tr("Survival")
                                    : tr("Edge");
}

QString GoalText::meaning(const GameInfo& game, Goal goal, bool byWholeFights) {
    if (byWholeFights && game.inRounds && goal != Goal::Edge) {
        return goal == Goal::Damage
                   ? tr("The HP that the rival loses in a round, what you reflect included.")
                   : tr("The rounds that you last, what the rival reflects included.");
    }
    if (byWholeFights) {
        return goal == Goal::Damage ? tr("Your damage a second in a whole fight.")
               : goal == Goal::Survival
                   ? tr("The seconds that the rival needs to kill you, without potions.")
                   : tr("Above 1, you kill the rival sooner than it kills you in a long fight.");
    }
    switch (goal) {
    case Goal::Damage:
        return tr("The mean damage of your whole attack.");
    case Goal::Survival:
        return tr("How many of the rival's attacks your HP lasts, on average.");
    default:
        return tr("Above 1, you need fewer attacks to win than the rival does. It ignores time and "
                  "potions.");
    }
}

QString GoalText::score(Goal goal, double score) {
    return formatNumber(score, decimalsOf(goal, score));
}

QString GoalText::share(Goal goal, double change, double score) {
    if (score == 0 && change != 0) {
        return formatSigned(change, decimalsOf(goal, change));
    }
    const double percent = change == 0 ? 0 : 100 * change / std::abs(score);
    if (std::abs(percent) > 1e-9 && std::abs(percent) < 0.005) {
        return formatPercent("< " + formatNumber(0.01, 2));
    }
    return formatPercent(formatSigned(percent, std::abs(percent) < 1 ? 2 : 1));
}

QString GoalText::change(Goal goal, double change, double score) {
    const QString amount = formatSigned(change, decimalsOf(goal, change));
    return change == 0 || score == 0 ? amount : amount + " (" + share(goal, change, score) + ')';
}

} // namespace yunque
