// Opens a panel with the game's situation keys and the roll, and says which of them are in effect.
#pragma once

#include "app/document/selection.h"

#include <QToolButton>

namespace yunque {

class SituationButton : public QToolButton {
    Q_OBJECT

public:
    explicit SituationButton(Selection& selection);

private:
    void openPanel();
    QWidget* fieldFor(const SituationKey& key);
    QWidget* rollField();
    void follow();

    Selection& m_selection;
};

} // namespace yunque
