#include "core/edits/copying.h"

#include "core/edits/character_edits.h"
#include "core/edits/fill.h"
#include "core/edits/gear_edits.h"
#include "core/edits/item_versions.h"
#include "core/edits/shown_totals.h"
#include "core/sheets/make_sheet.h"
#include "core/sheets/plan_check.h"
#include "tests/support/plans.h"

#include <gtest/gtest.h>

#include <random>

namespace yunque::test {
namespace {

using Entry = std::function<void(Character&)>;

/// As the window does.
void enter(const Typical& typical, Character& character, const Entry& entry) {
    const Character before = character;
    entry(character);
    keepToWornSet(before, character);
    holdCopiedTotals(typical.rules(), before, character);
    settle(typical, before, character);
    checkCharacter(typical.rules(), character);
}

/// The totals, and the level, class, gear and a pet of the typical one of that class.
std::vector<Entry> entriesFor(const Typical& typical, const std::string& classId,
                              const StatValues& totals) {
    const RuleSet& rules = typical.rules();
    const Character model = typical.character(classId, {}, rules.info().usualLevel);
    std::vector<Entry> entries{
        [&rules, model](Character& one) { changeLevel(rules, one, model.level); },
        [&rules, model](Character& one) { changeClass(rules, one, model.classId); },
        [model](Character& one) { one.race = model.race; },
        [](Character& one) { one.bonuses.push_back({.stat = "hp", .value = 700, .label = "Pet"}); },
    };
    for (const Item& item : model.items) {
        entries.emplace_back([item](Character& one) {
            if (one.gearSets.empty()) {
                addGearSet(one, {"Mine"});
            }
            one.gearSets[0].items.push_back({addItem(one, item)});
        });
    }
    for (const auto& total : totals) {
        entries.emplace_back([&rules, total](Character& one) {
            copyTotal(rules, one, rules.info().indexOf(total.first), total.second);
        });
    }
    for (const FigureInfo& figure : rules.info().setFigures) {
        entries.emplace_back([&rules, &figure](Character& one) {
            typeSetFigure(rules, one, figure, ShownFigure{90'000, 95'000});
        });
    }
    return entries;
}

void expectAnyOrder(const char* game, const char* classId, const StatValues& typed,
                    const StatValues& others = {}) {
    const Typical typical(ruleSet(game));
    const GameInfo& info = typical.rules().info();
    std::vector<Entry> entries = entriesFor(typical, classId, typed);
    std::mt19937 random(14);
    std::optional<Totals> first;
    for (int order = 0; order < 40; ++order) {
        std::ranges::shuffle(entries, random);
        Character one{.name = "A", .classId = info.classes.front().id};
        for (const Entry& entry : entries) {
            enter(typical, one, entry);
        }
        for (const StatValues* wanted : {&typed, &others}) {
            for (const auto& [stat, value] : *wanted) {
                ASSERT_EQ(shownTotals(typical.rules(), one)[info.indexOf(stat)], value)
                    << stat << " in order " << order;
            }
        }
        const Totals totals = makeSheet(typical.rules(), one).fighter.totals;
        ASSERT_EQ(totals, first.value_or(totals)) << order;
        first = totals;
    }
}

TEST(Copying, TheTotalsAreWhatWasTypedInAnyOrderOfEntry) {
    expectAnyOrder(
        "metin2-paraiso", "ninja",
        {{"max_hp", 21500}, {"total_defense", 620}, {"str", 102}, {"vit", 90}, {"critical", 30}});
    expectAnyOrder("pso2-late", "force", {{"max_hp", 900}, {"t_atk", 2600}, {"dex", 500}});
    expectAnyOrder("mu-jewel", "elf",
                   {{"max_hp", 70000}, {"total_defense", 130000}, {"agi", 20000}},
                   {{"damage_min", 90'000}, {"damage_max", 95'000}});
}

TEST(Copying, OutlivesARenameButNotAnotherSetAndThenGearCountsAgain) {
    const Typical typical(metin2Rules());
    const StatIndex strength = metin2Rules().info().indexOf("str");
    Character one = characterOf("{" + wielding("sword", R"({"str": 12})") + "}");
    enter(typical, one, [&](Character& to) { copyTotal(metin2Rules(), to, strength, 102); });
    enter(typical, one, [](Character& to) { renameWornSet(to, "War"); });
    EXPECT_EQ(one.copying, std::set<std::string>{"str"});

    enter(typical, one, [](Character& to) { addGearSet(to, {"Bare"}); });
    EXPECT_EQ(one.copying, std::nullopt);
    EXPECT_EQ(shownTotals(metin2Rules(), one)[strength], 90);
}

TEST(ItemVersions, AnEditChangesTheWornSetAloneUntilItIsCarried) {
    const Typical typical(metin2Rules());
    const Character start = characterOf(R"({
        "items": [{"id": "a", "name": "Ring +8", "slot": "ring"}, {"id": "b", "name": "Ring +8", "slot": "ring"}],
        "gear_sets": [{"name": "One", "items": ["a", "b"]}, {"name": "Two", "items": ["b", "a"]}]})");
    Character one = start;
    enter(typical, one, [](Character& to) { to.items[0].name = "Ring +9"; });
    EXPECT_EQ(one.gearSets, start.gearSets);

    enter(typical, one, [](Character& to) { to.items[0].stats["str"] = 5; });
    EXPECT_EQ(totalOf(makeSheet(metin2Rules(), one, "One"), "str"), 5);
    EXPECT_EQ(totalOf(makeSheet(metin2Rules(), one, "Two"), "str"), 0);
    enter(typical, one, [](Character& to) { to.items[0].name = "Ring +10"; });
    EXPECT_EQ(setsWithOtherVersion(one, "a"), std::vector<std::string>{"Two"});

    enter(typical, one, [](Character& to) { carryToEverySet(to, "a"); });
    EXPECT_EQ(one.gearSets, start.gearSets);
    EXPECT_EQ(one.items.size(), 2U);
}

TEST(ItemVersions, AnotherSetKeepsAnAssumedItemAsAssumed) {
    const Typical typical(metin2Rules());
    Character one = typical.character("warrior", {}, 100);
    enter(typical, one, [](Character& to) { addGearSet(to, GearSet(to.gearSets[0])); });
    const Totals before = makeSheet(metin2Rules(), one, "PvP").fighter.totals;

    enter(typical, one, [](Character& to) { wornIn(to, "shoes")->bonuses.clear(); });
    EXPECT_EQ(makeSheet(metin2Rules(), one, "PvP").fighter.totals, before);
    EXPECT_FALSE(one.filledIn.items.contains(wornIn(one, "shoes")->id));
    one.worn = "PvP";
    EXPECT_TRUE(one.filledIn.items.contains(wornIn(one, "shoes")->id));
}

} // namespace
} // namespace yunque::test
