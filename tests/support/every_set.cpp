#include "core/model/find.h"
#include "core/sheets/build.h"
#include "core/sheets/make_sheet.h"
#include "tests/support/bags.h"

#include <cmath>
#include <set>

namespace yunque::test {
namespace {

using Visit = std::function<bool(const std::vector<SetEntry>&)>;

/// Tries each item and none in every place, and keeps what obeys the rules.
std::vector<Item> inOrderOfTies(const SearchRequest& request) {
    const GearSet* set = findGearSet(request.character, request.set);
    std::vector<Item> items;
    for (const bool worn : {true, false}) {
        for (const Item& item : request.character.items) {
            if ((set != nullptr && findBy(set->items, &SetEntry::item, item.id) != nullptr) ==
                worn) {
                items.push_back(item);
            }
        }
    }
    return items;
}

class Enumeration {
public:
    Enumeration(const SearchRequest& request, const Visit& visit)
        : m_request(request), m_visit(visit), m_game(request.objective.rules->info()),
          m_locked(makeBuild(m_game, request.character, request.set).worn) {
        std::erase_if(m_locked, [&](const WornItem& worn) { return !isLocked(worn.slot); });
        for (const SlotInfo& slot : m_game.slots) {
            m_places.insert(m_places.end(), slot.count, slot.id);
        }
        m_options.resize(m_places.size());
        for (std::size_t place = 0; place < m_places.size(); ++place) {
            for (const Item& item : m_bag) {
                if (mayWear(item, m_places[place])) {
                    m_options[place].push_back(&item);
                }
            }
        }
    }

    bool extend() {
        const std::size_t place = m_worn.size();
        if (place == m_places.size()) {
            return !isComplete() || m_visit(entries());
        }
        const bool second = place > 0 && m_places[place - 1] == m_places[place];
        for (const Item* item : m_options[place]) {
            const bool inOrder = !second || (m_worn.back() != nullptr && m_worn.back() < item);
            if (inOrder && !contains(m_worn, item) && !extendWith(item)) {
                return false;
            }
        }
        return extendWith(nullptr);
    }

private:
    bool isLocked(const std::string& slot) const { return contains(m_request.lockedSlots, slot); }

    bool suitsClass(const Item& item) const {
        const ClassInfo& own = *findBy(m_game.classes, &ClassInfo::id, m_request.character.classId);
        return own.skips != item.slot && (item.slot != "weapon" || own.itemTypes.empty() ||
                                          contains(own.itemTypes, item.type));
    }

    bool suitsAttack(const Item& item) const {
        const Objective& objective = m_request.objective;
        if (objective.byWholeFights()) {
            return true;
        }
        const auto& needs =
            findBy(m_game.attacks, &AttackInfo::id, objective.rivals[0].dealt.attack)->needs;
        const auto arms = [&](const Item& one) {
            return suitsClass(one) && contains(needs, one.type);
        };
        return objective.goal == Goal::Survival || item.slot != "weapon" || arms(item) ||
               std::ranges::none_of(m_request.character.items, arms);
    }

    bool mayWear(const Item& item, const std::string& slot) const {
        for (const WornItem& worn : m_locked) {
            if (worn.item.id == item.id) {
                return worn.slot == slot;
            }
            if (contains(item.blocks, worn.slot)) {
                return false;
            }
        }
        return !isLocked(slot) && fitsSlot(item, slot) && suitsClass(item) && suitsAttack(item);
    }

    bool extendWith(const Item* item) {
        m_worn.push_back(item);
        const bool more = extend();
        m_worn.pop_back();
        return more;
    }

    bool isComplete() const {
        const auto isFree = [&](const Item* item) { return !contains(m_worn, item); };
        for (std::size_t place = 0; place < m_places.size(); ++place) {
            const bool blocked = std::ranges::any_of(m_worn, [&](const Item* item) {
                return item != nullptr && item != m_worn[place] &&
                       contains(item->blocks, m_places[place]);
            });
            if (m_worn[place] != nullptr
                    ? blocked
                    : !blocked && std::ranges::any_of(m_options[place], isFree)) {
                return false;
            }
        }
        return true;
    }

    std::vector<SetEntry> entries() const {
        std::vector<SetEntry> entries;
        for (std::size_t place = 0; place < m_places.size(); ++place) {
            if (const Item* item = m_worn[place]) {
                entries.push_back({item->id, item->slot == m_places[place] ? "" : m_places[place]});
            }
        }
        return entries;
    }

    const SearchRequest& m_request;
    const Visit& m_visit;
    const GameInfo& m_game;
    std::vector<Item> m_bag = inOrderOfTies(m_request);
    std::vector<WornItem> m_locked;
    std::vector<std::string> m_places;
    std::vector<std::vector<const Item*>> m_options;
    std::vector<const Item*> m_worn;
};

} // namespace

Fighter dressedIn(const SearchRequest& request, const std::vector<SetEntry>& items) {
    const GearSet* kept = findGearSet(request.character, request.set);
    GearSet set = kept == nullptr ? GearSet{.name = "found"} : *kept;
    set.items = items;
    Character character = request.character;
    character.gearSets = {set};
    return makeSheet(*request.objective.rules, character, set.name).fighter;
}

void forEachSet(const SearchRequest& request, const Visit& visit) {
    Enumeration(request, visit).extend();
}

std::vector<FoundSet> rankEverySet(const SearchRequest& request) {
    const GameInfo& game = request.objective.rules->info();
    std::vector<FoundSet> sets;
    forEachSet(request, [&](const std::vector<SetEntry>& items) {
        const Fighter own = dressedIn(request, items);
        if (std::ranges::all_of(request.atLeast, [&](const auto& minimum) {
                return own.totals[game.indexOf(minimum.first)] >= minimum.second - 1e-9;
            })) {
            sets.push_back({request.objective.score(own), items});
        }
        return true;
    });
    std::ranges::stable_sort(sets, [](const FoundSet& a, const FoundSet& b) {
        return a.score > b.score + 1e-12 * std::abs(b.score);
    });

    std::vector<FoundSet> distinct;
    std::set<std::set<std::string>> seen;
    for (const FoundSet& set : sets) {
        std::set<std::string> ids;
        for (const SetEntry& entry : set.items) {
            ids.insert(entry.item);
        }
        if (seen.insert(ids).second) {
            distinct.push_back(set);
        }
    }
    return distinct;
}

} // namespace yunque::test
