#include "app/widgets/compare/compare_page.h"

#include "app/models/results/compare_models.h"
#include "app/text/strings.h"
#include "app/widgets/charts/sweep_row.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/shown_watch.h"
#include "app/widgets/rows/row_view.h"

namespace yunque {

ComparePage::ComparePage(Planner& planner)
    : m_planner(planner), m_side(comboBox("compare_side", tr("What is compared"))) {
    QWidget* results =
        splitter("compare_charts", Qt::Vertical,
                 {new SweepRow(planner, planner.comparison.sweeps()), makeTable()}, {2700, 4000});
    setLayout(down({splitter("compare", Qt::Horizontal, {makeChooser(), results}, {2200, 9400})}));

    new ShownWatch(this, [&planner](bool shown) { planner.comparison.setActive(shown); });
    connect(&planner.comparison, &Comparison::candidatesChanged, this, &ComparePage::showSides);
    connect(m_side, &QComboBox::activated, this, [this](int index) {
        m_planner.comparison.setSide(index == 0 ? Side::Attacker : Side::Target);
    });
}

QWidget* ComparePage::makeChooser() {
    auto* list =
        new RowView(new CandidatesModel(m_planner.comparison, this), tr("What to compare"), {});
    list->setObjectName("candidates");
    m_side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_side->setMaximumWidth(QWIDGETSIZE_MAX);

    QLabel* hint = plainLabel(tr("Differences are from the first one ticked."), true);
    hint->setWordWrap(true);
    return card(down({m_side, list, hint}));
}

QWidget* ComparePage::makeTable() {
    auto* model = new CompareModel(m_planner, this);
    auto* table = new RowView(model, tr("Comparison"), {});
    table->setObjectName("comparison");
    table->setHeaderHidden(false);

    // Up to four entrants fit the page; more scroll.
    connect(model, &QAbstractItemModel::modelReset, table, [model, table] {
        const bool few = model->columnCount() <= 6;
        QList<double> widths{few ? 19.0 : 17.0, few ? 10.0 : 7.5};
        while (widths.size() < model->columnCount()) {
            widths << (few ? 10 : 7.5) << (few ? 13 : 9.5);
        }
        if (few) {
            widths[model->columnCount() - 1] = 0;
        }
        table->setWidths(widths);
        table->setHeaderHidden(model->columnCount() == 1);
    });
    return card(down({table}), 6);
}

void ComparePage::showSides() {
    const MatchupRequest& request = m_planner.selection.request();
    showChoices(m_side,
                {{"attacker", tr("Hitting %1").arg(qs(request.target))},
                 {"target", tr("Being hit by %1").arg(qs(request.attacker))}},
                qs(idOf(m_planner.comparison.side())));
}

} // namespace yunque
