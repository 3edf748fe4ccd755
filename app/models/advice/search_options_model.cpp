#include "app/models/advice/search_options_model.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {
namespace {

constexpr int mostShown = 100;

} // namespace

SearchOptionsModel::SearchOptionsModel(Planner& planner, QObject* parent)
    : PlanModel(planner, parent) {
    connect(&planner.optimizer, &Optimizer::optionsChanged, this, &RowModel::refresh);
}

std::vector<Row> SearchOptionsModel::rows() {
    std::vector<Row> list{topRow(),
                          section("/minimums", tr("It must have at least"), minimumRows())};
    if (std::vector<Row> locks = lockRows(); !locks.empty()) {
        list.push_back(section("/locks", tr("Keep what is worn in"), std::move(locks)));
    }
    if (std::vector<Row> rivals = rivalRows(); !rivals.empty()) {
        list.push_back(section("/rivals", tr("Also against (the mean counts)"), std::move(rivals)));
    }
    return list;
}

bool SearchOptionsModel::set(const std::function<void(SearchOptions&)>& edit) const {
    SearchOptions options = planner().optimizer.options();
    edit(options);
    planner().optimizer.setOptions(std::move(options));
    return true;
}

Cell SearchOptionsModel::tick(const QString& text, std::vector<std::string> SearchOptions::* list,
                              const std::string& id) const {
    const auto apply = [this, list, id](const QString& on) {
        return set([&](SearchOptions& options) {
            std::erase(options.*list, id);
            if (on == "true") {
                (options.*list).push_back(id);
            }
        });
    };
    return {.text = text,
            .tip = text,
            .editor = Cell::Editor::Check,
            .checked = contains(planner().optimizer.options().*list, id),
            .apply = apply};
}

Row SearchOptionsModel::topRow() const {
    const auto apply = [this](const QString& typed) {
        const std::optional<double> top = parseWhole(typed);
        if (!top || *top < 1 || *top > mostShown) {
            planner().document.refuse(tr("From 1 to %1 sets can be listed.").arg(mostShown));
            return false;
        }
        return set([&](SearchOptions& options) { options.top = static_cast<int>(*top); });
    };
    const QString top = QString::number(planner().optimizer.options().top);
    return {"top", {{.text = tr("Sets to list")}, settledNumberCell(top, top, apply)}};
}

std::vector<Row> SearchOptionsModel::minimumRows() {
    std::vector<Row> list;
    for (const auto& [id, least] : planner().optimizer.options().atLeast) {
        const StatInfo stat = game().stat(id);
        const auto apply = [this, stat](const QString& typed) {
            const std::optional<double> value = parseStat(stat, typed);
            if (!value) {
                planner().document.refuse(
                    tr("%1: “%2” is not a whole number.").arg(words().stat(stat.id), typed));
            }
            return value && set([&](SearchOptions& options) { options.atLeast[stat.id] = *value; });
        };
        const auto remove = [this, stat] {
            return set([&](SearchOptions& options) { options.atLeast.erase(stat.id); });
        };
        list.push_back(
            {"least/" + qs(id),
             {label("stat", id),
              settledNumberCell(formatStat(stat, least), editableStat(stat, least), apply),
              removeCell(tr("Remove %1").arg(words().stat(id)), remove)}});
    }

    const auto choices = [this] {
        std::vector<std::string> derived;
        for (const StatInfo& stat : game().stats) {
            if (stat.role == StatRole::Derived) {
                derived.push_back(stat.id);
            }
        }
        return bonusChoices(derived);
    };
    list.push_back(addRow("least/add", tr("Add a minimum"), choices, [this](const QString& id) {
        const std::string stat = id.toStdString();
        set([&](SearchOptions& options) {
            options.atLeast.try_emplace(stat, sheet().fighter.totals[game().indexOf(stat)]);
        });
        Q_EMIT editSuggested("least/" + id, 1);
        return true;
    }));
    return list;
}

std::vector<Row> SearchOptionsModel::lockRows() const {
    std::vector<Row> list;
    for (const SlotInfo& slot : game().slots) {
        const auto fits = [&](const Item& item) {
            return item.slot == slot.id || contains(item.fits, slot.id);
        };
        if (std::ranges::any_of(character().items, fits)) {
            list.push_back(
                {"lock/" + qs(slot.id),
                 {tick(words().name("slot", slot.id), &SearchOptions::lockedSlots, slot.id)}});
        }
    }
    return list;
}

std::vector<Row> SearchOptionsModel::rivalRows() const {
    const MatchupRequest request = planner().advisor.request();
    std::vector<Row> list;
    for (const Character& other : planner().document.plan().characters) {
        if (other.name != request.attacker && other.name != request.target) {
            list.push_back({"rival/" + qs(other.name),
                            {tick(qs(other.name), &SearchOptions::otherRivals, other.name)}});
        }
    }
    return list;
}

} // namespace yunque
