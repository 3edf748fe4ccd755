#include "core/edits/item_versions.h"

#include "core/edits/gear_edits.h"

#include <cstddef>

namespace yunque {
namespace {

bool setHolds(const GearSet* set, const std::string& itemId) {
    return set != nullptr && findBy(set->items, &SetEntry::item, itemId) != nullptr;
}

bool differsBeyondName(Item one, const Item& other) {
    one.name = other.name;
    return one != other;
}

std::string_view withoutUpgrade(std::string_view name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    if (last == std::string_view::npos || name[last] != '+') {
        return name;
    }
    name = name.substr(0, last);
    return name.substr(0, name.find_last_not_of(' ') + 1);
}

/// Its place among the set's items; nothing if the set holds the item itself, or no version of it.
std::optional<std::size_t> otherVersionIn(const GearSet& set, const Character& character,
                                          const std::string& itemId) {
    const Item* item = findBy(character.items, &Item::id, itemId);
    if (item == nullptr || setHolds(&set, itemId)) {
        return std::nullopt;
    }
    for (std::size_t at = 0; at < set.items.size(); ++at) {
        // What is worn beside it, as a second ring, is another item.
        const Item* other = findBy(character.items, &Item::id, set.items[at].item);
        if (other == nullptr || other->slot != item->slot ||
            (setHolds(findGearSet(character), itemId) &&
             setHolds(findGearSet(character), other->id))) {
            continue;
        }
        if ((!item->catalogId.empty() && other->catalogId == item->catalogId) ||
            (!item->name.empty() && withoutUpgrade(other->name) == withoutUpgrade(item->name))) {
            return at;
        }
    }
    return std::nullopt;
}

} // namespace

void keepToWornSet(const Character& before, Character& after) {
    const GearSet* worn = findGearSet(after);
    for (const SetEntry& entry : worn == nullptr ? std::vector<SetEntry>() : worn->items) {
        const Item* old = findBy(before.items, &Item::id, entry.item);
        const Item* now = findBy(after.items, &Item::id, entry.item);
        const std::vector<std::string> sharing = setsSharing(after, entry.item);
        if (old == nullptr || now == nullptr || sharing.empty() || !differsBeyondName(*old, *now)) {
            continue;
        }

        const std::string id = addItem(after, *old);
        if (before.filledIn.items.contains(entry.item)) {
            after.filledIn.items.insert(id);
        }
        for (const std::string& name : sharing) {
            findBy(findGearSet(after, name)->items, &SetEntry::item, entry.item)->item = id;
        }
    }
}

std::vector<std::string> setsWithOtherVersion(const Character& character,
                                              const std::string& itemId) {
    std::vector<std::string> names;
    for (const GearSet& set : character.gearSets) {
        if (otherVersionIn(set, character, itemId)) {
            names.push_back(set.name);
        }
    }
    return names;
}

void carryToEverySet(Character& character, const std::string& itemId) {
    std::set<std::string> replaced;
    for (GearSet& set : character.gearSets) {
        if (const std::optional<std::size_t> at = otherVersionIn(set, character, itemId)) {
            replaced.insert(std::exchange(set.items[*at].item, itemId));
        }
    }
    for (const std::string& id : replaced) {
        const auto holdsIt = [&](const GearSet& set) { return setHolds(&set, id); };
        if (std::ranges::none_of(character.gearSets, holdsIt)) {
            removeItem(character, id);
        }
    }
}

} // namespace yunque
