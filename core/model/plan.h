// A plan as the user wrote it: plain values, with ids for everything that belongs to a game.
#pragma once

#include "core/model/guild_records.h"
#include "core/model/view.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace yunque {

/// By stat id. A stat left out counts as 0, but is unknown.
using StatValues = std::map<std::string, double>;

/// The kind of a line that corrects a derived total to what the game showed.
inline constexpr const char* observedKind = "observed";

inline constexpr const char* weaponSlot = "weapon";

struct Line {
    std::string stat;
    double value = 0;
    std::string kind;
    std::string source;
    std::optional<int> grade;
    std::string label;
    OtherKeys otherKeys;

    bool operator==(const Line&) const = default;
};

struct Item {
    std::string id;
    std::string name;
    std::string slot;
    std::string type;
    std::string set;       ///< the game's armour set that it is a piece of
    std::string catalogId; ///< the stock item that it was made from
    std::optional<int> upgrade;
    std::vector<std::string> fits;
    std::vector<std::string> blocks;
    StatValues stats;
    std::vector<Line> bonuses;
    OtherKeys otherKeys;

    bool operator==(const Item&) const = default;
};

struct Buff {
    std::string id;
    std::string level;
    std::optional<StatValues> caster; ///< another caster's stats, and "level"
    OtherKeys otherKeys;

    bool operator==(const Buff&) const = default;
};

struct SetEntry {
    std::string item;
    std::string slot; ///< empty for the item's own
    OtherKeys otherKeys;

    bool operator==(const SetEntry&) const = default;
};

/// The game's stock range at the moment when a damage range was typed. Other gear and stats scale
/// what was typed by how far they move this.
struct TypedAt {
    double low = 0;
    double high = 0;

    bool operator==(const TypedAt&) const = default;
};

struct GearSet {
    std::string name;
    std::vector<SetEntry> items;
    std::vector<Line> bonuses;
    std::vector<Buff> buffs;
    std::optional<TypedAt> typedAt;
    OtherKeys otherKeys;

    bool operator==(const GearSet&) const = default;
};

/// What nobody gave, and was taken from the typical character. All are ids.
struct FilledIn {
    std::set<std::string> stats; ///< totals that rest on it, wholly or in part
    std::set<std::string> items;
    std::set<std::string> skills;
    std::set<std::string> buffs;
    std::set<std::string> traits; ///< "branch", "race", "sex", "subclass"

    bool empty() const { return *this == FilledIn(); }
    bool operator==(const FilledIn&) const = default;
};

/// An attack that the game's data lacks. Its name is its id.
struct OwnAttack {
    std::string name;
    std::string type; ///< empty for the weapon's
    std::string element;
    double power = 100;
    int hits = 1;
    std::optional<int> pp;
    std::optional<int> frames;
    bool charged = false;

    bool operator==(const OwnAttack&) const = default;
};

struct Character {
    std::string id;
    std::string name;
    std::string classId;
    int level = 1;
    std::string branch;
    std::string sex;
    std::string race;
    std::string subclass;
    std::optional<int> subclassLevel; ///< without it, as high as the main class
    std::string team;
    std::string note;
    std::string updated;  ///< the day of its last import, as 2026-12-25
    bool rival = false;   ///< known from outside, by totals
    bool assumed = false; ///< its figures are a guess
    std::string usualAttack;

    /// The skills that it uses in a whole fight. Without it, those of its branch that are worth it.
    std::optional<std::vector<std::string>> rotation;

    StatValues stats;
    StatValues pinned;
    std::vector<Line> bonuses;
    std::map<std::string, std::string> skills;
    std::vector<Buff> buffs;
    std::vector<Item> items;
    std::vector<GearSet> gearSets;
    std::string worn;
    FilledIn filledIn;
    std::set<std::string> groupsOff; ///< labels whose lines, its own or a set's, do not count

    /// While it is being copied from the game: the stats whose totals stay as they were typed.
    std::optional<std::set<std::string>> copying;
    std::optional<TypedAt> typedAt; ///< of a range among its own figures
    std::vector<OwnAttack> ownAttacks;
    std::map<std::string, std::string> monster; ///< what is no figure: its rank, race and the like
    std::map<std::string, std::string> ownColumns; ///< the officer's own, by heading
    OtherKeys otherKeys;

    bool operator==(const Character&) const = default;
};

struct Plan {
    std::string ruleSet;
    std::string serverRules; ///< the "rules" key as JSON text
    std::vector<Character> characters;
    std::optional<View> view;
    GuildRecords guild;
    OtherKeys otherKeys;

    bool operator==(const Plan&) const = default;
};

/// The set of that name, or for an empty name the one worn. Null if there is none.
const GearSet* findGearSet(const Character& character, const std::string& name = {});
GearSet* findGearSet(Character& character, const std::string& name = {});

/// The slot that the entry fills.
std::string slotOf(const Character& character, const SetEntry& entry);

/// What the worn set has in that slot; null for nothing.
const Item* wornIn(const Character& character, const std::string& slot);
Item* wornIn(Character& character, const std::string& slot);

/// The item's name, or failing that its id.
const std::string& titleOf(const Item& item);

} // namespace yunque
