#include "app/models/advice/worn_lines_model.h"

#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

WornLinesModel::WornLinesModel(Selection& selection, const Advisor& advisor)
    : PlanModel(selection), m_lines(advisor.lines) {
    connect(&m_lines, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Cell> WornLinesModel::headings() const {
    Cell worth = figureCell(tr("Gives"));
    worth.tip = tr("What you would lose without that line.");
    return {{.text = tr("Bonus")}, figureCell(tr("Value")), worth};
}

std::vector<Row> WornLinesModel::rows() {
    if (m_lines.value() == nullptr) {
        return {};
    }
    std::vector<Row> list;
    for (const LineWorth& worth : m_lines.value()->lines) {
        if (worth.line && (worth.loss != 0 || statInfo(worth.stat).effect != Effect::NotModelled)) {
            list.push_back(
                lineRow(*findBy(m_lines.input()->own().items, &Item::id, worth.itemId), worth));
        }
    }
    if (list.empty()) {
        return {noticeRow("/none", "armor", tr("No bonuses are worn yet"),
                          tr("Add your gear on the Build page to see which lines to reroll."))};
    }
    return {
        section("/lines", tr("The lines that you wear, the least useful first"), std::move(list))};
}

Row WornLinesModel::lineRow(const Item& item, const LineWorth& worth) const {
    const Line& line = item.bonuses.at(*worth.line);
    Cell name = label("stat", line.stat);
    name.text = line.source.empty() ? name.text : words().name("source", line.source);
    name.detail = qs(titleOf(item));
    name.icon = iconFor("slot", item.slot);
    name.iconTone = Tone::Muted;
    return {.key = qs(item.id) + '/' + QString::number(*worth.line),
            .cells = {name, figureCell(formatPart(statInfo(line.stat), line.value), Tone::Muted),
                      figureCell(GoalText::share(m_lines.input()->goal, worth.loss,
                                                 m_lines.value()->score),
                                 worth.loss > 0 ? Tone::Normal : Tone::Warning)},
            .select = [this, id = item.id] { selection().selectItem(id); }};
}

} // namespace yunque
