#include "core/analysis/situation.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"
#include "core/sheets/typed_range.h"
#include "tests/support/bags.h"
#include "tests/support/dice.h"

#include <array>

namespace yunque::test {
namespace {

/// The stats that items roll, each with its usual highest value.
using Pool = std::vector<std::pair<std::string, int>>;

Pool poolOf(const std::string& game) {
    // clang-format off
    if (game == "metin2") {
        return {{"str", 12}, {"dex", 30}, {"vit", 12}, {"int", 12}, {"attack", 90}, {"hp", 2000},
            {"vs_human", 20}, {"vs_ninja", 20}, {"critical", 40}, {"pierce", 40}, {"armor", 200},
            {"average_damage", 50}, {"skill_damage", 25}, {"attack_pct", 20}, {"magic_pct", 20},
            {"defense", 300}, {"defense_pct", 20}, {"hp_pct", 40}, {"block", 40}, {"dodge", 40},
            {"resist_sword", 40}, {"resist_dagger", 40}, {"resist_magic", 40}, {"resist_arrow", 40},
            {"resist_warrior", 40}, {"resist_average", 60}, {"resist_skill", 60}, {"bow_range", 5},
            {"resist_critical", 15}, {"resist_pierce", 15}, {"shop_attack", 15}, {"blessing", 20},
            {"shop_defense", 30}, {"horse_level", 12}, {"pet_attack", 900}, {"pet_resist", 900},
            {"arrow_attack", 30}, {"party_attack", 40}, {"weapon_upgrade", 60}, {"stun", 8}, {"vs_monster", 30}, {"vs_undead", 30}, {"resist_dark", 40}};
    }
    if (game == "mu") {
        return {{"str", 90}, {"agi", 400}, {"vit", 200}, {"hp", 500}, {"hp_pct", 8}, {"rate", 40},
            {"critical", 40}, {"excellent", 40}, {"ignore_defense", 30}, {"double_damage", 20},
            {"reduction", 30}, {"defense", 400}, {"wing_damage", 40}, {"wing_absorb", 40},
            {"pet_damage", 30}, {"pet_absorb", 30}, {"damage_max", 200}, {"reflect", 30}, {"reflect", 30},
                {"ene", 300}, {"added_damage", 30}, {"damage_pct", 10}, {"level_damage", 1},
                {"critical_damage", 30}, {"skill_damage", 30}};
    }
    return {{"s_atk", 120}, {"r_atk", 120}, {"t_atk", 120}, {"dex", 150}, {"critical", 50},
        {"hp", 90}, {"multiplier", 25}, {"critical_multiplier", 25}, {"element_value", 30}};
    // clang-format on
}

class Roller {
public:
    /// An empty attack stands for each one's usual, in any game.
    Roller(unsigned seed, std::string attack)
        : m_dice(seed), m_attack(std::move(attack)),
          m_id(byFights() ? m_dice.pick({"metin2-paraiso", "metin2-paraiso", "mu-jewel"})
                          : m_dice.pick({"metin2-paraiso", "metin2-paraiso", "metin2-paraiso",
                                         "mu-jewel", "mu-jewel", "pso2-early", "pso2-late"})),
          m_game(ruleSet(m_id).info()), m_pool(poolOf(m_game.folder)) {
        for (int times = 0; byFights() && is("metin2") && times < 2; ++times) {
            append(m_pool, Pool{{"attack_speed", 60},
                                {"cast_speed", 90},
                                {"poison", 15},
                                {"steal_hp", 40},
                                {"reflect", 40},
                                {"resist_poison", 30},
                                {"int", 30}});
        }
    }

    SearchRequest roll() {
        Plan plan{.ruleSet = m_id, .serverRules = writeServerRules(m_id, rollRules())};
        plan.characters = {rollFighter("A", false), rollFighter("B", !m_game.playersFight)};
        if (m_dice.oneIn(4)) {
            plan.characters.push_back(rollFighter("C", !m_game.playersFight));
        }
        if (!m_game.monsters.empty() && m_dice.oneIn(5)) {
            plan.characters[1] = m_dice.pick(m_game.monsters);
            plan.characters[1].stats["hp"] = m_dice.number(5000, 90'000);
        }
        rollBag(plan.characters[0]);
        noteTypedRanges(rulesOf(plan), plan.characters[0]);

        MatchupRequest matchup{.attack = m_attack, .situation = rollSituation()};
        matchup.roll = m_dice.oneIn(5) ? m_dice.pick({Roll::Min, Roll::Mid, Roll::Max}) : Roll::All;
        SearchRequest request = requestFor(plan, m_dice.pick(goalsOf(m_game)), matchup);
        request.top = m_dice.pick({1, 3, 10});
        request.threads = m_dice.oneIn(4) ? 3 : 1;
        if (m_dice.oneIn(5)) {
            request.lockedSlots = {m_dice.pick(m_game.slots).id, "weapon"};
        }
        return request;
    }

private:
    bool byFights() const { return m_attack == rotationAttack; }
    bool is(const char* folder) const { return m_game.folder == folder; }

    RuleChanges rollRules() {
        RuleChanges changes;
        const bool edited = m_dice.oneIn(3);
        const int variant = m_dice.between(0, static_cast<int>(oddFormulas.size()) - 1);
        for (const EditableRule& rule :
             edited ? editableRules(m_id) : std::vector<EditableRule>{}) {
            if (rule.group == "formulas") {
                changes[rule.path] = std::string(oddFormulas.at(static_cast<std::size_t>(variant)));
            } else if (rule.group == "buffs") {
                changes[rule.path] =
                    std::string(variant % 2 == 0 ? "(90 - str)*k" : "900/(int + 9)");
            } else if (rule.group != "skill_power" && m_dice.oneIn(4)) {
                changes[rule.path] =
                    std::clamp(m_dice.number(0, rule.decimals ? 3 : 60), rule.low, rule.high);
            }
        }
        return changes;
    }

    SituationTexts rollSituation() {
        SituationTexts texts;
        for (const SituationKey& key : m_game.situation) {
            if (!m_dice.oneIn(4)) {
                continue;
            }
            if (key.type == SituationKey::Type::Switch) {
                texts[key.id] = "true";
            } else if (key.type == SituationKey::Type::Choice) {
                texts[key.id] = m_dice.pick(key.choices);
            } else {
                const double value = std::clamp(key.usual + m_dice.number(0, 12), key.min, key.max);
                texts[key.id] = std::to_string(static_cast<int>(value));
            }
        }
        return texts;
    }

    Line rollLine(int times = 1) {
        const auto [stat, most] = m_dice.pick(m_pool);
        const double value = m_dice.number(m_dice.oneIn(8) ? -most : 1, most * times);
        const StatInfo& info = m_game.stat(stat);
        return {stat, info.unit == Unit::Multiplier ? 100 + value / 2 : value};
    }

    Character rollFighter(const std::string& name, bool foe) {
        ClassInfo kind = m_dice.pick(m_game.classes);
        while (kind.foe != foe) {
            kind = m_dice.pick(m_game.classes);
        }
        Character fighter{.name = name, .classId = kind.id, .level = m_dice.between(30, 75)};
        for (int count = 0; count < 8; ++count) {
            fighter.bonuses.push_back(rollLine(m_dice.oneIn(6) ? 3 : 1));
        }
        rollStats(fighter);
        rollSkills(fighter);
        if (byFights()) {
            rollRotation(fighter, kind);
        }

        fighter.items = {rollItem("weapon", name + "-weapon")};
        fighter.gearSets = {{"PvP", {{name + "-weapon"}}, {rollLine()}}};
        if (name != "A" && m_game.playersFight) {
            fighter.pinned[maxHpStat] = m_dice.number(2000, 20000);
        } else if (m_dice.oneIn(5)) {
            const Line pin = rollLine();
            fighter.pinned[pin.stat == "damage_max" ? "total_defense" : pin.stat] = pin.value;
        }
        return fighter;
    }

    /// Defence is often near the attack or past it, where hits fall to their floor.
    void rollStats(Character& fighter) {
        StatValues& stats = fighter.stats;
        const double defense = m_dice.number(0, m_dice.pick({100, 500, 1200}));
        if (is("metin2")) {
            for (const char* stat : {"str", "dex", "vit", "int"}) {
                stats[stat] = m_dice.number(40, 90);
            }
            stats["defense"] = defense;
            stats["attack"] = m_dice.number(0, 400);
        } else if (is("mu")) {
            stats = {{"str", 400}, {"ene", 350}, {"agi", 300}, {"vit", 200}, {"defense", defense}};
            stats["damage_min"] = m_dice.number(100, 2500);
            stats["damage_max"] = stats["damage_min"] + 1000;
        } else {
            stats = {{"dex", m_dice.number(200, 500)}, {"s_def", defense}, {"t_def", defense}};
            stats["s_atk"] = stats["r_atk"] = stats["t_atk"] = m_dice.number(100, 900);
        }
    }

    void rollSkills(Character& fighter) {
        const AttackInfo attack = m_dice.pick(attacksOf(m_game, fighter));
        // The widest skills take milliseconds a set.
        const bool slow = attack.id.find("lightning") != std::string::npos && !m_dice.oneIn(4);
        fighter.usualAttack = slow || m_dice.oneIn(3) ? normalAttack : attack.id;
        for (const BuffInfo& buff : m_game.buffs) {
            if (m_dice.oneIn(is("pso2") ? 2 : 8)) {
                fighter.buffs.push_back({buff.id});
            }
        }
        for (const PassiveInfo& passive : m_game.passives) {
            if (m_dice.oneIn(2)) {
                fighter.skills[passive.id] = passiveLevel;
            }
        }
    }

    /// Mostly on foot, since a rider casts nothing.
    void rollRotation(Character& fighter, const ClassInfo& kind) {
        if (!m_dice.oneIn(6)) {
            std::erase_if(fighter.bonuses,
                          [](const Line& line) { return line.stat == "horse_level"; });
        }
        fighter.branch = kind.branches.empty() || m_dice.oneIn(5) ? "" : m_dice.pick(kind.branches);
        if (m_dice.oneIn(4)) {
            fighter.rotation.emplace();
        }
        for (const AttackInfo& attack : attacksOf(m_game, fighter)) {
            if (!attack.classId.empty() && m_dice.oneIn(4)) {
                fighter.skills[attack.id] = m_dice.pick(m_game.skillLevels);
            }
            if (fighter.rotation && m_dice.oneIn(2)) {
                fighter.rotation->push_back(attack.id);
            }
        }
    }

    void rollWeapon(Item& item) {
        if (is("metin2")) {
            item.type = m_dice.pick({"sword", "sword", "dagger", "bow", "two_handed", "bell"});
            item.stats["weapon_min"] = item.stats["magic_min"] = m_dice.number(20, 120);
            item.stats["weapon_max"] = item.stats["weapon_min"] + m_dice.number(0, 14);
            item.stats["magic_max"] = item.stats["magic_min"] + m_dice.number(0, 3);
        } else if (is("pso2")) {
            item.type = m_dice.pick({"sword", "sword", "rifle", "rod", "wand"});
            for (const char* stat : {"weapon_s_atk", "weapon_r_atk", "weapon_t_atk"}) {
                item.stats[stat] = m_dice.number(0, 1200);
            }
            item.stats["rarity"] = m_dice.number(5, 12);
            item.stats[m_dice.pick({"red", "crafted"})] = m_dice.oneIn(3) ? 1 : 0;
        } else {
            item.catalogId = m_dice.pick({"", "0,99", "2,99", "4,99", "5,99"});
            item.upgrade = m_dice.between(0, 15);
            item.stats = {{"weapon_min", m_dice.number(20, 120)},
                          {"weapon_max", m_dice.number(120, 160)},
                          {"magic_power", m_dice.oneIn(2) ? 0 : m_dice.number(1, 200)}};
            item.bonuses.push_back(
                {"added_damage", 200, m_dice.pick({"380", "harmony", "additional"})});
            if (m_dice.oneIn(2)) {
                (m_dice.oneIn(2) ? item.blocks : item.fits) = {"offhand"};
            }
        }
    }

    Item rollItem(const std::string& slot, const std::string& id) {
        Item item{.id = id, .slot = slot};
        for (int count = m_dice.between(0, 5); count > 0; --count) {
            item.bonuses.push_back(rollLine());
        }
        if (slot == "weapon") {
            rollWeapon(item);
        } else if (findBy(m_game.slots, &SlotInfo::id, slot)->inSets) {
            item.set = m_dice.pick({"leather", "leather", "brass"});
        } else if (slot == "pet") {
            item.stats["horse"] = m_dice.number(0, 1);
        } else if (m_dice.oneIn(12)) {
            std::vector<std::string>& slots = m_dice.oneIn(2) ? item.fits : item.blocks;
            slots.push_back(m_dice.pick(m_game.slots).id);
        }
        return item;
    }

    void rollBag(Character& own) {
        const bool inSets = m_dice.oneIn(2);
        for (const SlotInfo& slot : m_game.slots) {
            if (slot.inSets && inSets) {
                own.items.push_back(rollItem(slot.id, slot.id));
                own.items.back().set = "brass";
            }
        }
        for (int sets = 1; sets < 40;) {
            const SlotInfo slot = m_dice.oneIn(5) ? m_game.slots.back() : m_dice.pick(m_game.slots);
            const int count = m_dice.between(1, 3);
            for (int number = 0; number < count; ++number) {
                const std::string id = std::to_string(own.items.size());
                own.items.push_back(number > 0 && m_dice.oneIn(5) ? own.items.back()
                                                                  : rollItem(slot.id, id));
                own.items.back().id = id;
            }
            sets *= std::max(2, count);
        }
    }

    static constexpr std::array oddFormulas{
        "3000 - atk + 9*str*k",
        "900 + (roll(1, 3) - 2)*str/7",
        "atk*atk/300 + roll(1, 9)",
        "min(max(atk, 500), 600) + mwep",
        "max(atk, 7*mwep)*(100 - dex)/20",
        "atk + 900/(dex - 70.5)",
        "90000/(atk + 50) + (str - 70)*(vit - 70)",
        "floor(atk/70)*150 + roll(0, int/9)*ar",
        "400 + 500/(roll(1, 4) - 2.5) + 9*int",
    };

    Dice m_dice;
    std::string m_attack;
    std::string m_id;
    const GameInfo& m_game;
    Pool m_pool;
};

} // namespace

SearchRequest rollSmallRequest(unsigned seed) {
    return Roller(seed, {}).roll();
}

SearchRequest rollSmallFightRequest(unsigned seed) {
    return Roller(seed, rotationAttack).roll();
}

} // namespace yunque::test
