// The combo boxes that several of the guild's tabs have. Each keeps its choice while the plan
// changes.
#pragma once

#include "app/document/planner.h"

class QComboBox;

namespace yunque {

class GuildBoxes {
    Q_DECLARE_TR_FUNCTIONS(GuildBoxes)

public:
    /// Shows and sets Guild::rival.
    static QComboBox* rival(Planner& planner, const QString& objectName);

    /// Until the user chooses, it shows the character at `usual`.
    static QComboBox* member(Planner& planner, const QString& objectName, int usual);

    /// Until the user chooses, it shows the team at `usual` if there are two or more. `none` is
    /// what the empty choice is called.
    static QComboBox* team(Planner& planner, const QString& objectName, int usual,
                           const QString& none);
};

std::string choiceOf(const QComboBox* box);

} // namespace yunque
