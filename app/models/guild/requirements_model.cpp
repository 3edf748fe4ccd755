#include "app/models/guild/requirements_model.h"

#include "app/io/roster/cells/cell_numbers.h"
#include "app/models/cells.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

RequirementsModel::RequirementsModel(Selection& selection, const Guild& guild)
    : m_document(selection.document()), m_guild(guild) {
    connect(&selection, &Selection::changed, this, &RowModel::refresh);
}

std::vector<Cell> RequirementsModel::headings() const {
    return {{.text = tr("Requirement")}, {.text = tr("For")}, figureCell(tr("At least")), {}};
}

std::vector<Row> RequirementsModel::rows() {
    std::vector<Row> list(m_document.plan().guild.requirements.size());
    for (std::size_t place = 0; place < list.size(); ++place) {
        list[place] = requirementRow(place);
    }
    list.push_back(addRow("/add", tr("Add a minimum"), [this] { return figureChoices(); }));
    return list;
}

Row RequirementsModel::requirementRow(std::size_t place) {
    const Requirement& requirement = m_document.plan().guild.requirements[place];
    const GuildWords words(m_document.game(), m_document.words());
    const StatInfo stat = m_document.game().statOrPlain(requirement.stat);
    const auto setLeast = [this, place, stat](const QString& text) {
        const auto whole = CellNumbers::whole({text});
        const bool isWhole = stat.unit == Unit::Flat && whole;
        const std::optional<double> least = isWhole ? *whole : parseStat(stat, text);
        if (!least || std::abs(*least) > stat.largest()) {
            m_document.refuse(tr("“%1” cannot be a minimum. Type a number.").arg(text));
            return false;
        }
        return change([&](std::vector<Requirement>& all) { all.at(place).least = *least; });
    };
    const auto remove = [this, place] {
        return change([&](std::vector<Requirement>& all) {
            all.erase(all.begin() + static_cast<std::ptrdiff_t>(place));
        });
    };
    return {QString::number(place),
            {{.text = words.figureName(requirement.stat), .wraps = true},
             {.text = requirement.classId.empty()
                          ? tr("everyone")
                          : m_document.words().name("class", requirement.classId),
              .editor = Cell::Pick{[this, place] { return classChoices(place); }}},
             settledNumberCell(formatStat(stat, requirement.least),
                               editableStat(stat, requirement.least), setLeast),
             removeCell(tr("Remove this requirement"), remove)}};
}

std::vector<Choice> RequirementsModel::classChoices(std::size_t place) {
    const auto choice = [this, place](const QString& name, const std::string& id) {
        return Choice{name, [this, place, id] {
                          return change(
                              [&](std::vector<Requirement>& all) { all.at(place).classId = id; });
                      }};
    };
    std::vector choices{choice(tr("everyone"), {})};
    for (const ClassInfo& info : m_document.game().classes) {
        if (!info.foe) {
            choices.push_back(choice(m_document.words().name("class", info.id), info.id));
        }
    }
    return choices;
}

std::vector<Choice> RequirementsModel::figureChoices() {
    const GameInfo& game = m_document.game();
    struct Given {
        std::string stat;
        std::vector<double> values;
    };
    std::vector<Given> all(game.stats.size() + 1, {levelRequirement});
    for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
        all[stat + 1].stat = game.stats[stat].id;
    }
    const GuildScope scope = m_guild.answers.scope();
    for (const Character* member : scope.membersOf(scope.ours())) {
        all.front().values.push_back(member->level);
        const GivenFigures figures(m_document.rules(), *member);
        for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
            if (figures.isKnown(stat) && !figures.isFilledIn(stat)) {
                all[stat + 1].values.push_back(figures.total(stat));
            }
        }
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const Given& one) { return one.values.size(); });

    const GuildWords words(game, m_document.words());
    std::vector<Choice> choices;
    choices.reserve(all.size());
    for (const Given& one : all) {
        choices.push_back(
            {.text = words.figureName(one.stat),
             .pick = [this, one] { return add(one.stat, one.values); },
             .note = one.values.empty() ? QString() : tr("given by %1").arg(one.values.size()),
             .keywords = m_document.words().keywords("stat", one.stat)});
    }
    return choices;
}

/// It starts at the members' median, so that there is an answer to see at once.
bool RequirementsModel::add(const std::string& stat, std::vector<double> given) {
    std::ranges::sort(given);
    const QString key = QString::number(m_document.plan().guild.requirements.size());
    change([&](std::vector<Requirement>& all) {
        all.push_back({stat, {}, given.empty() ? 0 : given[given.size() / 2]});
    });
    Q_EMIT editSuggested(key, Least);
    return true;
}

bool RequirementsModel::change(const std::function<void(std::vector<Requirement>&)>& edit) {
    return m_document.editRecords(tr("change the requirements"),
                                  [&](GuildRecords& records) { edit(records.requirements); });
}

} // namespace yunque
