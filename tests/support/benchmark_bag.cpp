#include "core/model/find.h"
#include "tests/support/bags.h"
#include "tests/support/dice.h"
#include "tests/support/plans.h"

namespace yunque::test {
namespace {

StatValues rollFigures(Dice& dice, const std::string& slot) {
    if (slot == "weapon") {
        return dice.pick<StatValues>({
            {{"weapon_min", 100}, {"weapon_max", 140}, {"weapon_upgrade", 137}},
            {{"weapon_min", 100}, {"weapon_max", 140}, {"weapon_upgrade", 103}},
            {{"weapon_min", 57}, {"weapon_max", 73}, {"weapon_upgrade", 70}},
        });
    }
    const StatValues armor{{"body", 90}, {"helmet", 13}, {"shield", 5}};
    if (armor.contains(slot)) {
        return {{"armor", armor.at(slot)}, {"armor_upgrade", dice.number(15, 46)}};
    }
    return {};
}

Item rollItem(Dice& dice, const LineKind& rolled, const std::string& slot, int number) {
    Item item{
        .id = slot + '-' + std::to_string(number), .slot = slot, .stats = rollFigures(dice, slot)};
    if (slot == "weapon") {
        item.type = "sword";
        item.bonuses = {{"average_damage", dice.number(-9, 50)},
                        {"skill_damage", dice.number(-25, 10)}};
    }
    while (item.bonuses.size() < rolled.most) {
        const LineOption option = dice.pick(rolled.options);
        if (contains(option.slots, slot) &&
            findBy(item.bonuses, &Line::stat, option.stat()) == nullptr) {
            item.bonuses.push_back({option.stat(), dice.pick(option.values())});
        }
    }
    return item;
}

} // namespace

Plan rollBenchmarkPlan(unsigned seed, int perSlot) {
    Plan plan = planOf(duelJson(
        R"({"stats": {"str": 90, "dex": 70, "vit": 90, "attack": 250, "hp": 6000}})",
        R"({"stats": {"str": 90, "dex": 102, "attack": 350, "vs_human": 40, "critical": 30,
                      "pierce": 35, "average_damage": 30, "resist_sword": 30},
            "pinned": {"total_defense": 480, "max_hp": 18000}, )" +
            wielding("dagger", R"({"weapon_min": 83, "weapon_max": 92, "weapon_upgrade": 137})") +
            "}"));

    Dice dice(seed);
    const LineKind& rolled = *findBy(metin2Rules().info().lineKinds, &LineKind::id, "");
    for (const std::string& slot : rolled.slots) {
        for (int number = 0; number < perSlot; ++number) {
            plan.characters[0].items.push_back(rollItem(dice, rolled, slot, number));
        }
    }
    return plan;
}

SearchRequest requestFor(const Plan& plan, Goal goal, MatchupRequest matchup) {
    matchup.attacker = plan.characters.at(0).name;
    matchup.target = plan.characters.at(1).name;
    std::vector<std::string> others;
    others.reserve(plan.characters.size());
    for (std::size_t index = 2; index < plan.characters.size(); ++index) {
        others.push_back(plan.characters[index].name);
    }
    return {.character = plan.characters[0],
            .objective = makeObjective(plan, matchup, goal, others),
            .threads = 1};
}

} // namespace yunque::test
