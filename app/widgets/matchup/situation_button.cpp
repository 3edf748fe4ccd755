#include "app/widgets/matchup/situation_button.h"

#include "app/text/hit_text.h"
#include "app/text/strings.h"
#include "app/widgets/look/icons.h"
#include "app/widgets/look/parts.h"
#include "core/analysis/situation.h"
#include "core/model/find.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QStyle>

namespace yunque {

SituationButton::SituationButton(Planner& planner) : m_planner(planner) {
    setObjectName("situation");
    setProperty("framed", true);
    setIcon(yunque::icon("sliders"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(this, &QToolButton::clicked, this, &SituationButton::openPanel);
    connect(&planner.selection, &Selection::changed, this, &SituationButton::follow);
    follow();
}

void SituationButton::openPanel() {
    auto* form = new QFormLayout;
    form->setSpacing(8);
    for (const SituationKey* one :
         keysThatMatter(m_planner.game(), m_planner.selection.resolved().matchup)) {
        const SituationKey& key = *one;
        QWidget* field = fieldFor(key);
        field->setObjectName(qs(key.id));
        field->setToolTip(plainTip(m_planner.words().tip("situation", key.id)));
        if (key.type == SituationKey::Type::Switch) {
            form->addRow(field);
        } else {
            form->addRow(m_planner.words().name("situation", key.id), field);
            form->labelForField(field)->setToolTip(field->toolTip());
        }
    }
    form->addRow(tr("Rolls"), rollField());

    QFrame* panel = card(form, 12);
    panel->setObjectName("situation_panel");
    popUpUnder(this, panel, panel->sizeHint());
    form->itemAt(0, QFormLayout::FieldRole)->widget()->setFocus();
}

QWidget* SituationButton::fieldFor(const SituationKey& key) {
    Selection& selection = m_planner.selection;
    const double value = valueOr(selection.resolved().matchup.situation, key.id);

    const auto set = [&selection, id = key.id](double chosen) {
        selection.changeSituation({{id, chosen}});
    };
    if (key.type == SituationKey::Type::Switch) {
        auto* box = new QCheckBox(m_planner.words().name("situation", key.id));
        box->setChecked(value != 0);
        connect(box, &QCheckBox::toggled, this, set);
        return box;
    }
    if (key.type == SituationKey::Type::Choice) {
        QComboBox* box = comboBox({}, m_planner.words().name("situation", key.id));
        for (const std::string& choice : key.choices) {
            box->addItem(m_planner.words().name("choice", choice));
        }
        box->setCurrentIndex(static_cast<int>(value));
        connect(box, &QComboBox::activated, this, set);
        return box;
    }

    auto* box = new QDoubleSpinBox;
    box->setDecimals(key.type == SituationKey::Type::Whole ? 0 : 1);
    box->setRange(key.min, key.max);
    box->setValue(value);
    box->setAccessibleName(m_planner.words().name("situation", key.id));
    connect(box, &QDoubleSpinBox::valueChanged, this, set);
    return box;
}

QWidget* SituationButton::rollField() {
    QComboBox* box = comboBox("roll", tr("Fixes every roll, and leaves the chances alone."));
    for (const Roll roll : {Roll::All, Roll::Min, Roll::Mid, Roll::Max}) {
        box->addItem(HitText::roll(roll), static_cast<int>(roll));
    }
    box->setCurrentIndex(box->findData(static_cast<int>(m_planner.selection.request().roll)));
    connect(box, &QComboBox::activated, this, [this, box] {
        m_planner.selection.setRoll(static_cast<Roll>(box->currentData().toInt()));
    });
    return box;
}

void SituationButton::follow() {
    const QStringList active = HitText::situation(m_planner.game(), m_planner.words(),
                                                  m_planner.selection.resolved().matchup);
    const QString all = active.isEmpty()
                            ? tr("Situation")
                            : tr("Situation: %1").arg(active.join(QStringLiteral(" · ")));
    setText(fontMetrics().elidedText(all, Qt::ElideRight, ems(this, 24)));
    setToolTip(plainTip(tr("Situation") + '\n' + active.join('\n')));
    if (property("active").toBool() == active.isEmpty()) {
        setProperty("active", !active.isEmpty());
        style()->unpolish(this);
        style()->polish(this);
    }
}

} // namespace yunque
