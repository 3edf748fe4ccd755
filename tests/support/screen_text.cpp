#include "tests/support/screen_text.h"

#include "app/widgets/charts/chart_card.h"
#include "app/widgets/guild/roster_table.h"
#include "app/widgets/rows/row_view.h"

#include <QComboBox>
#include <QLabel>

namespace yunque::test {
namespace {

void addRows(QStringList& lines, const QString& name, const QAbstractItemModel& model,
             const QModelIndex& parent = {}) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        QString line = name;
        for (int column = 0; column < model.columnCount(parent); ++column) {
            const QModelIndex index = model.index(row, column, parent);
            line += '|' + index.data().toString() + index.data(Qt::CheckStateRole).toString();
        }
        lines << line;
        if (const QModelIndex first = model.index(row, 0, parent); first.isValid()) {
            addRows(lines, name, model, first);
        }
    }
}

void addPlot(QStringList& lines, const Plot& plot) {
    lines << plot.title + plot.subtitle + plot.notice + QString::fromUtf8(plot.csv());
}

} // namespace

QStringList screenText(const QWidget& window) {
    // What is only pointed at or has just been refused is no part of the plan.
    const QStringList unkept{"refusal_text", "preview", "found_pieces"};
    QStringList lines;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const QString name = widget->objectName();
        if (!widget->isVisible() || widget->window() != &window || unkept.contains(name)) {
            continue;
        }
        if (const auto* label = qobject_cast<const QLabel*>(widget);
            label != nullptr && !label->text().isEmpty()) {
            lines << name + ": " + label->text();
        } else if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
            lines << name + ": " + box->currentText();
        } else if (const auto* roster = qobject_cast<const RosterTable*>(widget)) {
            addRows(lines, name, roster->members());
        } else if (qobject_cast<const RowView*>(widget) != nullptr || name == "heat_map") {
            addRows(lines, name, *static_cast<const QAbstractItemView*>(widget)->model());
        } else if (const auto* chart = qobject_cast<const ChartCard*>(widget)) {
            addPlot(lines, chart->plot());
        } else if (name == "stale_veil") {
            lines << name;
        }
    }
    lines.sort();
    return lines;
}

} // namespace yunque::test
