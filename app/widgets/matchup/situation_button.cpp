#include "app/widgets/matchup/situation_button.h"

#include "app/text/hit_text.h"
#include "app/text/strings.h"
#include "app/widgets/look/choice_box.h"
#include "app/widgets/look/icons.h"
#include "app/widgets/look/parts.h"
#include "core/analysis/situation.h"
#include "core/model/find.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QStyle>

namespace yunque {

SituationButton::SituationButton(Selection& selection) : m_selection(selection) {
    setObjectName("situation");
    setProperty("framed", true);
    setIcon(yunque::icon("sliders"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(this, &QToolButton::clicked, this, &SituationButton::openPanel);
    connect(&selection, &Selection::changed, this, &SituationButton::follow);
    follow();
}

void SituationButton::openPanel() {
    auto* form = new QFormLayout;
    form->setSpacing(8);
    for (const SituationKey* one :
         keysThatMatter(m_selection.game(), m_selection.resolved().matchup)) {
        const SituationKey& key = *one;
        QWidget* field = fieldFor(key);
        field->setObjectName(qs(key.id));
        field->setToolTip(plainTip(m_selection.words().tip("situation", key.id)));
        if (key.type == SituationKey::Type::Switch) {
            form->addRow(field);
        } else {
            form->addRow(m_selection.words().name("situation", key.id), field);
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
    const double value = valueOr(m_selection.resolved().matchup.situation, key.id);

    const auto set = [this, id = key.id](double chosen) {
        m_selection.changeSituation({{id, chosen}});
        return true;
    };
    if (key.type == SituationKey::Type::Switch) {
        auto* box = new QCheckBox(m_selection.words().name("situation", key.id));
        box->setChecked(value != 0);
        connect(box, &QCheckBox::toggled, this, set);
        return box;
    }
    if (key.type == SituationKey::Type::Choice) {
        std::vector<Choice> choices;
        for (const std::string& choice : key.choices) {
            const auto number = static_cast<double>(choices.size());
            choices.push_back({.text = m_selection.words().name("choice", choice),
                               .pick = std::bind_front(set, number),
                               .current = number == value});
        }
        auto* box = new ChoiceBox({}, m_selection.words().name("situation", key.id));
        box->setChoices(choices);
        return box;
    }

    auto* box = new QDoubleSpinBox;
    box->setDecimals(key.type == SituationKey::Type::Whole ? 0 : 1);
    box->setRange(key.min, key.max);
    box->setValue(value);
    box->setAccessibleName(m_selection.words().name("situation", key.id));
    connect(box, &QDoubleSpinBox::valueChanged, this, set);
    return box;
}

QWidget* SituationButton::rollField() {
    return new ChoiceBox(
        "roll", tr("Fixes every roll, and leaves the chances alone."), m_selection, [this] {
            std::vector<Choice> choices;
            for (const Roll roll : {Roll::All, Roll::Min, Roll::Mid, Roll::Max}) {
                const auto fix = [this, roll] {
                    return m_selection.changeView([&](View& view) { view.matchup.roll = roll; });
                };
                choices.push_back({.text = HitText::roll(roll),
                                   .pick = fix,
                                   .current = roll == m_selection.request().roll});
            }
            return choices;
        });
}

void SituationButton::follow() {
    const QStringList active =
        HitText::situation(m_selection.game(), m_selection.words(), m_selection.resolved().matchup);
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
