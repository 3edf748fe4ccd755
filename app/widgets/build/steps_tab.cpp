#include "app/widgets/build/steps_tab.h"

#include "app/models/results/hit_models.h"
#include "app/text/hit_text.h"
#include "app/text/strings.h"
#include "app/widgets/look/choice_box.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"
#include "core/model/find.h"

#include <QCheckBox>

namespace yunque {

StepsTab::StepsTab(Selection& selection, Results& results)
    : m_selection(selection), m_results(results),
      m_roll(new ChoiceBox("step_roll", tr("The roll that the steps follow"))),
      m_chanceBar(holding(across({}))), m_note(plainLabel({}, true)) {
    auto* model = new StepsModel(selection, results);
    auto* view = new RowView(model, tr("Steps"), {17, 0, 6.5, 6.8});
    view->setObjectName("steps");
    view->setHeaderHidden(false);
    shows(view, {&results.figures});

    auto* idle = new QCheckBox(tr("Steps that change nothing"));
    idle->setObjectName("idle_steps");
    const auto tick = [&selection, idle] { idle->setChecked(selection.view().oneHit.idleSteps); };
    connect(&selection, &Selection::changed, idle, tick);
    tick();
    connect(idle, &QCheckBox::clicked, this, [&selection](bool listed) {
        selection.changeView([&](View& view) { view.oneHit.idleSteps = listed; });
    });

    m_note->setIndent(6);
    m_note->setWordWrap(true);
    m_note->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setLayout(down({card(down({holding(across({m_roll, m_chanceBar, nullptr})), view,
                               holding(across({m_note, idle}))}))}));

    connect(&results.figures, &Computation::answered, this, &StepsTab::follow);
    follow();
}

void StepsTab::follow() {
    const Results::Figures* figures = m_results.figures.value();
    if (figures == nullptr) {
        return;
    }
    m_note->setText(m_selection.words().name("hint", "rounding"));

    const View::OneHit& path = m_selection.view().oneHit;
    const Roll fixed = figures->resolved.matchup.roll;
    std::vector<Choice> rolls;
    for (const Roll roll : {Roll::Min, Roll::Mid, Roll::Max}) {
        const auto pick = [this, roll] {
            return m_selection.changeView([&](View& view) { view.oneHit.roll = roll; });
        };
        rolls.push_back({.text = HitText::roll(roll),
                         .pick = pick,
                         .current = roll == (fixed == Roll::All ? path.roll : fixed)});
    }
    m_roll->setChoices(rolls);
    m_roll->setEnabled(fixed == Roll::All);

    QStringList ids;
    for (const Step& step : figures->report.steps) {
        if (step.role == Step::Role::Chance) {
            ids << qs(step.id);
        }
    }
    if (!std::ranges::equal(ids, m_chances, {}, {}, &QObject::objectName)) {
        makeChanceBoxes(ids);
    }
    for (QCheckBox* box : m_chances) {
        box->setChecked(contains(path.chances, box->objectName().toStdString()));
    }
}

void StepsTab::makeChanceBoxes(const QStringList& ids) {
    qDeleteAll(std::exchange(m_chances, {}));
    for (const QString& id : ids) {
        auto* box =
            new QCheckBox(capitalized(m_selection.words().name("chance", id.toStdString())));
        box->setObjectName(id);
        box->setToolTip(plainTip(m_selection.words().tip("chance", id.toStdString())));
        connect(box, &QCheckBox::clicked, this, &StepsTab::chooseChances);
        m_chanceBar->layout()->addWidget(box);
        m_chances << box;
    }
}

void StepsTab::chooseChances() {
    m_selection.changeView([this](View& view) {
        view.oneHit.chances.clear();
        for (const QCheckBox* box : m_chances) {
            if (box->isChecked()) {
                view.oneHit.chances.push_back(box->objectName().toStdString());
            }
        }
    });
}

} // namespace yunque
