// Goals and their scores in words.
#pragma once

#include "core/analysis/goal.h"

#include <QCoreApplication>

namespace yunque {

class GoalText {
    Q_DECLARE_TR_FUNCTIONS(GoalText)

public:
    static QString name(Goal goal);
    static QString meaning(const GameInfo& game, Goal goal, bool byWholeFights);
    static QString score(Goal goal, double score);

    /// "+4.6 %", or from a score of 0, the change itself. It says 0 only of no change.
    static QString share(Goal goal, double change, double score);

    /// "+105 (+4.6 %)".
    static QString change(Goal goal, double change, double score);
};

} // namespace yunque
