#include "app/io/catalog/metin2_codes.h"

#include <QString>
#include <QStringTokenizer>

#include <algorithm>
#include <array>

namespace yunque::importing {
namespace {

/// A name without its prefix, and its number in the stock game.
struct Code {
    const char* name;
    int number;
};

struct Bonus {
    Code code;
    std::string_view stat;
};

constexpr auto bonuses = std::to_array<Bonus>({
    {{"MAX_HP", 1}, "hp"},
    {{"MAX_SP", 2}, "sp"},
    {{"CON", 3}, "vit"},
    {{"INT", 4}, "int"},
    {{"STR", 5}, "str"},
    {{"DEX", 6}, "dex"},
    {{"ATT_SPEED", 7}, "attack_speed"},
    {{"MOV_SPEED", 8}, "move_speed"},
    {{"CAST_SPEED", 9}, "cast_speed"},
    {{"HP_REGEN", 10}, "hp_regen"},
    {{"SP_REGEN", 11}, "sp_regen"},
    {{"POISON_PCT", 12}, "poison"},
    {{"STUN_PCT", 13}, "stun"},
    {{"SLOW_PCT", 14}, "slow"},
    {{"CRITICAL_PCT", 15}, "critical"},
    {{"PENETRATE_PCT", 16}, "pierce"},
    {{"ATTBONUS_HUMAN", 17}, "vs_human"},
    {{"ATTBONUS_ANIMAL", 18}, "vs_animal"},
    {{"ATTBONUS_ORC", 19}, "vs_orc"},
    {{"ATTBONUS_MILGYO", 20}, "vs_mystic"},
    {{"ATTBONUS_UNDEAD", 21}, "vs_undead"},
    {{"ATTBONUS_DEVIL", 22}, "vs_devil"},
    {{"STEAL_HP", 23}, "steal_hp"},
    {{"STEAL_SP", 24}, "steal_sp"},
    {{"MANA_BURN_PCT", 25}, "mana_burn"},
    {{"DAMAGE_SP_RECOVER", 26}, "sp_on_hit"},
    {{"BLOCK", 27}, "block"},
    {{"DODGE", 28}, "dodge"},
    {{"RESIST_SWORD", 29}, "resist_sword"},
    {{"RESIST_TWOHAND", 30}, "resist_two_handed"},
    {{"RESIST_DAGGER", 31}, "resist_dagger"},
    {{"RESIST_BELL", 32}, "resist_bell"},
    {{"RESIST_FAN", 33}, "resist_fan"},
    {{"RESIST_BOW", 34}, "resist_arrow"},
    {{"RESIST_FIRE", 35}, "resist_fire"},
    {{"RESIST_ELEC", 36}, "resist_lightning"},
    {{"RESIST_MAGIC", 37}, "resist_magic"},
    {{"RESIST_WIND", 38}, "resist_wind"},
    {{"REFLECT_MELEE", 39}, "reflect"},
    {{"REFLECT_CURSE", 40}, "reflect_curse"},
    {{"POISON_REDUCE", 41}, "resist_poison"},
    {{"KILL_SP_RECOVER", 42}, "sp_on_kill"},
    {{"EXP_DOUBLE_BONUS", 43}, "exp_bonus"},
    {{"GOLD_DOUBLE_BONUS", 44}, "yang_bonus"},
    {{"ITEM_DROP_BONUS", 45}, "drop_bonus"},
    {{"POTION_BONUS", 46}, "potion_bonus"},
    {{"KILL_HP_RECOVER", 47}, "hp_on_kill"},
    {{"IMMUNE_STUN", 48}, "immune_stun"},
    {{"IMMUNE_SLOW", 49}, "immune_slow"},
    {{"IMMUNE_FALL", 50}, "immune_fall"},
    {{"BOW_DISTANCE", 52}, "bow_range"},
    {{"ATT_GRADE_BONUS", 53}, "attack"},
    {{"DEF_GRADE_BONUS", 54}, "defense"},
    {{"MAGIC_ATT_GRADE", 55}, "magic_attack"},
    {{"MAGIC_DEF_GRADE", 56}, "magic_defense"},
    {{"MAX_STAMINA", 58}, "stamina"},
    {{"ATTBONUS_WARRIOR", 59}, "vs_warrior"},
    {{"ATTBONUS_ASSASSIN", 60}, "vs_ninja"},
    {{"ATTBONUS_SURA", 61}, "vs_sura"},
    {{"ATTBONUS_SHAMAN", 62}, "vs_shaman"},
    {{"ATTBONUS_MONSTER", 63}, "vs_monster"},
    {{"MALL_ATTBONUS", 64}, "attack_pct"},
    {{"MALL_DEFBONUS", 65}, "shop_defense"},
    {{"MALL_EXPBONUS", 66}, "shop_exp"},
    {{"MALL_ITEMBONUS", 67}, "shop_drop"},
    {{"MALL_GOLDBONUS", 68}, "shop_yang"},
    {{"MAX_HP_PCT", 69}, "hp_pct"},
    {{"MAX_SP_PCT", 70}, "sp_pct"},
    {{"SKILL_DAMAGE_BONUS", 71}, "skill_damage"},
    {{"NORMAL_HIT_DAMAGE_BONUS", 72}, "average_damage"},
    {{"SKILL_DEFEND_BONUS", 73}, "resist_skill"},
    {{"NORMAL_HIT_DEFEND_BONUS", 74}, "resist_average"},
    {{"RESIST_WARRIOR", 78}, "resist_warrior"},
    {{"RESIST_ASSASSIN", 79}, "resist_ninja"},
    {{"RESIST_SURA", 80}, "resist_sura"},
    {{"RESIST_SHAMAN", 81}, "resist_shaman"},
    {{"ENERGY", 82}, "energy"},
    {{"COSTUME_ATTR_BONUS", 84}, "costume_bonus"},
    {{"MAGIC_ATTBONUS_PER", 85}, "magic_pct"},
    {{"MELEE_MAGIC_ATTBONUS_PER", 86}, "melee_magic_pct"},
    {{"RESIST_ICE", 87}, "resist_ice"},
    {{"RESIST_EARTH", 88}, "resist_earth"},
    {{"RESIST_DARK", 89}, "resist_dark"},
    {{"ANTI_CRITICAL_PCT", 90}, "resist_critical"},
    {{"ANTI_PENETRATE_PCT", 91}, "resist_pierce"},
});

struct Kind {
    Code type;
    std::optional<Code> subtype; ///< without one, any
    GearKind gear;
};

constexpr Code weapon{"WEAPON", 1};
constexpr Code armor{"ARMOR", 2};
constexpr Code costume{"COSTUME", 28};

constexpr auto kinds = std::to_array<Kind>({
    {weapon, Code{"SWORD", 0}, {"weapon", "sword"}},
    {weapon, Code{"DAGGER", 1}, {"weapon", "dagger"}},
    {weapon, Code{"BOW", 2}, {"weapon", "bow"}},
    {weapon, Code{"TWO_HANDED", 3}, {"weapon", "two_handed"}},
    {weapon, Code{"BELL", 4}, {"weapon", "bell"}},
    {weapon, Code{"FAN", 5}, {"weapon", "fan"}},
    {weapon, Code{"ARROW", 6}, {"arrow"}},
    {weapon, Code{"QUIVER", 9}, {"arrow"}},
    {weapon, {}, {}},
    {armor, Code{"BODY", 0}, {"body"}},
    {armor, Code{"HEAD", 1}, {"helmet"}},
    {armor, Code{"SHIELD", 2}, {"shield"}},
    {armor, Code{"WRIST", 3}, {"bracelet"}},
    {armor, Code{"FOOTS", 4}, {"shoes"}},
    {armor, Code{"NECK", 5}, {"necklace"}},
    {armor, Code{"EAR", 6}, {"earrings"}},
    {armor, {}, {}},
    {costume, Code{"BODY", 0}, {"costume"}},
    {costume, Code{"HAIR", 1}, {"hair"}},
    {costume, {}, {}},
    {{"UNIQUE", 16}, {}, {"special"}},
    {{"RING", 33}, {}, {"ring"}},
    {{"BELT", 34}, {}, {"belt"}},
});

struct Wearer {
    const char* classId;
    Code flag;
    const char* otherName;
};

constexpr std::array<Wearer, metin2Classes> wearers{{
    {"warrior", {"MUSA", 4}, "WARRIOR"},
    {"ninja", {"ASSASSIN", 8}, "NINJA"},
    {"sura", {"SURA", 16}, "SURA"},
    {"shaman", {"MUDANG", 32}, "SHAMAN"},
}};

/// A cell that holds a code: its number, or its name in any case, with or without the prefix.
class Cell {
public:
    Cell(QStringView text, const char* prefix) : m_name(text) {
        m_number = text.toInt(&m_isNumber);
        const QLatin1String start(prefix);
        if (text.startsWith(start, Qt::CaseInsensitive) && text.size() > start.size()) {
            m_name = text.sliced(start.size() + 1);
        }
    }

    bool is(const Code& code) const { return m_isNumber ? m_number == code.number : is(code.name); }

    bool is(const char* name) const {
        const QLatin1String wanted(name);
        return m_name.size() == wanted.size() && m_name.compare(wanted, Qt::CaseInsensitive) == 0;
    }

private:
    QStringView m_name;
    int m_number = 0;
    bool m_isNumber = false;
};

bool forbids(QStringView antiFlags, const Wearer& wearer) {
    bool isMask = false;
    const qint64 mask = antiFlags.toLongLong(&isMask);
    if (isMask) {
        return (mask & wearer.flag.number) != 0;
    }
    for (const QStringView flag : antiFlags.tokenize(u'|')) {
        const Cell cell(flag.trimmed(), "ANTI");
        if (cell.is(wearer.flag) || cell.is(wearer.otherName)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<GearKind> gearKindOf(QStringView type, QStringView subtype) {
    const Cell typeCell(type, "ITEM");
    const auto found = std::ranges::find_if(kinds, [&](const Kind& kind) {
        return typeCell.is(kind.type) &&
               (!kind.subtype || Cell(subtype, kind.type.name).is(*kind.subtype));
    });
    return found == kinds.end() ? std::nullopt : std::optional(found->gear);
}

std::vector<std::string> wearersOf(QStringView antiFlags) {
    std::vector<std::string> classes;
    for (const Wearer& wearer : wearers) {
        if (!forbids(antiFlags, wearer)) {
            classes.emplace_back(wearer.classId);
        }
    }
    return classes;
}

bool isNoBonus(QStringView bonus) {
    return bonus.isEmpty() || Cell(bonus, "APPLY").is(Code{"NONE", 0});
}

std::string_view statOfBonus(QStringView bonus) {
    const Cell cell(bonus, "APPLY");
    const auto found =
        std::ranges::find_if(bonuses, [&](const Bonus& known) { return cell.is(known.code); });
    return found == bonuses.end() ? std::string_view() : found->stat;
}

} // namespace yunque::importing
