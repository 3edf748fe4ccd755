#include "core/edits/typical.h"

#include "core/model/find.h"
#include "core/sheets/item_rules.h"
#include "core/sheets/make_sheet.h"
#include "core/sheets/plan_check.h"
#include "tests/support/plans.h"

#include <gtest/gtest.h>

namespace yunque::test {
namespace {

void expectLegal(const RuleSet& rules, const Character& typical) {
    SCOPED_TRACE(typical.name + " at " + std::to_string(typical.level));
    ASSERT_EQ(refusalOf([&] { checkCharacter(rules, typical); }), "");
    const Sheet sheet = makeSheet(rules, typical);
    for (const Flag& flag : sheet.flags) {
        EXPECT_EQ(flag.kind, FlagKind::Advice) << flag.message.code << ' ' << flag.stat;
    }
    EXPECT_EQ(std::ranges::count(sheet.flags, FlagTopic::AssumedFigures, &Flag::topic), 1);
    for (const Item& item : typical.items) {
        for (const Line& line : item.bonuses) {
            EXPECT_EQ(unusualLine(rules.info(), item.slot, line), std::nullopt) << line.stat;
        }
    }
}

TEST(Typical, EveryMetin2BranchWastesNothingAtAnyLevel) {
    const Typical typical(metin2Rules());
    for (int level = 30; level <= 1000; level += level < 125 ? 1 : 125) {
        const std::vector<Character> rivals = typical.rivals(level);
        ASSERT_EQ(rivals.size(), 8U);
        for (const Character& rival : rivals) {
            expectLegal(metin2Rules(), rival);
            EXPECT_EQ(rival.items.size(), rival.branch == "archer" ? 9U : 8U);

            // Three points a level up to 91, over at most 18 at the start, and 90 in a stat.
            double points = 0;
            for (const auto& [stat, value] : rival.stats) {
                points += value;
                EXPECT_LE(value, 90);
            }
            EXPECT_LE(points, 18 + 3 * (std::min(level, 91) - 1)) << rival.name << level;
        }
    }
}

TEST(Typical, EveryClassOfEveryGameHasOne) {
    for (const std::string& id : ruleSetIds()) {
        const GameInfo& game = ruleSet(id).info();
        const Typical typical(ruleSet(id));
        for (const ClassInfo& info : game.classes) {
            if (isMonster(game, Character{.classId = info.id})) {
                continue;
            }
            for (const int level : {1, game.usualLevel, game.maxLevel}) {
                const Character one = typical.character(info.id, {}, level);
                expectLegal(ruleSet(id), one);
                EXPECT_GT(hpOf(game, makeSheet(ruleSet(id), one).fighter), 0);
                EXPECT_EQ(one.items.empty(), info.foe);
            }
        }
    }
}

TEST(Typical, ABodyWarriorOfLevel100HasWhatTheManualSays) {
    const Character warrior = Typical(metin2Rules()).character("warrior", "body", 100);
    const Sheet sheet = makeSheet(metin2Rules(), warrior);
    EXPECT_EQ(wornIn(warrior, weaponSlot)->catalogId, "279");
    EXPECT_EQ(totalOf(sheet, "str"), 90 + 12 + 12 + 12);
    EXPECT_EQ(totalOf(sheet, "max_hp"), 600 + 40 * (90 + 99) + 4 * 2000 + 1650 + 300);
    EXPECT_EQ(totalOf(sheet, "vs_human"), 12 + 5 + 10 + 5 + 10);
    EXPECT_EQ(warrior.skills.at("sword_spin"), "P");
    EXPECT_EQ(warrior.buffs, (std::vector<Buff>{{"berserk"}, {"aura_of_the_sword"}}));
}

TEST(Typical, APso2EnemyFollowsItsTableAndIsTheOnlyRival) {
    const Typical typical(ruleSet("pso2-late"));
    const auto totalAt = [&](int level, const char* stat) {
        const Sheet sheet = makeSheet(typical.rules(), typical.rivals(level).at(0));
        return sheet.fighter.totals[typical.rules().info().indexOf(stat)];
    };
    EXPECT_EQ(typical.rivals(75).size(), 1U);
    EXPECT_EQ(typical.rivals(75).front().name, "Level 75 enemy");
    EXPECT_EQ(totalAt(75, "max_hp"), 27500);
    EXPECT_EQ(totalAt(75, "s_def"), 276);
    EXPECT_EQ(totalAt(15, "dex"), (140 + 200) / 2);
}

} // namespace
} // namespace yunque::test
