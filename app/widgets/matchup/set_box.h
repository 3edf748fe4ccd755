// Chooses the gear set that a character wears.
#pragma once

#include "app/document/planner.h"

#include <QComboBox>

namespace yunque {

class SetBox : public QComboBox {
    Q_OBJECT

public:
    /// For one side of the matchup, where it hides if there is nothing to choose; or without a
    /// side, for the character being edited.
    SetBox(Planner& planner, std::optional<Side> side);

private:
    int characterIndex() const;
    void follow();
    void wear();

    Planner& m_planner;
    std::optional<Side> m_side;
};

} // namespace yunque
