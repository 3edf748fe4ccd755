#include "app/models/character/character_model.h"
#include "app/models/character/skills_model.h"
#include "app/models/character/totals_model.h"
#include "app/models/gear/extras_model.h"
#include "app/widgets/build/build_page.h"
#include "core/games/server_rules.h"
#include "tests/support/player.h"

#include <QLabel>

namespace yunque::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Characters : public OneAttackPlayer {
protected:
    std::string notices() {
        return find<QLabel>("notices")->isVisible() ? label("notices").toStdString() : "";
    }
};

TEST_F(Characters, AreDuplicatedRenamedAndDeletedAndAllOfItUndone) {
    const std::string before = planText();
    menu({"Character", "Duplicate"});
    EXPECT_EQ(edited().name, "Brasa 2");
    EXPECT_EQ(label("mean"), "2,272");

    menu({"Character", "Rename"});
    type("Sombra\n");
    EXPECT_EQ(refusal(), "There is already a character named “Sombra”.");
    menu({"Character", "Rename"});
    type("Ascua\n");
    EXPECT_EQ(cell("roster", qs(idAt(2)), 0), "Ascua");

    clickCell("roster", qs(idAt(0)));
    menu({"Character", "Delete"});
    EXPECT_EQ(planner().document.characters().size(), 2U);

    for (int edit = 0; edit < 3; ++edit) {
        menu({"Edit", "Undo"});
    }
    EXPECT_EQ(planText(), before);
}

TEST_F(Characters, ARivalIsTypedAsBareTotalsFromTheKeyboard) {
    menu({"Character", "Add", "Rival, from", "Ninja"});
    type("Daga");
    press(Qt::Key_Tab);
    press(Qt::Key_Tab);
    type("99\n");
    EXPECT_EQ(edited().level, 99);
    EXPECT_EQ(notices(), "Some figures of Daga are assumed.");

    clickCell("character", "str", CharacterModel::Shown);
    type("60\n120\n70\n12\n18.000\n478\n15\n30\n10\n15\n");

    EXPECT_EQ(cell("totals", "total_defense", TotalsModel::Total), "464");
    EXPECT_EQ(label("mean"), "2,272"); // the same as the example's rival
    EXPECT_EQ(label("kill"), "8.6");
    EXPECT_FALSE(edited().filledIn.stats.contains("dex"));
}

TEST_F(Characters, ABlankLeadsToItsFieldOrIsSetToZero) {
    menu({"Examples", "Metin2", "Guide: a warrior"});
    clickLink("notices", "Block");
    type("50\n");
    EXPECT_EQ(label("mean"), "136");

    clickLink("notices", "They are 0");
    EXPECT_THAT(notices(), Not(HasSubstr("Blessing")));
    EXPECT_THAT(notices(), HasSubstr("Total HP"));
}

TEST_F(Characters, ATypicalRivalBecomesTheTargetAndSaysThatItIsAssumed) {
    menu({"Character", "Add", "Typical rival", "Typical dragon shaman"});
    EXPECT_EQ(planner().selection.request().target, "Typical dragon shaman");
    EXPECT_THAT(notices(), HasSubstr("are assumed"));

    showTab("editors", BuildPage::Stats);
    clickCell("character", "class", CharacterModel::Shown);
    type("nin\n");
    EXPECT_EQ(edited().name, "Typical dagger ninja");
}

TEST_F(Characters, OneThatTheServersRulesWouldBreakIsRefused) {
    menu({"Examples", "MU", "Guide: 6000"});
    const std::vector<EditableRule> rules = editableRules("mu-jewel");
    const auto rule = std::ranges::find_if(rules, [](const EditableRule& one) {
        return one.path.ends_with("/coefficients/reduction/str");
    });
    ASSERT_NE(rule, rules.end());
    ASSERT_TRUE(
        planner().document.setServerRules(writeServerRules("mu-jewel", {{rule->path, 4.0}})));

    menu({"Character", "Add", "Typical rival", ""});
    EXPECT_NE(refusal(), "");
    menu({"Character", "Add", "Rival, from", ""});
    EXPECT_EQ(planner().document.characters().size(), 2U);
    EXPECT_NE(refusal(), "");
}

TEST_F(Characters, AUsersMarkupStaysText) {
    menu({"Character", "Add", "Rival, from", "Sura"});
    type("<b>x\n");
    EXPECT_THAT(notices(), HasSubstr("&lt;b&gt;x"));
    EXPECT_THAT(find<RowView>("roster")
                    ->rows()
                    .indexOfKey(qs(idAt(2)))
                    .data(Qt::ToolTipRole)
                    .toString()
                    .toStdString(),
                HasSubstr("&lt;b&gt;x"));
}

TEST_F(Characters, ChangingClassDropsASkillThatItLacks) {
    choose("attack", "Sword Spin");
    showTab("editors", BuildPage::Stats);
    clickCell("character", "class", CharacterModel::Shown);
    type("sham\n");
    EXPECT_EQ(edited().classId, "shaman");
    EXPECT_TRUE(edited().buffs.empty());
    EXPECT_EQ(planner().selection.resolved().matchup.attack, "normal");
    EXPECT_THAT(notices(), HasSubstr("cannot use this type"));
}

TEST_F(Characters, SkillLevelsAndBuffsChangeTheResult) {
    choose("attack", "Sword Spin");
    const double atP = planner().results.figures.value()->report.first.mean;
    showTab("editors", BuildPage::Skills);
    clickCell("skills", "sword_spin", SkillsModel::Level);
    type("g1\n");
    EXPECT_EQ(edited().skills.at("sword_spin"), "G1");
    EXPECT_LT(planner().results.figures.value()->report.first.mean, atP);

    clickCell("skills", "cast/dragons_aid");
    clickCell("skills", "caster/dragons_aid/int", SkillsModel::Level);
    type("120\n");
    EXPECT_EQ(cell("skills", "cast/dragons_aid", SkillsModel::Detail), "+44 % Critical");
    EXPECT_EQ(cell("totals", "critical", TotalsModel::Total), "92 %");
}

TEST_F(Characters, AMountIsALineThatMayGoWithOneSet) {
    showTab("editors", BuildPage::Extras);
    clickCell("extras", "set/add");
    type("mount\n30\n");
    EXPECT_EQ(cell("totals", "total_attack", TotalsModel::Total), "1,711");

    choose("attacker_set", "Average");
    EXPECT_FALSE(hasRow("totals", "horse_level"));
}

} // namespace
} // namespace yunque::test
