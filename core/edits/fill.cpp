#include "core/edits/fill.h"

#include "core/edits/filling.h"
#include "core/edits/gear_edits.h"

namespace yunque {
namespace {

/// Whether its bonuses come from items, as opposed to being known as totals.
bool isDressed(const Character& character) {
    return std::ranges::any_of(dressedIn(character).items, [&](const Item& item) {
        return findGearSet(character) != nullptr &&
               (item.slot != weaponSlot || !item.bonuses.empty());
    });
}

Character refilled(const Typical& typical, const Character& character, const Omissions& omitted) {
    if (isMonster(typical.rules().info(), character)) {
        return character;
    }
    Character filled = Filling(typical, character, omitted).finish(isDressed(character));

    // Another set that held an assumed item gets what has taken its place.
    for (const GearSet& set : character.gearSets) {
        if (&set != findGearSet(character)) {
            std::vector<SetEntry>& entries = findGearSet(filled, set.name)->items;
            entries = set.items;
            std::erase_if(entries, [&](const SetEntry& entry) {
                return findBy(filled.items, &Item::id, entry.item) == nullptr;
            });
        }
    }
    return filled;
}

/// Adds what `one` has and `other` lacks.
void addLacking(Omissions& lacking, const Character& one, const Character& other) {
    for (const Item& item : one.items) {
        if (wornIn(one, item.slot) == &item && wornIn(other, item.slot) == nullptr) {
            lacking.slots.insert(item.slot);
        }
    }
    for (const auto& [skill, level] : one.skills) {
        if (!other.skills.contains(skill)) {
            lacking.skills.insert(skill);
        }
    }
    for (const Buff& buff : one.buffs) {
        if (findBy(other.buffs, &Buff::id, buff.id) == nullptr) {
            lacking.buffs.insert(buff.id);
        }
    }
    for (const auto& [id, member] : fillableTraits) {
        if (!(one.*member).empty() && (other.*member).empty() && member != &Character::branch) {
            lacking.traits.insert(id);
        }
    }
}

bool isSomeoneElse(const Character& before, const Character& after) {
    return before.classId != after.classId || before.level != after.level ||
           std::ranges::any_of(fillableTraits, [&](const Trait& trait) {
               return before.*trait.member != after.*trait.member;
           });
}

std::vector<Item> ownGear(const Character& character) {
    std::vector<Item> items = dressedIn(character).items;
    std::erase_if(items,
                  [&](const Item& item) { return character.filledIn.items.contains(item.id); });
    return items;
}

template <class Thing>
bool hasChanged(const std::vector<Thing>& before, const std::vector<Thing>& after,
                const std::string& id) {
    const Thing* old = findBy(before, &Thing::id, id);
    const Thing* now = findBy(after, &Thing::id, id);
    return now == nullptr || (old != nullptr && *old != *now);
}

/// Unmarks the items, skills, buffs and traits that the edit has changed.
void adoptChanged(const Character& before, Character& after) {
    FilledIn& marks = after.filledIn;
    for (const std::string& id : std::set(marks.items)) {
        const bool isWorn = std::ranges::any_of(after.gearSets, [&](const GearSet& set) {
            return findBy(set.items, &SetEntry::item, id) != nullptr;
        });
        if (!isWorn) {
            removeItem(after, id);
        }
    }
    std::erase_if(marks.items,
                  [&](const auto& id) { return hasChanged(before.items, after.items, id); });
    std::erase_if(marks.buffs,
                  [&](const auto& id) { return hasChanged(before.buffs, after.buffs, id); });
    std::erase_if(marks.skills, [&](const auto& id) {
        return !after.skills.contains(id) ||
               (before.skills.contains(id) && before.skills.at(id) != after.skills.at(id));
    });
    for (const auto& [id, member] : fillableTraits) {
        if (!(before.*member).empty() && before.*member != after.*member) {
            marks.traits.erase(id);
        }
    }
}

} // namespace

void fill(const Typical& typical, Character& character, const Omissions& omitted) {
    Character filled = refilled(typical, character, omitted);
    if (filled.filledIn != character.filledIn) {
        character = std::move(filled);
    }
}

bool wouldFill(const Typical& typical, const Character& character) {
    return refilled(typical, character, {}).filledIn != character.filledIn;
}

void dressAsTypical(const Typical& typical, Character& character) {
    character = Filling(typical, character, {}).finish(true);
}

void settle(const Typical& typical, const Character& before, Character& after) {
    if (before.filledIn.empty() || after.filledIn.empty()) {
        return;
    }
    // An edit that filled the character in has changed assumed figures without giving any.
    const bool wearsMore = std::ranges::any_of(dressedIn(after).items, [&](const Item& item) {
        return after.filledIn.items.contains(item.id) && !before.filledIn.items.contains(item.id);
    });
    if (wearsMore || !std::ranges::includes(before.filledIn.stats, after.filledIn.stats)) {
        return;
    }
    adoptChanged(before, after);

    const bool someoneElse = isSomeoneElse(before, after);
    bool refills = someoneElse || ownGear(before) != ownGear(after) ||
                   before.filledIn.items != after.filledIn.items;
    const GearSet* setBefore = findGearSet(before);
    const GearSet* setAfter = findGearSet(after);
    if (setBefore != nullptr && setAfter != nullptr && setBefore->name != setAfter->name) {
        return; // another set says nothing of this one's figures
    }
    for (const StatInfo& stat : typical.rules().info().stats) {
        const std::vector<double> parts = typedParts(after, stat.id);
        if (parts == typedParts(before, stat.id)) {
            continue;
        }
        if (parts.empty()) {
            refills = true;
        } else if (!someoneElse) {
            after.filledIn.stats.erase(stat.id);
        }
    }

    if (refills) {
        Omissions omitted;
        addLacking(omitted, refilled(typical, before, {}), before);
        if (before.classId == after.classId && before.branch == after.branch) {
            addLacking(omitted, before, after);
        }
        after = refilled(typical, after, omitted);
    }
}

} // namespace yunque
