#include "app/models/advice/combo_model.h"

#include "app/models/plan_choices.h"
#include "app/text/numbers.h"

namespace yunque {
namespace {

constexpr int mostTimes = 50;

} // namespace

ComboModel::ComboModel(Planner& planner, QObject* parent) : PlanModel(planner, parent) {
    connect(&planner.selection, &Selection::changed, this, &ComboModel::start);
    connect(&planner.document, &Document::aboutToReset, this, [this] { m_entries.clear(); });
}

void ComboModel::setActive(bool active) {
    m_active = active;
    start();
}

std::vector<Cell> ComboModel::headings() const {
    return {{.text = tr("Attack")}, figureCell(tr("Times")), figureCell(tr("Mean, each")), {}};
}

std::vector<Row> ComboModel::rows() {
    std::vector<Row> list;
    list.reserve(entries().size() + 1);
    for (std::size_t index = 0; index < entries().size(); ++index) {
        list.push_back(entryRow(index));
    }
    const auto choices = [this] {
        return attackChoices(planner(), *planner().selection.resolved().matchup.attacker.build);
    };
    list.push_back(addRow("add", tr("Add a skill or a hit"), choices, [this](const QString& id) {
        entries().push_back({id.toStdString()});
        start();
        return true;
    }));
    return list;
}

std::vector<ComboModel::Entry>& ComboModel::entries() {
    const Matchup& matchup = planner().selection.resolved().matchup;
    const Character& attacker = matchup.attacker.character();
    std::vector<Entry>& list =
        m_entries.try_emplace(attacker.name, std::vector<Entry>{{matchup.attack}}).first->second;
    std::erase_if(list,
                  [&](const Entry& entry) { return !hasAttack(game(), attacker, entry.attack); });
    return list;
}

Row ComboModel::entryRow(std::size_t index) {
    const Entry& entry = entries()[index];
    const auto setTimes = [this, index](const QString& typed) {
        const std::optional<double> times = parseWhole(typed);
        if (!times || *times < 1 || *times > mostTimes) {
            planner().document.refuse(
                tr("An attack can be repeated from 1 to %1 times.").arg(mostTimes));
            return false;
        }
        entries().at(index).times = static_cast<int>(*times);
        start();
        return true;
    };
    const auto remove = [this, index] {
        entries().erase(entries().begin() + static_cast<std::ptrdiff_t>(index));
        start();
        return true;
    };
    const Cell name = label("attack", entry.attack);
    const QString times = QString::number(entry.times);
    return {QString::number(index),
            {name, settledNumberCell(times, times, setTimes),
             figureCell(entry.mean ? formatNumber(*entry.mean) : QString()),
             removeCell(tr("Remove %1").arg(name.text), remove)}};
}

void ComboModel::start() {
    m_job.cancel();
    if (!m_active) {
        return;
    }
    std::vector<ResolvedMatchup> matchups;
    MatchupRequest request = planner().selection.request();
    for (const Entry& entry : entries()) {
        request.attack = entry.attack;
        matchups.insert(matchups.end(), entry.times,
                        resolveMatchup(planner().document.plan(), request));
    }
    refresh();
    if (matchups.empty()) {
        m_combo.reset();
        Q_EMIT comboChanged();
        return;
    }
    m_job.start([matchups](const Cancelled& cancelled) { return comboOf(matchups, cancelled); },
                [this](Result<Combo> combo) {
                    std::size_t cast = 0;
                    for (Entry& entry : entries()) {
                        entry.mean =
                            combo ? std::optional(combo->casts.at(cast).mean) : std::nullopt;
                        cast += entry.times;
                    }
                    m_combo = std::move(combo);
                    refresh();
                    Q_EMIT comboChanged();
                });
}

} // namespace yunque
