#include "app/widgets/compare/compare_page.h"

#include "app/models/results/compare_models.h"
#include "app/text/strings.h"
#include "app/widgets/charts/sweep_row.h"
#include "app/widgets/compare/damage_map_view.h"
#include "app/widgets/look/choice_box.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"

namespace yunque {

ComparePage::ComparePage(Selection& selection, Comparison& comparison)
    : m_selection(selection), m_comparison(comparison) {
    QTabWidget* pictures = tabWidget("compare_tabs");
    addTab(pictures, new SweepRow(selection, comparison.charts, SweepRow::Arrangement::Even),
           tr("Charts"), tr("How the damage changes with one stat."));
    addTab(pictures, card(down({new DamageMapView(selection.document(), comparison)}), 6),
           tr("Map"), tr("Which hits harder at each resistance and defence."));
    QWidget* results =
        splitter("compare_charts", Qt::Vertical, {pictures, makeTable()}, {2900, 3800});
    setLayout(down({splitter("compare", Qt::Horizontal, {makeChooser(), results}, {2200, 9400})}));
}

QWidget* ComparePage::makeChooser() {
    auto* list =
        new RowView(new CandidatesModel(m_selection, m_comparison), tr("What to compare"), {});
    list->setObjectName("candidates");
    auto* side = new ChoiceBox("compare_side", tr("What is compared"), m_selection, [this] {
        return std::vector{sideChoice(Side::Attacker), sideChoice(Side::Target)};
    });
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    side->setMaximumWidth(QWIDGETSIZE_MAX);

    QLabel* hint = plainLabel(tr("Differences are from the first one ticked."), true);
    hint->setWordWrap(true);
    return card(down({side, list, hint}));
}

QWidget* ComparePage::makeTable() {
    auto* model = new CompareModel(m_selection.document(), m_comparison);
    auto* table = new RowView(model, tr("Comparison"), {});
    table->setObjectName("comparison");
    table->setHeaderHidden(false);

    // Five entrants fit the page; more scroll.
    connect(model, &QAbstractItemModel::modelReset, table, [model, table] {
        QList<double> widths(model->columnCount(), model->columnCount() <= 3   ? 18
                                                   : model->columnCount() <= 6 ? 0
                                                                               : 12);
        widths.front() = model->columnCount() == 1 ? 0 : model->columnCount() <= 3 ? 22 : 17;
        table->setWidths(widths);
        table->setHeaderHidden(model->columnCount() == 1);
    });
    QWidget* panel = card(down({table}), 6);
    shows(panel, {&m_comparison.entrants});
    return panel;
}

Choice ComparePage::sideChoice(Side side) const {
    const bool current = m_selection.view().compare.side == side;
    return {.text = (m_selection.isWholeFight() ? tr("Against %1")
                     : side == Side::Attacker   ? tr("Hitting %1")
                                                : tr("Being hit by %1"))
                        .arg(qs(m_selection.on(opposite(side)).name)),
            .pick =
                [this, side, current] {
                    return current ||
                           m_selection.changeView([&](View& view) { view.compare = {side}; });
                },
            .current = current};
}

} // namespace yunque
