// What to change: bonuses, previews, combos, a rival's stats and the best set.
#include "app/text/goal_text.h"
#include "app/widgets/build/build_page.h"
#include "tests/support/player.h"

#include <QLabel>
#include <QTest>

namespace yunque::test {
namespace {

using testing::HasSubstr;

class Advice : public OneAttackPlayer {
protected:
    void SetUp() override {
        OneAttackPlayer::SetUp();
        aimAtDamage();
    }

    void aimAtDamage() {
        planner().selection.changeView([](View& view) { view.goal = idOf(Goal::Damage); });
        settle();
    }

    double mean() { return outlineHit(planner().selection.resolved()).cast.mean; }

    void openBag() {
        menu({"Examples", "Metin2", "A bag"});
        aimAtDamage();
    }

    void waitFor(const std::function<bool()>& done) { ASSERT_TRUE(QTest::qWaitFor(done, 60'000)); }
};

TEST_F(Advice, ALinesWorthIsWhatRemovingItLoses) {
    const double before = mean();
    const QString worth = cell("item", "line/0", 2);
    clickCell("item", "line/0", 3);
    EXPECT_EQ(worth, GoalText::share(Goal::Damage, before - mean(), before).simplified());
}

TEST_F(Advice, TheBestBonusFollowsTheGoal) {
    showPage(Sidebar::Improve);
    EXPECT_TRUE(cell("weights", "critical", 2).startsWith('+'));
    EXPECT_EQ(cell("weights", "resist_dagger", 4), "It changes nothing in this matchup.");
    choose("goal", "Survival");
    EXPECT_TRUE(cell("weights", "resist_dagger", 2).startsWith('+'));
    EXPECT_EQ(cell("weights", "critical", 2), "0 %");
}

TEST_F(Advice, AnItemChangesTheDamageByWhatItsPreviewSaid) {
    useTile("slots", "weapon/0");
    type("full moon +5");
    ASSERT_TRUE(find<QLabel>("preview")->isVisible());
    const Advisor::Change change = planner().advisor.preview.value()->front();
    EXPECT_EQ(change.before, mean());
    EXPECT_THAT(label("preview").toStdString(), HasSubstr("With Full Moon Sword +5"));

    type("\n");
    EXPECT_EQ(change.after, mean());
    EXPECT_LT(change.after, change.before);
    EXPECT_FALSE(find<QLabel>("preview")->isVisible());
}

TEST_F(Advice, ArrowingThroughTheBagPreviewsEachItem) {
    openBag();
    showPage(Sidebar::Build);
    clickTile("bag", "weapon-2");
    press(Qt::Key_Right);
    const std::string chosen = planner().selection.item()->id;
    EXPECT_THAT(label("wearing").toStdString(),
                testing::AllOf(HasSubstr("Dealt"), HasSubstr("Taken"), HasSubstr("Edge")));
    const double after = planner().advisor.wearing.value()->front().after;
    EXPECT_NE(after, mean());
    useTile("bag", qs(chosen));
    EXPECT_EQ(after, mean());
}

TEST_F(Advice, ALongerComboKills) {
    showResults(ResultTabs::Combo);
    waitFor([&] { return label("combo_verdict").simplified() == "Chance to kill: 0 %"; });
    clickCell("combo", "add");
    type("dash\n");
    clickCell("combo", "1", 1);
    type("50\n");
    waitFor([&] { return label("combo_verdict").simplified() == "Chance to kill: 100 %"; });
}

TEST_F(Advice, ARivalsResistanceIsReadFromHitsAndSaved) {
    const Distribution damage = planner().results.cast.value()->report.hits.front().damage;
    const double truth = mean();
    planner().document.editCharacter(idAt(1), {},
                                     [](Character& rival) { rival.stats["resist_average"] = 60; });

    showResults(ResultTabs::ReadRival);
    clickCell("fit", "hits", 1);
    type(QString("%1, %2 %3\n")
             .arg(damage[1].damage)
             .arg(damage[9].damage)
             .arg(damage.back().damage));
    clickCell("fit", "unknown/0", 1);
    type("average\n");
    waitFor([&] { return hasRow("fit", "fit/0"); });
    clickCell("fit", "fit/0", 3);
    EXPECT_EQ(mean(), truth);
}

TEST_F(Advice, TheBestSetIsProvedSavedAndAsGoodAsItSaid) {
    openBag();
    EXPECT_EQ(label("search_status"), "Proved best for Ascua");
    EXPECT_TRUE(hasRow("found_sets", "10"));
    const double best = planner().optimizer.search.value()->result.sets.front().score;
    EXPECT_GT(best, mean());

    clickCell("found_sets", "1", 4);
    EXPECT_EQ(cell("found_sets", "1", 4), "Damage no. 1");
    choose("attacker_set", "Damage no. 1");
    EXPECT_EQ(mean(), best);
    EXPECT_EQ(cell("found_sets", "1", 3), "none");
}

TEST_F(Advice, ASearchIsNeverTakenForTheAnswerToAnotherQuestion) {
    openBag();
    clickCell("found_sets", "1", 4);
    menu({"Edit", "Undo"});
    showPage(Sidebar::Build);
    menu({"Edit", "Redo"});
    choose("attack", "Three-Way Cut");
    showBestSets();
    EXPECT_EQ(label("search_status"), "Proved best for Ascua");
    EXPECT_EQ(cell("found_sets", "worn", 1), GoalText::score(Goal::Damage, mean()));
}

TEST_F(Advice, HitsWithCommasBetweenThemAreSeveral) {
    menu({"Examples", "Metin2", "Guide: a warrior"});
    showResults(ResultTabs::ReadRival);
    clickCell("fit", "hits", 1);
    type("272,310,655\n");
    EXPECT_EQ(cell("fit", "hits", 1), "272 310 655");
}

TEST_F(Advice, AnImpossibleMinimumIsNamedAndALockedSlotStays) {
    openBag();
    clickCell("search_options", "lock/weapon");
    EXPECT_EQ(cell("found_pieces", "weapon/0", 2), "the same");
    clickCell("search_options", "least/add");
    type("critical\n90\n");
    EXPECT_EQ(label("search_status"), "No set qualifies");
    EXPECT_THAT(label("search_detail").toStdString(), HasSubstr("No set reaches 90 of Critical"));
}

} // namespace
} // namespace yunque::test
