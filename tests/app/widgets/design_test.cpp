#include "app/io/plans/built_in_plans.h"
#include "app/text/design_text.h"
#include "app/text/numbers.h"
#include "app/widgets/advice/improve_page.h"
#include "app/widgets/guild/guild_page.h"
#include "app/widgets/rows/row_view.h"
#include "core/edits/gear_edits.h"
#include "tests/support/plans.h"
#include "tests/support/player.h"
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTabBar>
#include <QTest>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace yunque::test {
namespace {

using testing::HasSubstr;

class Designing : public Player {
protected:
    void open(const std::string& name) {
        planner().document.reset(example(name));
        settle();
    }

    void setTheGuildOnABoss() {
        open("5-war");
        const Character* reaper =
            findBy(planner().game().monsters, &Character::name, "Death Reaper");
        ASSERT_TRUE(planner().surveys.bringIn(*reaper));
        showPage(Sidebar::Guild);
        showTab("guild", GuildPage::Boss);
    }

    void improve(ImprovePage::Tab tab) {
        showPage(Sidebar::Improve);
        showTab("improve", tab);
    }

    void enter(const QString& view, const QString& key, int column, const QString& text) {
        find<RowView>(view)->editCell(key, column);
        type(text + '\n');
        press(Qt::Key_Escape);
    }
};

TEST_F(Designing, TheIdealSetIsSavedInOneClickAndScoresWhatWasShown) {
    planner().selection.changeView([](View& view) { view.goal = "damage"; });
    improve(ImprovePage::IdealSet);
    EXPECT_THAT(label("ideal_detail").toStdString(), HasSubstr("proved"));
    EXPECT_THAT(cell("next_steps", "0", 1).toStdString(), testing::StartsWith("+"));

    const double best = planner().designer.ideal.value()->set.score;
    const Character before = edited();
    click("save_ideal");
    EXPECT_EQ(findGearSet(edited())->items, findGearSet(before)->items);
    EXPECT_NEAR(scoreOf(planner().advisor.input().objective(), dressedIn(edited(), "Ideal")), best,
                1e-9 * best);
}

TEST_F(Designing, ALineThatIsAskedForGetsItsOdds) {
    planner().selection.changeView([](View& view) {
        view.goal = "damage";
        view.matchup.attack = normalAttack;
        view.reroll = {.slot = "shield", .wanted = {{"block", 10}}};
    });
    improve(ImprovePage::Rerolls);
    const double odds =
        Rolls(planner().game(), *wornIn(edited(), "shield"), usualChange).chanceOf({{"block", 10}});
    EXPECT_THAT(cell("wanted_lines", "/odds", 0).toStdString(),
                testing::StartsWith(formatFixed(100 * odds, 1).toStdString() + " % a change"));
    EXPECT_TRUE(hasRow("rerolls", "weapon"));
}

TEST_F(Designing, BoundsShowOnlyTheDigitsThatTheyShare) {
    EXPECT_TRUE(DesignText::chance({0.12341, 0.12349}).startsWith("12.3"));
    EXPECT_TRUE(DesignText::chance({0.124, 0.126}).startsWith(QStringLiteral("12–13")));
    EXPECT_EQ(DesignText::changes({0.00169562, 0.00169562}, 0.5), "409");
    EXPECT_EQ(DesignText::changes({0, 0}, 0.5), "never");
}

TEST_F(Designing, ABossIsFoundByItsSpanishNameAndSaysWhatIsLacking) {
    onDialog([](QWidget* dialog) {
        QTest::keyClicks(dialog->findChild<QLineEdit*>(), "segador");
        QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
    });
    click("find_monster");
    EXPECT_EQ(planner().selection.on(Side::Target).name, "Death Reaper");
    EXPECT_EQ(edited().name, "Brasa");
    EXPECT_THAT(label("verdict").toStdString(), HasSubstr("heals faster than you hurt it"));

    showTab("results", ResultTabs::Farming);
    const std::vector<Prey>& prey = *planner().surveys.prey.value();
    clickCell("prey", QString::number(prey.back().place));
    EXPECT_EQ(planner().selection.on(Side::Target).level, 85);
}

TEST_F(Designing, FarmingAndTheHeadlineFollowAnEditedMonster) {
    open("7-farming");
    showTab("results", ResultTabs::Farming);
    const Character* stone =
        findBy(planner().document.characters(), &Character::name, "Metin Jeon-Un");
    const auto secondsOnStone = [&] {
        const Surveys& surveys = planner().surveys;
        const auto row =
            std::ranges::find(*surveys.prey.value(), "Metin Jeon-Un", [&](const Prey& prey) {
                return surveys.prey.input()->monsters->at(prey.place).name;
            });
        return row->fight.secondsToKill(Side::Attacker);
    };
    const CharacterId boss =
        findBy(planner().document.characters(), &Character::name, "Nine Tails")->id;
    const double before = secondsOnStone();

    planner().document.editCharacter(stone->id, "edit",
                                     [](Character& edited) { edited.stats["hp"] /= 2; });
    settle();
    EXPECT_LT(secondsOnStone(), 0.6 * before);

    planner().document.editCharacter(boss, "edit",
                                     [](Character& edited) { edited.stats["str"] = 9000; });
    planner().selection.setMatchup(idAt(0), boss, {});
    settle();
    EXPECT_THAT(label("verdict").toStdString(), HasSubstr("Nine Tails kills Brasa"));
}

TEST_F(Designing, ANewCharactersBranchBringsItsBuffs) {
    newPlan("metin2-paraiso");
    press(Qt::Key_Escape);
    showTab("editors", 1);
    clickCell("character", "branch", 2);
    type("body\n");
    EXPECT_NE(findBy(edited().buffs, &Buff::id, "aura_of_the_sword"), nullptr);
}

TEST_F(Designing, AgainstAStoneTheGoalIsDamageWhateverWasChosen) {
    open("7-farming");
    improve(ImprovePage::BestBonus);
    choose("goal", "Survival");
    choose("advice_rival", "Metin Jeon-Un");
    EXPECT_EQ(planner().advisor.weights.input()->goal, Goal::Damage);
    EXPECT_EQ(find<QComboBox>("goal")->count(), 1);

    choose("advice_rival", "Nine Tails");
    EXPECT_EQ(find<QComboBox>("goal")->currentText(), "Survival");
}

TEST_F(Designing, AMonsterGetsNoAdviceOnGear) {
    open("7-farming");
    improve(ImprovePage::BestBonus);
    planner().selection.select(idAt(1));
    EXPECT_FALSE(find<QWidget>("weights")->isVisible());
    EXPECT_TRUE(find<QWidget>("no_advice")->isVisible());

    planner().selection.select(idAt(0));
    EXPECT_TRUE(find<QWidget>("weights")->isVisible());
}

TEST_F(Designing, AGuildAddsUpItsDamageAgainstABoss) {
    setTheGuildOnABoss();

    const Hunt& hunt = *planner().surveys.hunt.value();
    ASSERT_GT(hunt.members.size(), 1U);
    EXPECT_LT(hunt.members.size(), planner().document.characters().size() - 1);
    EXPECT_LT(hunt.together.secondsToKill(Side::Attacker),
              hunt.members.front().secondsToKill(Side::Attacker));
}

TEST_F(Designing, AHuntIsGoneWithItsBossAndNotLeftOutOfDate) {
    setTheGuildOnABoss();
    ASSERT_NE(planner().surveys.hunt.value(), nullptr);

    planner().document.undoStack().undo();
    settle();
    EXPECT_EQ(label("hunt_verdict"), "Choose a boss");
    EXPECT_FALSE(planner().surveys.hunt.stale());
}

TEST_F(Designing, TwoReadingsFixACoefficientThatOneUndoTakesBack) {
    open("mu/examples/1-duel");
    const std::string before = planText();
    improve(ImprovePage::Options);
    EXPECT_THAT(cell("option_trials", "/advice0", 0).toStdString(), HasSubstr("Dark Knight"));

    enter("readings", "stat", 1, "1000");
    enter("readings", "total", 1, "5000");
    prefer("dark");
    enter("readings", "stat", 2, "3000");
    enter("readings", "total", 2, "5500");
    clickCell("readings", "apply");
    EXPECT_THAT(planner().document.plan().serverRules, HasSubstr(R"("str":0.25)"));
    planner().document.undoStack().undo();
    EXPECT_EQ(planText(), before);
}

TEST_F(Designing, AReadingIsSavedWithItsPlanAndGoesWithIt) {
    open("mu/examples/1-duel");
    improve(ImprovePage::Options);
    enter("readings", "stat", 1, "900");
    EXPECT_TRUE(window().isWindowModified());
    saveAndReopen();
    improve(ImprovePage::Options);
    EXPECT_EQ(cell("readings", "stat", 1), "900");

    open("mu/examples/1-duel");
    EXPECT_EQ(cell("readings", "stat", 1), u"—");
}

TEST_F(Designing, AnArrowKeySkipsATabThatTheGameLacks) {
    showTab("results", ResultTabs::Totals);
    auto* tabs = find<ResultTabs>("results");
    QTest::keyClick(tabs->tabBar(), Qt::Key_Right);
    EXPECT_EQ(tabs->currentIndex(), ResultTabs::Farming);

    open("mu/examples/1-duel");
    QTest::keyClick(tabs->tabBar(), Qt::Key_Right);
    EXPECT_EQ(tabs->currentIndex(), ResultTabs::Totals);
}

TEST_F(Designing, NoOptionThatIsWorseThanWhatIsWornHasTheStar) {
    open("mu/examples/1-duel");
    improve(ImprovePage::Options);
    EXPECT_TRUE(cell("option_trials", "1", 1).startsWith(u'★'));
    for (int option = 2; option <= 4; ++option) {
        EXPECT_FALSE(cell("option_trials", "1", option).startsWith(u'★'));
    }
}

TEST_F(Designing, ANewPso2PlanIsOnTheLateFormulaAndKeepsAnOwnAttack) {
    newPlan("pso2-late");
    EXPECT_EQ(planner().selection.resolved().matchup.situation.at("just_attack"), 1);

    showTab("results", ResultTabs::Attacks);
    clickCell("own_attacks", "add");
    press(Qt::Key_Escape);
    enter("own_attacks", "0", 3, "2500\t5\t25");
    saveAndReopen();
    showTab("results", ResultTabs::Attacks);
    EXPECT_EQ(edited().ownAttacks.at(0).power, 2500);
    EXPECT_EQ(edited().ownAttacks.at(0).pp, 25);

    EXPECT_EQ(cell("attacks", "My attack", 4), "yours");
}

TEST_F(Designing, FarmingKeepsItsFilter) {
    open("7-farming");
    showTab("results", ResultTabs::Farming);
    const int all = modelOf("prey").rowCount();
    choose("prey_kind", "Stones");
    const int stones = modelOf("prey").rowCount();
    EXPECT_LT(stones, all);

    saveAndReopen();
    showTab("results", ResultTabs::Farming);
    EXPECT_EQ(find<QComboBox>("prey_kind")->currentText(), "Stones");
    EXPECT_EQ(modelOf("prey").rowCount(), stones);
}

TEST_F(Designing, MusOptionsKeepTheRowThatIsOpenedOut) {
    open("mu/examples/1-duel");
    improve(ImprovePage::Options);
    clickCell("option_trials", "2");

    saveAndReopen();
    improve(ImprovePage::Options);
    EXPECT_EQ(cell("option_trials", "/details", 0), "On 2 pieces");
}

} // namespace
} // namespace yunque::test
