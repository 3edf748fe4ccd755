#include "app/models/advice/options_model.h"

#include "app/models/cells.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"

namespace yunque {

std::vector<Row> OptionsModel::valueRows(Values values) const {
    View asked = selection().view();
    std::vector<Row> list;
    for (const auto& [id, least] : values(asked)) {
        const StatInfo stat = statInfo(id);
        const auto apply = [this, stat, values](const QString& typed) {
            const std::optional<double> value = parseStat(stat, typed);
            return value
                       ? selection().changeView([&](View& view) { values(view)[stat.id] = *value; })
                       : refuse(tr("%1: “%2” is not a whole number.")
                                    .arg(words().stat(stat.id), typed));
        };
        const auto remove = [this, stat, values] {
            return selection().changeView([&](View& view) { values(view).erase(stat.id); });
        };
        list.push_back(
            {"least/" + qs(id),
             {label("stat", id),
              settledNumberCell(formatStat(stat, least), editableStat(stat, least), apply),
              removeCell(tr("Remove %1").arg(words().stat(id)), remove)}});
    }
    return list;
}

bool OptionsModel::addValue(Values values, const std::string& stat, double value) {
    selection().changeView([&](View& view) { values(view).try_emplace(stat, value); });
    Q_EMIT editSuggested("least/" + qs(stat), 1);
    return true;
}

std::vector<Row> OptionsModel::minimumRows(Values values) {
    const auto choices = [this, values] {
        std::vector<std::string> derived;
        for (const StatInfo& stat : game().stats) {
            if (stat.role == StatRole::Derived) {
                derived.push_back(stat.id);
            }
        }
        return bonusChoices(derived, [this, values](const std::string& stat) {
            return addValue(values, stat, sheet().fighter.totals[game().indexOf(stat)]);
        });
    };
    std::vector<Row> list = valueRows(values);
    list.push_back(addRow("least/add", tr("Add a minimum"), choices));
    return list;
}

} // namespace yunque
