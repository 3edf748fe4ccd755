#include "core/search/wardrobe.h"

#include "core/analysis/attacks.h"
#include "core/model/find.h"
#include "core/sheets/build.h"
#include "core/sheets/item_rules.h"

namespace yunque::search {
namespace {

Build bareBuild(const GameInfo& game, Character character, const std::string& setName) {
    character.items.clear();
    for (GearSet& set : character.gearSets) {
        set.items.clear();
    }
    return makeBuild(game, character, setName);
}

/// Ties go by the order of the bag, so among equals the search keeps what is worn.
std::vector<Item> wornFirst(const SearchRequest& request) {
    std::vector<Item> items = request.character.items;
    const GearSet* set = findGearSet(request.character, request.set);
    std::ranges::stable_partition(items, [&](const Item& item) {
        return set != nullptr && findBy(set->items, &SetEntry::item, item.id) != nullptr;
    });
    return items;
}

std::vector<Source> sourcesOf(const GameInfo& game, const Item& item) {
    std::vector<Source> sources;
    const auto add = [&](const std::string& id, double value) {
        if (const std::optional<StatIndex> stat = game.findStat(id)) {
            sources.push_back({*stat, value, {}, item.id});
        }
    };
    for (const auto& [id, value] : item.stats) {
        add(id, value);
    }
    for (const Line& line : item.bonuses) {
        add(line.stat, line.value);
    }
    return sources;
}

bool suitsClass(const GameInfo& game, const std::string& classId, const Item& item) {
    const auto wrongClass = [](const Flag& flag) {
        return flag.kind == FlagKind::NotAllowed &&
               (flag.topic == FlagTopic::ItemType || flag.topic == FlagTopic::ItemClass);
    };
    return game.classInfo(classId).skips != item.slot &&
           std::ranges::none_of(itemFlags(game, classId, item), wrongClass);
}

void leaveOut(Wardrobe& wardrobe, std::vector<ItemIndex>& items, Message message,
              const std::function<bool(const Item&)>& unfit) {
    const auto count =
        std::erase_if(items, [&](ItemIndex item) { return unfit(wardrobe.bag[item]); });
    if (count > 0) {
        message.arguments["count"] = static_cast<double>(count);
        wardrobe.flags.push_back({FlagKind::Advice, std::move(message)});
    }
}

/// Where the bag has a weapon that the attack can be made with, the others are of no use.
void leaveOutWeapons(Wardrobe& wardrobe, std::vector<ItemIndex>& items, const std::string& id) {
    const GameInfo& game = wardrobe.rules.info();
    const std::vector<std::string> needs = attackOf(game, wardrobe.bare.character, id).needs;
    for (const SlotInfo& slot : game.slots) {
        const auto arms = [&](ItemIndex item) {
            return wardrobe.bag[item].slot == slot.id && contains(needs, wardrobe.bag[item].type);
        };
        if (!slot.types.empty() && std::ranges::any_of(items, arms)) {
            leaveOut(wardrobe, items, {"left_out_for_attack", {{"skill", Term{"attack", id}}}},
                     [&](const Item& item) {
                         return item.slot == slot.id && !contains(needs, item.type);
                     });
        }
    }
}

std::vector<ItemIndex> freeItems(Wardrobe& wardrobe, const SearchRequest& request,
                                 const std::vector<WornItem>& locked) {
    std::vector<ItemIndex> items;
    for (ItemIndex index = 0; index < wardrobe.bag.size(); ++index) {
        const Item& item = wardrobe.bag[index];
        if (std::ranges::none_of(locked, [&](const WornItem& worn) {
                return worn.item.id == item.id || contains(item.blocks, worn.slot);
            })) {
            items.push_back(index);
        }
    }

    const std::string& classId = request.character.classId;
    leaveOut(wardrobe, items, {"left_out_for_class", {{"class", Term{"class", classId}}}},
             [&](const Item& item) { return !suitsClass(wardrobe.rules.info(), classId, item); });
    if (request.objective.goal != Goal::Survival && !request.objective.byWholeFights()) {
        leaveOutWeapons(wardrobe, items, request.objective.rivals.front().dealt.attack);
    }
    return items;
}

/// Each other place that shares an item with this one can take one away.
void markRunningOut(std::vector<Place>& places) {
    for (Place& place : places) {
        const auto shares = [&](const Place& other) {
            const bool sameSlot = other.slot == place.slot;
            return (!sameSlot || &other < &place) &&
                   std::ranges::any_of(place.items, [&](ItemIndex item) {
                       return std::ranges::binary_search(other.items, item);
                   });
        };
        place.mayRunOut = std::ranges::count_if(places, shares) >= std::ssize(place.items);
    }
}

std::vector<WornItem> lockedItems(const GameInfo& game, const SearchRequest& request) {
    for (const std::string& slot : request.lockedSlots) {
        if (findBy(game.slots, &SlotInfo::id, slot) == nullptr) {
            throw Refusal({"unknown_locked_slot",
                           {{"name", slot}, {"known", listed(game.slots, &SlotInfo::id)}}});
        }
    }
    std::vector<WornItem> worn = makeBuild(game, request.character, request.set).worn;
    std::erase_if(worn,
                  [&](const WornItem& one) { return !contains(request.lockedSlots, one.slot); });
    return worn;
}

} // namespace

Wardrobe::Wardrobe(const SearchRequest& request)
    : rules(*request.objective.rules), bag(wornFirst(request)),
      bare(bareBuild(rules.info(), request.character, request.set)) {
    const GameInfo& game = rules.info();
    const std::vector<WornItem> locked = lockedItems(game, request);
    const std::vector<ItemIndex> items = freeItems(*this, request, locked);

    for (const SlotInfo& slot : game.slots) {
        for (const WornItem& worn : locked) {
            if (worn.slot == slot.id) {
                const auto index = findBy(bag, &Item::id, worn.item.id) - bag.data();
                places.push_back({&slot, {static_cast<ItemIndex>(index)}});
            }
        }
        std::vector<ItemIndex> fitting = items;
        std::erase_if(fitting, [&](ItemIndex item) {
            return !fitsSlot(bag[item], slot.id) || contains(request.lockedSlots, slot.id);
        });
        for (std::size_t count = 0; count < std::min(slot.count, fitting.size()); ++count) {
            places.push_back({&slot, fitting, count > 0});
        }
    }
    markRunningOut(places);

    sources.reserve(bag.size());
    for (const Item& item : bag) {
        sources.push_back(sourcesOf(game, item));
    }
}

void Wardrobe::addLines(std::size_t host, std::vector<std::size_t> inRooms,
                        const std::vector<Lines>& choices) {
    Place place{.slot = places[host].slot, .host = host};
    lineCounts.resize(bag.size());
    for (const Lines& choice : choices) {
        place.items.push_back(static_cast<ItemIndex>(bag.size()));
        sources.push_back(sourcesOf(rules.info(), bag.emplace_back(Item{.bonuses = choice.lines})));
        lineCounts.push_back(choice.count);
    }
    rooms.ofPlace.resize(places.size());
    rooms.ofPlace.push_back(std::move(inRooms));
    places.push_back(std::move(place));
}

bool Wardrobe::isSecond(std::size_t place) const {
    place = places[place].host.value_or(place);
    return place > 0 && places[place - 1].slot == places[place].slot;
}

std::vector<SetEntry> Wardrobe::entriesOf(const Outfit& outfit) const {
    std::vector<SetEntry> entries;
    for (std::size_t place = 0; place < outfit.size(); ++place) {
        if (outfit[place] != noItem && !places[place].host) {
            const Item& item = bag[outfit[place]];
            const std::string& slot = places[place].slot->id;
            entries.push_back({item.id, slot == item.slot ? std::string() : slot});
        }
    }
    return entries;
}

} // namespace yunque::search
