// A combo box of Choices, each of which knows what picking it does.
#pragma once

#include "app/document/selection.h"
#include "app/models/row.h"

#include <QComboBox>

namespace yunque {

class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    ChoiceBox(const QString& objectName, const QString& name);

    /// One that lists its choices anew whenever the selection changes.
    ChoiceBox(const QString& objectName, const QString& name, const Selection& selection,
              const Choices& choices);

    void setChoices(std::vector<Choice> choices);

    /// A long name is cut sooner than the window is widened for it.
    QSize minimumSizeHint() const override;

private:
    std::vector<Choice> m_choices;
};

} // namespace yunque
