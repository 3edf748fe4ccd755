#include "core/sheets/build.h"

#include "core/model/find.h"
#include "core/sheets/assumed.h"
#include "core/sheets/buffs.h"
#include "core/sheets/item_rules.h"
#include "core/sheets/passives.h"
#include "core/sheets/plausible.h"
#include "core/sheets/typed_range.h"

namespace yunque {
namespace {

Character withoutGear(const Character& character) {
    Character bare = character;
    bare.items = {};
    bare.gearSets = {};
    return bare;
}

class Builder {
public:
    Builder(const GameInfo& game, const Character& character)
        : m_game(game), m_character(character),
          m_build{.character = withoutGear(character), .summed = Totals(game.stats.size())} {}

    Build build(const GearSet* set) && {
        addCharacter();
        if (set != nullptr) {
            addSet(*set);
        } else if (!m_character.items.empty()) {
            flag(FlagKind::Advice, {"nothing_worn"});
        }
        const GearSet* holder = rangeHolder(m_character, set);
        m_build.typedAt = holder == nullptr ? m_character.typedAt : holder->typedAt;
        addBuffs(m_game, m_build, m_character.buffs);
        return std::move(m_build);
    }

private:
    void addCharacter() {
        for (StatIndex stat = 0; stat < m_game.stats.size(); ++stat) {
            m_build.summed[stat] = m_game.stats[stat].neutral();
        }
        addValues(m_character.stats, {.origin = {"from_own"}, .kind = SourceKind::Own});
        m_build.own = m_build.summed;
        for (StatIndex index = 0; index < m_game.stats.size(); ++index) {
            const StatInfo& stat = m_game.stats[index];
            if (const double own = m_build.own[index];
                !Plausible::allowsOwn(stat, own) && !isMonster(m_game, m_character)) {
                flag(FlagKind::NotAllowed,
                     {"own_impossible", {{"stat", statTerm(stat.id)}, {"found", own}}});
                m_build.flags.back().stat = stat.id;
            }
            if (stat.base != 0 && stat.unit != Unit::Multiplier &&
                !isMonster(m_game, m_character)) {
                add(stat.id, stat.base, {.origin = {"from_base"}, .kind = SourceKind::Base});
            }
        }
        addLines(m_character.bonuses);

        for (const auto& [id, value] : m_character.pinned) {
            if (const std::optional<StatIndex> stat = known(id, {})) {
                m_build.pins.push_back({*stat, value});
            }
        }
        for (const auto& [id, level] : m_character.skills) {
            if (findBy(m_game.attacks, &AttackInfo::id, id) == nullptr &&
                findBy(m_game.passives, &PassiveInfo::id, id) == nullptr &&
                findBy(m_game.buffs, &BuffInfo::id, id) == nullptr) {
                flag(FlagKind::Unknown, {"skill_not_counted", {{"name", id}}});
            }
        }
        for (const std::string& id : m_character.rotation.value_or(std::vector<std::string>())) {
            if (findBy(m_game.attacks, &AttackInfo::id, id) == nullptr) {
                flag(FlagKind::Unknown, {"rotation_not_counted", {{"name", id}}});
            }
        }
        m_build.passives = activePassives(m_game, m_character);
        append(m_build.flags, passiveFlags(m_game, m_character));
        if (std::optional<Flag> assumed = assumedFlag(m_game, m_character)) {
            m_build.flags.push_back(*std::move(assumed));
        }
    }

    void addSet(const GearSet& set) {
        m_build.setName = set.name;

        std::vector<WornItem> wanted;
        for (const SetEntry& entry : set.items) {
            const Item* item = findBy(m_character.items, &Item::id, entry.item);
            if (item == nullptr) {
                throw Refusal({"set_item_missing", {{"set", set.name}, {"item", entry.item}}});
            }
            wanted.push_back({entry.slot.empty() ? item->slot : entry.slot, *item});
        }
        std::map<std::string_view, std::ptrdiff_t> blocks;
        for (const WornItem& one : wanted) {
            for (const std::string& slot : one.item.blocks) {
                ++blocks[slot];
            }
        }
        for (const WornItem& one : wanted) {
            const bool blocked = blocks[one.slot] > std::ranges::count(one.item.blocks, one.slot);
            if (hasRoomFor(one, blocked)) {
                wear(one);
            }
        }
        addLines(set.bonuses);
        addLines(borrowedRange(m_character, set));
        addBuffs(m_game, m_build, set.buffs);
    }

    bool hasRoomFor(const WornItem& one, bool blocked) {
        const Item& item = one.item;
        const SlotInfo* slot = findBy(m_game.slots, &SlotInfo::id, one.slot);
        if (slot == nullptr) {
            flag(FlagKind::Unknown, {"slot_unknown", {{"item", titleOf(item)}, {"slot", one.slot}}},
                 item.id);
            return false;
        }

        const auto filled = std::ranges::count(m_build.worn, one.slot, &WornItem::slot);
        if (blocked || static_cast<std::size_t>(filled) >= slot->count) {
            flag(FlagKind::NotAllowed,
                 {"slot_full", {{"item", titleOf(item)}, {"slot", Term{"slot", one.slot}}}},
                 item.id);
            return false;
        }
        return true;
    }

    void wear(const WornItem& worn) {
        const Item& item = worn.item;
        const Source origin{.origin = {"from_named", {{"name", titleOf(item)}}},
                            .itemId = item.id,
                            .kind = SourceKind::Item};

        m_build.worn.push_back(worn);
        addValues(item.stats, origin);
        for (const Line& line : item.bonuses) {
            add(line.stat, line.value, origin);
        }

        if (!fitsSlot(item, worn.slot)) {
            flag(FlagKind::NotAllowed,
                 {"slot_wrong", {{"item", titleOf(item)}, {"slot", Term{"slot", worn.slot}}}},
                 item.id);
        }
        append(m_build.flags, itemFlags(m_game, m_character.classId, item));
    }

    void addValues(const StatValues& values, const Source& origin) {
        for (const auto& [stat, value] : values) {
            add(stat, value, origin);
        }
    }

    void addLines(const std::vector<Line>& lines) {
        for (const Line& line : lines) {
            if (!line.label.empty() && m_character.groupsOff.contains(line.label)) {
                continue;
            }
            Source origin{.origin = {"from_line"}, .kind = SourceKind::Line};
            if (line.kind == observedKind) {
                origin = {.origin = {"from_observed"}, .kind = SourceKind::Observed};
            } else if (!line.label.empty()) {
                origin.origin = {"from_named", {{"name", line.label}}};
            }
            add(line.stat, line.value, std::move(origin));
        }
    }

    /// `source` lacks only its stat and its value.
    void add(const std::string& id, double value, Source source) {
        if (const std::optional<StatIndex> stat = known(id, source.itemId)) {
            double& sum = m_build.summed[*stat];
            sum = m_game.stats[*stat].combined(sum, value);
            source.stat = *stat;
            source.value = value;
            m_build.sources.push_back(std::move(source));
        }
    }

    std::optional<StatIndex> known(const std::string& id, const std::string& itemId) {
        const std::optional<StatIndex> stat = m_game.findStat(id);
        if (!stat) {
            flag(FlagKind::Unknown, {"stat_not_counted", {{"name", id}}}, itemId);
            m_build.flags.back().stat = id;
        }
        return stat;
    }

    void flag(FlagKind kind, Message message, const std::string& itemId = {}) {
        m_build.flags.push_back({.kind = kind, .message = std::move(message), .itemId = itemId});
    }

    const GameInfo& m_game;
    const Character& m_character;
    Build m_build;
};

} // namespace

Build makeBuild(const GameInfo& game, const Character& character, const std::string& setName) {
    const GearSet* set = findGearSet(character, setName);
    const std::string& wanted = setName.empty() ? character.worn : setName;
    if (set == nullptr && !wanted.empty()) {
        throw Refusal({"unknown_set", {{"name", wanted}, {"character", character.name}}});
    }
    return Builder(game, character).build(set);
}

bool fitsSlot(const Item& item, const std::string& slot) {
    return item.slot == slot || contains(item.fits, slot);
}

} // namespace yunque
