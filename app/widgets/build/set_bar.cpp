#include "app/widgets/build/set_bar.h"

#include "app/models/plan_choices.h"
#include "app/text/strings.h"
#include "app/widgets/look/choice_box.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"

namespace yunque {

SetBar::SetBar(Selection& selection, SlotsModel& slots) {
    const auto wornName = [&selection] {
        return qs(selection.editedSheet().fighter.build->setName);
    };
    const auto button = [this](const char* icon, const QString& name, const auto& action) {
        QToolButton* made = iconButton(icon, name);
        made->setObjectName(QString("set_") + icon);
        made->setFocusPolicy(Qt::StrongFocus); // so that a click ends what is being typed
        connect(made, &QToolButton::clicked, this, action);
        return made;
    };

    QToolButton* add = button("plus", tr("New empty set"), [this, &slots] {
        askSetName(tr("New empty set"), tr("New set"),
                   [&](const QString& name) { slots.addSet(name, false); });
    });
    QToolButton* copy = button("copy", tr("Copy this set"), [this, &slots, wornName] {
        askSetName(tr("Copy this set"), tr("Copy of %1").arg(wornName()),
                   [&](const QString& name) { slots.addSet(name, true); });
    });
    QToolButton* rename = button("pencil", tr("Rename this set"), [this, &slots, wornName] {
        askSetName(tr("Rename this set"), wornName(),
                   [&](const QString& name) { slots.renameSet(name); });
    });
    QToolButton* remove = button("trash", tr("Delete this set (its items stay in the bag)"),
                                 [&slots] { slots.deleteSet(); });

    QWidget* ofSet = holding(across({copy, rename, remove}));
    ofSet->layout()->setSpacing(0);
    const auto follow = [ofSet, &selection] {
        ofSet->setEnabled(!selection.edited().gearSets.empty());
    };
    connect(&selection, &Selection::changed, this, follow);
    follow();

    auto* sets = new ChoiceBox("edited_set", tr("Gear set"), selection, [&selection] {
        const std::vector<Choice> choices = setChoices(selection.document(), selection.edited());
        return choices.empty() ? std::vector<Choice>{{tr("No set yet")}} : choices;
    });
    setLayout(across({sets, add, ofSet}));
    layout()->setSpacing(0);
}

void SetBar::askSetName(const QString& title, const QString& name,
                        const std::function<void(const QString&)>& use) {
    if (const std::optional<QString> typed = askName(this, title, tr("The set's name:"), name)) {
        use(*typed);
    }
}

} // namespace yunque
