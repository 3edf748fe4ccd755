// What a table does not give is typical, and stays marked so on its way through files.
#include "app/io/plans/built_in_plans.h"
#include "app/io/roster/guild_export.h"
#include "app/io/share/share_code.h"
#include "core/analysis/resolved_matchup.h"
#include "core/sheets/assumed.h"
#include "core/sheets/make_sheet.h"
#include "tests/app/io/roster/guild_support.h"
#include "tests/app/text/speaking.h"

namespace yunque::test {
namespace {

using testing::Contains;
using testing::Not;

Plan withOne(const QByteArray& headings, const QByteArray& cells) {
    return merged({metin2}, "Name;Class;Level;" + headings + "\nA;Warrior;100;" + cells + '\n');
}

std::vector<std::string> assumedIn(const Plan& plan) {
    return assumedIds(ruleSet(plan.ruleSet).info(), plan.characters.at(0));
}

QByteArray exported(const Plan& plan) {
    const RuleSet& rules = ruleSet(plan.ruleSet);
    return GridFile::toCsv(guildTable(plan, rules, Glossary(rules.info())));
}

void expectSameTotals(const Plan& one, const Plan& other) {
    const RuleSet& rules = ruleSet(one.ruleSet);
    ASSERT_EQ(one.characters.size(), other.characters.size());
    for (std::size_t i = 0; i < one.characters.size(); ++i) {
        EXPECT_EQ(makeSheet(rules, one.characters[i]).fighter.totals,
                  makeSheet(rules, other.characters[i]).fighter.totals);
        EXPECT_EQ(one.characters[i].skills, other.characters[i].skills);
        EXPECT_EQ(one.characters[i].branch, other.characters[i].branch);
    }
}

TEST(AssumedFigures, ABlankIsTypicalAndAGivenFigureStaysEvenAZero) {
    const Plan plan = withOne("Critical;Pierce;HP;Defence;Weapon;Attack speed;Buffs",
                              "0;;21500;520;Poison Sword +9;126;none");
    EXPECT_EQ(totalOf(plan, 0, "critical"), 0);
    EXPECT_EQ(totalOf(plan, 0, "pierce"), 33);
    EXPECT_EQ(totalOf(plan, 0, "max_hp"), 21500);
    EXPECT_EQ(totalOf(plan, 0, "total_defense"), 502);
    EXPECT_EQ(totalOf(plan, 0, "attack_speed"), 126);
    EXPECT_EQ(totalOf(plan, 0, "weapon_max"), 140);
    EXPECT_EQ(plan.characters[0].buffs, std::vector<Buff>());
    EXPECT_THAT(assumedIn(plan), testing::IsSupersetOf({"pierce", "vit", "branch", "skills"}));
    for (const char* id : {"critical", "max_hp", "hp", "attack_speed", "weapon", "buffs"}) {
        EXPECT_THAT(assumedIn(plan), Not(Contains(id)));
    }
    EXPECT_EQ(totalOf(withOne("Effective defence", "502"), 0, "total_defense"), 502);
}

TEST(AssumedFigures, AWeaponByTypeOrRangeGetsWhatItLacks) {
    EXPECT_EQ(totalOf(withOne("Weapon", "Sword"), 0, "weapon_upgrade"), 190);
    const Plan plan = withOne("Weapon attack range", "237-277");
    EXPECT_EQ(totalOf(plan, 0, "weapon_max") + totalOf(plan, 0, "weapon_upgrade"), 277);
    EXPECT_EQ(wornIn(plan.characters[0], weaponSlot)->type, "sword");

    const Plan later = merged(withOne("Weapon", "Sword"), "Name;Weapon attack range\nA;237-277");
    EXPECT_EQ(totalOf(later, 0, "weapon_max"), 140);
    EXPECT_EQ(totalOf(later, 0, "weapon_upgrade"), 137);
}

TEST(AssumedFigures, ALaterImportGivesThemAndRefillsTheRest) {
    const Plan first = withOne("HP", "21500");
    const Plan plan = merged(first, "Name;Level;Pierce;Weapon;Branch;Skill levels\n"
                                    "A;40;33;Poison Sword +9;Body;Dash P\n");
    EXPECT_EQ(totalOf(plan, 0, "pierce"), 33);
    EXPECT_EQ(totalOf(plan, 0, "max_hp"), 21500);
    EXPECT_EQ(totalOf(plan, 0, "weapon_upgrade"), 137);
    EXPECT_LT(totalOf(plan, 0, "str"), totalOf(first, 0, "str"));
    EXPECT_EQ(plan.characters[0].items.size(), 1U);
    EXPECT_EQ(plan.characters[0].skills.at("dash") + plan.characters[0].skills.at("sword_spin"),
              "P10");
    for (const char* id : {"pierce", "weapon", "weapon_max", "branch"}) {
        EXPECT_THAT(assumedIn(plan), Not(Contains(id)));
    }
}

TEST(AssumedFigures, AStoredMemberIsNotFilledInByAnImport) {
    const Plan plan = merged(planOf(duelJson()), "Name;Class;Level;Critical\nA;Warrior;100;5\n");
    EXPECT_EQ(assumedIn(plan), std::vector<std::string>());
    EXPECT_EQ(totalOf(plan, 0, "pierce"), 0);
}

TEST(AssumedFigures, SurviveAnExportAsAssumed) {
    const std::vector<Plan> plans{
        withOne("Critical;Weapon;Skill levels", "0;Sword;Dash M1"),
        merged({metin2}, QByteArray::fromStdString(readSource("tests/data/members.csv"))),
        merged({"mu-jewel"}, "Name;Class;Level;Agility\nA;Elf;400;900\n"),
        merged({"pso2-late"}, "Name;Class;Level;S-ATK\nA;Hunter;75;2600\n")};
    for (const Plan& plan : plans) {
        const Speaking spanish("es");
        const Plan copy = merged({plan.ruleSet}, exported(plan));
        expectSameTotals(copy, plan);
        EXPECT_EQ(assumedIn(copy), assumedIn(plan));
        EXPECT_TRUE(merged(plan, exported(plan)) == plan);
    }
}

TEST(AssumedFigures, NeverOverwriteAGivenFigure) {
    const Plan given = withOne("Pierce;Weapon;Skill levels", "7;Poison Sword +9;Dash M1");
    Plan other = withOne("Team", "");
    other.characters[0].id = given.characters[0].id;
    EXPECT_TRUE(merged(given, exported(other)) == given);
}

TEST(AssumedFigures, TravelInAShareCode) {
    const RuleSet& rules = ruleSet(metin2);
    for (const Character& rival : typicalOf(rules, Glossary(rules.info())).rivals(105)) {
        const QString code = ShareCode::write({metin2}, rival);
        EXPECT_LT(code.size(), 2000);
        const Plan plan =
            merged(planOf(duelJson(Json{{"name", rival.name}}.dump())), code.toUtf8());
        EXPECT_EQ(plan.characters.at(0).filledIn, rival.filledIn);
    }
}

TEST(AssumedFigures, AreNotAddedToATableThatTheFirstReleaseExported) {
    for (const std::string name : {"metin2", "mu", "pso2", "war"}) {
        const std::string path = "tests/data/format-1/" + name;
        const Plan plan = planOf(Json::parse(readSource(path + ".yunque")));
        for (const char* ending : {"-en.csv", "-es.xlsx"}) {
            SCOPED_TRACE(name + ending);
            const Plan copy =
                merged({plan.ruleSet}, QByteArray::fromStdString(readSource(path + ending)));
            expectSameTotals(copy, plan);
        }
    }
}

TEST(AssumedFigures, AreAddedToASheetThatOnlyResemblesAnExport) {
    for (const char* table :
         {"\xEF\xBB\xBFNombre;Clase;Nivel\r\nA;Guerrero;100\r\n",
          "Name,Class,Level,Strength,Dexterity,Vitality\nA,Warrior,100,9,9,9\n"}) {
        EXPECT_EQ(totalOf(merged({metin2}, table), 0, "pierce"), 33) << table;
    }
    EXPECT_EQ(totalOf(withOne("Fill in blanks", "No"), 0, "pierce"), 0);
}

} // namespace
} // namespace yunque::test
