#include "app/widgets/look/choice_box.h"

#include "app/text/strings.h"
#include "app/widgets/look/parts.h"

#include <QStyledItemDelegate>

namespace yunque {

ChoiceBox::ChoiceBox(const QString& objectName, const QString& name) {
    setObjectName(objectName);
    setAccessibleName(name);

    setMaxVisibleItems(20);
    setSizeAdjustPolicy(AdjustToContents);
    setMaximumWidth(ems(this, 18));
    setItemDelegate(new QStyledItemDelegate(this));
    connect(this, &QComboBox::activated, this, [this](int index) {
        // A copy, since picking replaces the choices.
        if (const Action pick = m_choices.at(index).pick) {
            pick();
        }
    });
}

ChoiceBox::ChoiceBox(const QString& objectName, const QString& name, const Selection& selection,
                     const Choices& choices)
    : ChoiceBox(objectName, name) {
    connect(&selection, &Selection::changed, this, [this, choices] { setChoices(choices()); });
    setChoices(choices());
}

void ChoiceBox::setChoices(std::vector<Choice> choices) {
    if (!std::ranges::equal(choices, m_choices, {}, &Choice::text, &Choice::text)) {
        clear();
        for (const Choice& choice : choices) {
            addItem(choice.text);
            setItemData(count() - 1, plainTip(choice.tip), Qt::ToolTipRole);
        }
    }
    m_choices = std::move(choices);
    const auto current = std::ranges::find_if(m_choices, &Choice::current);
    setCurrentIndex(current == m_choices.end() ? 0 : static_cast<int>(current - m_choices.begin()));
    const bool explained = current != m_choices.end() && !current->tip.isEmpty();
    setToolTip(plainTip(explained ? current->tip : accessibleName()));
}

QSize ChoiceBox::minimumSizeHint() const {
    return QComboBox::minimumSizeHint().boundedTo({ems(this, 9), QWIDGETSIZE_MAX});
}

} // namespace yunque
