#include "app/models/advice/found_sets_models.h"

#include "app/text/goal_text.h"
#include "app/text/strings.h"
#include "core/edits/gear_edits.h"
#include "core/edits/outfit.h"
#include "core/model/find.h"

namespace yunque {
namespace {

std::vector<SetEntry> wornBy(const Character& character) {
    const GearSet* set = findGearSet(character);
    return set == nullptr ? std::vector<SetEntry>() : set->items;
}

std::vector<const Item*> itemsIn(const Character& character, const std::vector<SetEntry>& entries,
                                 const std::string& slot) {
    std::vector<const Item*> items;
    for (const SetEntry& entry : entries) {
        const Item* item = findBy(character.items, &Item::id, entry.item);
        if (item != nullptr && (entry.slot.empty() ? item->slot : entry.slot) == slot) {
            items.push_back(item);
        }
    }
    return items;
}

bool sameItems(const std::vector<SetEntry>& one, const std::vector<SetEntry>& other) {
    return std::ranges::is_permutation(one, other, {}, &SetEntry::item, &SetEntry::item);
}

} // namespace

FoundSetsModel::FoundSetsModel(Selection& selection, const Optimizer& optimizer)
    : PlanModel(selection), m_search(optimizer.search) {
    connect(&m_search, &Computation::stateChanged, this, [this] {
        m_chosen = chosen() == nullptr ? 0 : m_chosen;
        refresh();
        Q_EMIT chosenChanged();
    });
}

const FoundSet* FoundSetsModel::chosen() const {
    const Optimizer::Found* found = m_search.freshValue();
    return found != nullptr && m_chosen < found->result.sets.size() ? &found->result.sets[m_chosen]
                                                                    : nullptr;
}

std::vector<Cell> FoundSetsModel::headings() const {
    const Goal goal = m_search.input() == nullptr ? Goal::Damage : m_search.input()->goal.goal;
    return {{},
            {.text = GoalText::name(goal),
             .tip = GoalText::meaning(game(), goal, selection().isWholeFight()),
             .numeric = true},
            figureCell(tr("Over the worn set")),
            {.text = tr("Pieces that differ")},
            {}};
}

std::vector<Row> FoundSetsModel::rows() {
    if (character().items.empty()) {
        return {noticeRow("/empty", "bag", tr("Fill the bag first"),
                          tr("Add the items that you own under Build, Gear, Bag. Yunque then finds "
                             "the best set among them."))};
    }
    std::vector<Row> list;
    const Optimizer::Found* found = m_search.freshValue();
    if (found != nullptr && !found->result.sets.empty()) {
        list.push_back({"worn",
                        {{.text = tr("Worn"), .tone = Tone::Muted},
                         figureCell(GoalText::score(m_search.input()->goal.goal, found->wornScore),
                                    Tone::Muted)}});
    }
    for (std::size_t rank = 0; found != nullptr && rank < found->result.sets.size(); ++rank) {
        list.push_back(setRow(rank));
    }
    return list;
}

Row FoundSetsModel::setRow(std::size_t rank) {
    const FoundSet& found = m_search.value()->result.sets[rank];
    const double wornScore = m_search.value()->wornScore;
    const Goal goal = m_search.input()->goal.goal;
    const Character& owner = character();
    const std::vector<SetEntry> worn = wornBy(owner);

    QStringList differing;
    for (const SlotInfo& slot : game().slots) {
        if (!std::ranges::is_permutation(itemsIn(owner, worn, slot.id),
                                         itemsIn(owner, found.items, slot.id))) {
            differing << words().name("slot", slot.id);
        }
    }
    const auto save = [this, items = found.items,
                       name = tr("%1 no. %2").arg(GoalText::name(goal)).arg(rank + 1)] {
        return selection().edit(tr("add “%1”").arg(name), [&](Character& edited) {
            // The set's own bonuses and buffs counted in the search, so they go with it.
            GearSet set = edited.gearSets.empty() ? GearSet() : *findGearSet(edited);
            set.name = unusedName(name.toStdString(), edited.gearSets);
            set.items = items;
            edited.gearSets.push_back(std::move(set));
        });
    };
    const auto saved = std::ranges::find_if(
        owner.gearSets, [&](const GearSet& set) { return sameItems(set.items, found.items); });

    const double change = found.score - wornScore;
    Row row{QString::number(rank + 1),
            {{.text = QString::number(rank + 1), .bold = true},
             {.text = GoalText::score(goal, found.score), .bold = true, .numeric = true},
             figureCell(GoalText::share(goal, change, wornScore), toneOfGain(change)),
             {.text = differing.isEmpty() ? tr("none") : differing.join(", "),
              .tip = differing.join(", "),
              .tone = Tone::Muted},
             saved != owner.gearSets.end()
                 ? Cell{.text = qs(saved->name),
                        .tip = tr("It is the set “%1”.").arg(qs(saved->name)),
                        .icon = "check",
                        .tone = Tone::Good}
                 : buttonCell(tr("Save as a set"), "plus", save)}};
    row.highlighted = rank == m_chosen;
    row.select = [this, rank] {
        m_chosen = rank;
        refresh();
        Q_EMIT chosenChanged();
    };
    return row;
}

FoundPiecesModel::FoundPiecesModel(Selection& selection, const FoundSetsModel& sets,
                                   Advisor& advisor)
    : PlanModel(selection), m_sets(sets), m_advisor(advisor) {
    connect(&sets, &FoundSetsModel::chosenChanged, this, &RowModel::refresh);
}

std::vector<Cell> FoundPiecesModel::headings() const {
    return {{}, {.text = tr("Worn")}, {.text = tr("In the set chosen above")}};
}

std::vector<Row> FoundPiecesModel::rows() {
    const FoundSet* found = m_sets.chosen();
    const Character& owner = character();
    std::vector<Row> list;
    for (const SlotInfo& slot : game().slots) {
        std::vector<const Item*> worn = itemsIn(owner, wornBy(owner), slot.id);
        std::vector<const Item*> wanted =
            found == nullptr ? worn : itemsIn(owner, found->items, slot.id);
        const std::size_t places = std::max(worn.size(), wanted.size());
        worn.resize(places);
        wanted.resize(places);
        if (places == 2 && (worn[0] == wanted[1] || worn[1] == wanted[0])) {
            std::swap(wanted[0], wanted[1]);
        }

        for (std::size_t place = 0; place < places; ++place) {
            Cell piece{.text = found == nullptr ? QString() : tr("the same"), .tone = Tone::Muted};
            if (wanted[place] != worn[place]) {
                piece = itemCell(wanted[place]);
                piece.icon = "swap";
                piece.tone = Tone::Accent;
                piece.bold = true;
            }
            list.push_back({qs(slot.id) + '/' + QString::number(place),
                            {{.text = words().name("slot", slot.id),
                              .icon = iconFor("slot", slot.id),
                              .tone = Tone::Muted},
                             itemCell(worn[place]),
                             piece}});
            if (wanted[place] != nullptr && wanted[place] != worn[place]) {
                list.back().preview = [this, item = *wanted[place]] {
                    return m_advisor.showPreview(
                        tr("With %1 alone").arg(qs(titleOf(item))),
                        [&](Character& edited) { putOn(game(), edited, item.id); });
                };
            }
        }
    }
    return list;
}

Cell FoundPiecesModel::itemCell(const Item* item) const {
    if (item == nullptr) {
        return {.text = tr("empty"), .tone = Tone::Muted};
    }
    // A long summary is cut, so what counts in this matchup goes first.
    const std::vector<StatIndex> read = selection().statsRead(selection().editedSide());
    Item sorted = *item;
    std::ranges::stable_partition(sorted.bonuses, [&](const Line& line) {
        const std::optional<StatIndex> stat = game().findStat(line.stat);
        return stat && contains(read, *stat);
    });
    const QString summary = itemText().summary(sorted);
    return {.text = qs(titleOf(*item)), .detail = summary, .tip = summary};
}

} // namespace yunque
