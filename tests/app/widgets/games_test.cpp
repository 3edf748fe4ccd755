// PSO2 and MU, from a new plan, in the same editors as Metin2.
#include "tests/support/player.h"

#include <QComboBox>
#include <QTabWidget>

namespace yunque::test {
namespace {

using testing::HasSubstr;

using Games = Player;

TEST_F(Games, APso2PlayerBuildsTheGuidesHit) {
    newPlan("pso2-late");
    press(Qt::Key_Escape);
    showTab("editors", 0);
    clickTile("slots", "weapon/0");
    type("create sword\n700\n\n\n7\n");
    clickCell("item", "add/affix");
    type("power 3\n");
    EXPECT_EQ(cell("item", "line/0", 1), "III");

    showTab("editors", 1);
    clickCell("character", "s_atk", 2);
    type("1576\n"); // 1300 above the enemy's defence
    clickCell("character", "dex", 2);
    type("400\n");
    press(Qt::Key_Escape);
    EXPECT_EQ(edited().stats.at("s_atk"), 1576 - 700 - 30);
    EXPECT_EQ(label("per_second"), "355"); // 260, late and with Just Attack

    showTab("editors", 3);
    clickCell("extras", "own/add");
    type("multiplier\nx1,2\n");
    showTab("editors", 2);
    clickCell("skills", "skill/ja_bonus_1");
    EXPECT_EQ(label("per_second"), "468");
    clickCell("skills", "skill/ja_bonus_1", 1);
    EXPECT_EQ(label("per_second"), "328");
    EXPECT_THAT(label("notices").toStdString(), HasSubstr("Attack or multiplier?"));
}

TEST_F(Games, APlanSwitchesBetweenPso2sFormulasAndBack) {
    EXPECT_TRUE(find<QComboBox>("variant")->isHidden());
    menu({"Examples", "PSO2", "Guide: Just Attack"});
    EXPECT_EQ(label("mean"), "447");

    choose("variant", "Late formula");
    EXPECT_EQ(label("mean"), "468"); // 446.16 × 1.05
    EXPECT_THAT(planText(), HasSubstr("pso2-late"));
    menu({"Edit", "Undo"});
    EXPECT_EQ(label("mean"), "447");
}

TEST_F(Games, AnUnevenArtIsShownHitByHit) {
    menu({"Examples", "PSO2", "A Hunter"});
    showResults(ResultTabs::Distribution);
    EXPECT_TRUE(hasRow("kinds", "Hits 1 to 4, each"));
    EXPECT_TRUE(hasRow("kinds", "Hits 5 to 6, each"));
    EXPECT_TRUE(hasRow("kinds", "Whole cast, 6 hits"));
    EXPECT_THAT(label("kill").toDouble(), testing::AllOf(testing::Gt(10), testing::Le(12)));
}

TEST_F(Games, AnUntouchedEnemyFollowsItsLevel) {
    menu({"Examples", "PSO2", "A Hunter"});
    clickCell("roster", qs(idAt(1)));
    showTab("editors", 1);
    clickCell("character", "level", 2);
    type("80\n");
    EXPECT_EQ(edited().name, "Level 80 enemy");
    EXPECT_EQ(edited().stats.at("s_def"), 315);
}

TEST_F(Games, AMuPlayerPutsOnASetAndGivesItOptions) {
    newPlan("mu-jewel");
    press(Qt::Key_Escape);

    showTab("editors", 0);
    clickCell("set_figures", "outfit");
    type("dragon\n");
    type("13\n");
    press(Qt::Key_G, Qt::ControlModifier);
    EXPECT_EQ(find<QAbstractItemView>("slots")->currentIndex().data().toString(), "Weapon");
    press(Qt::Key_Escape);
    EXPECT_THAT(label("notices").toStdString(), HasSubstr("Type the range"));
    clickCell("item", "tick/excellent_reduction");
    clickCell("item", "rest_of_set");
    EXPECT_EQ(cell("slots", "armor/0", 0), "Dragon Armor +13");
    EXPECT_EQ(edited().items.at(1).stats.at("defense"), 108);
    EXPECT_EQ(cell("totals", "reduction", 1), "25 %");
    EXPECT_THAT(cell("totals", "total_defense", 3).toStdString(), HasSubstr("high risk"));

    useTile("slots", "boots/0");
    type("take off\n");
    EXPECT_THAT(label("notices").toStdString(), HasSubstr("Missing: Boots"));
    clickCell("set_figures", "outfit");
    type("dragon\n");
    EXPECT_EQ(edited().items.size(), 5U);
}

TEST_F(Games, MusChecklistAsksForTheDamage) {
    newPlan("mu-jewel");
    press(Qt::Key_Escape);
    clickCell("states", "step/3");
    type("160000-210000\n");
    EXPECT_EQ(cell("set_figures", "damage_range", 1), "160,000–210,000");
}

TEST_F(Games, EachMuSetKeepsTheDamageThatWasTypedForIt) {
    menu({"Examples", "MU", "A Knight"});
    choose("attack", "A hit");
    const QString before = label("mean");
    clickCell("set_figures", "damage_range", 1);
    type("160000-210000\n");
    EXPECT_NE(label("mean"), before);
    choose("attacker_set", "Dragon");
    EXPECT_EQ(cell("set_figures", "damage_range", 1), "150,000–200,000");
}

TEST_F(Games, MuDamageCanBeTypedWhileAnItemIsSelected) {
    menu({"Examples", "MU", "A Knight"});
    clickTile("slots", "weapon/0");
    clickCell("set_figures", "damage_range", 1);
    type("160000-210000\n");
    EXPECT_EQ(cell("set_figures", "damage_range", 1), "160,000–210,000");
}

TEST_F(Games, ANewMetin2CharacterIsToldThatItsStatsAreBlank) {
    newPlan("metin2-paraiso");
    press(Qt::Key_Escape);
    press(Qt::Key_G, Qt::ControlModifier);
    type("poison sw\n");
    press(Qt::Key_Escape);
    EXPECT_THAT(label("notices").toStdString(), HasSubstr("Blank on My character"));

    showTab("editors", 1);
    for (const char* stat : {"str", "dex", "vit"}) {
        clickCell("character", stat, 2);
        type("90\n");
        press(Qt::Key_Escape);
    }
    EXPECT_THAT(label("notices").toStdString(), testing::Not(HasSubstr("Blank on")));
}

TEST_F(Games, EveryPageSurvivesAChangeOfGame) {
    for (const int page : {Sidebar::Build, Sidebar::Compare}) {
        click("page_" + QString::number(page));
        for (const char* id : {"mu-jewel", "pso2-early", "metin2-paraiso"}) {
            window().files().openExample(examplesOf(ruleSet(id).info(), {}).front());
            click("page_" + QString::number(page));
            ASSERT_EQ(charts().size(), 3);
            EXPECT_THAT(charts()[0]->plot().subtitle.toStdString(), HasSubstr(edited().name));
            EXPECT_GT(charts()[2]->plot().x.size(), 20);
        }
    }
}

} // namespace
} // namespace yunque::test
