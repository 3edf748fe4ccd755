#include "app/widgets/build/steps_tab.h"

#include "app/models/results/hit_models.h"
#include "app/text/hit_text.h"
#include "app/text/strings.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/rows/row_view.h"
#include "core/model/find.h"

#include <QCheckBox>

namespace yunque {

StepsTab::StepsTab(Planner& planner)
    : m_planner(planner), m_roll(comboBox("step_roll", tr("The roll that the steps follow"))),
      m_chanceBar(holding(across({}))), m_note(plainLabel({}, true)) {
    for (const Roll roll : {Roll::Min, Roll::Mid, Roll::Max}) {
        m_roll->addItem(HitText::roll(roll), static_cast<int>(roll));
    }
    connect(m_roll, &QComboBox::activated, this, &StepsTab::choosePath);

    auto* model = new StepsModel(planner, this);
    auto* view = new RowView(model, tr("Steps"), {17, 0, 6.5, 6.8});
    view->setObjectName("steps");
    view->setHeaderHidden(false);

    auto* idle = new QCheckBox(tr("Steps that change nothing"));
    connect(idle, &QCheckBox::toggled, model, &StepsModel::showIdleSteps);

    m_note->setIndent(6);
    m_note->setWordWrap(true);
    m_note->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setLayout(down({card(down({holding(across({m_roll, m_chanceBar, nullptr})), view,
                               holding(across({m_note, idle}))}))}));

    connect(&planner.results, &Results::figuresChanged, this, &StepsTab::follow);
    follow();
}

void StepsTab::follow() {
    const Results::Figures* figures = m_planner.results.figures();
    if (figures == nullptr) {
        return;
    }
    m_note->setText(m_planner.words().name("hint", "rounding"));

    const Path& path = m_planner.results.path();
    const Roll fixed = figures->resolved.matchup.roll;
    m_roll->setEnabled(fixed == Roll::All);
    m_roll->setCurrentIndex(
        m_roll->findData(static_cast<int>(fixed == Roll::All ? path.roll : fixed)));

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
        auto* box = new QCheckBox(capitalized(m_planner.words().name("chance", id.toStdString())));
        box->setObjectName(id);
        box->setToolTip(plainTip(m_planner.words().tip("chance", id.toStdString())));
        connect(box, &QCheckBox::clicked, this, &StepsTab::choosePath);
        m_chanceBar->layout()->addWidget(box);
        m_chances << box;
    }
}

void StepsTab::choosePath() {
    Path path{static_cast<Roll>(m_roll->currentData().toInt())};
    for (const QCheckBox* box : m_chances) {
        if (box->isChecked()) {
            path.chances.push_back(box->objectName().toStdString());
        }
    }
    m_planner.results.setPath(path);
}

} // namespace yunque
