#include "app/models/gear/item_model.h"
#include "app/models/results/hit_models.h"
#include "app/widgets/build/build_page.h"
#include "tests/support/player.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTest>

#include <numeric>

namespace yunque::test {
namespace {

using testing::HasSubstr;

using ResultViews = OneAttackPlayer;

TEST_F(ResultViews, TheGuidesExamplesOpenOnTheirSteps) {
    menu({"Examples", "Metin2", "Guide: a warrior"});
    EXPECT_TRUE(find<RowView>("steps")->isVisible());
    EXPECT_EQ(label("mean"), "272");
    EXPECT_EQ(cell("steps", "rated_attack", StepsModel::Working), "630 × 0.6433 + 200 + 60");
    EXPECT_EQ(cell("steps", "resist_warrior", StepsModel::Working), "877 − 877 × 15 %");

    find<QCheckBox>("critical")->click();
    find<QCheckBox>("pierce")->click();
    settle();
    EXPECT_EQ(cell("steps", "/result", StepsModel::Value), "1,047");

    menu({"Examples", "Metin2", "Guide: Ambush"});
    EXPECT_EQ(cell("steps", "/result", StepsModel::Value), "5,857");
    const RowModel& steps = find<RowView>("steps")->rows();
    EXPECT_EQ(steps.cellAt(steps.indexOfKey("formula", StepsModel::Working)).detail,
              "attack + (1.2 × attack + roll + 4 × DEX + 4 × STR) × power");
    menu({"Examples", "Metin2", "Guide: a sura"});
    EXPECT_EQ(label("mean"), "1,590");
}

TEST_F(ResultViews, StepsMarkWhatTheGuideDoesNotSay) {
    showResults(ResultTabs::Steps);
    EXPECT_EQ(cell("steps", "pet_attack", StepsModel::Source), "Assumed");
    EXPECT_EQ(cell("steps", "steal_hp", StepsModel::Source), "Stock");
    EXPECT_EQ(cell("steps", "vs_human", StepsModel::Source), "");
}

TEST_F(ResultViews, TheStepsThatChangeNothingStayListedThroughAChangeOfTheme) {
    showResults(ResultTabs::Steps);
    const int usual = modelOf("steps").rowCount();
    find<QCheckBox>("idle_steps")->click();
    settle();
    const int all = modelOf("steps").rowCount();
    EXPECT_GT(all, usual);

    prefer("dark");
    EXPECT_TRUE(find<QCheckBox>("idle_steps")->isChecked());
    EXPECT_EQ(modelOf("steps").rowCount(), all);
}

TEST_F(ResultViews, OneClickSwapsSidesAndEachKeepsItsAttack) {
    choose("attack", "Three-Way Cut");
    EXPECT_THAT(label("mean_detail").toStdString(), HasSubstr("in its 3 hits"));

    click("swap");
    EXPECT_EQ(planner().results.figures.value()->resolved.matchup.attacker.character().name,
              "Sombra");
    EXPECT_EQ(charts()[0]->plot().xName, "Ninja resistance of the target");
    EXPECT_EQ(edited().name, "Brasa");

    click("swap");
    EXPECT_EQ(planner().selection.resolved().matchup.attack, "three_way_cut");
}

TEST_F(ResultViews, TheSituationChangesTheHit) {
    menu({"Examples", "Metin2", "Guide: a warrior"});
    click("situation");
    find<QCheckBox>("foreign_map")->click();
    settle();
    EXPECT_EQ(label("mean"), "244");
}

TEST_F(ResultViews, AChartTakesAnyStatAndMarksItsCap) {
    click("chart_stat");
    type("average res\n");
    const Plot& plot = charts()[0]->plot();
    EXPECT_EQ(plot.limit, 99);
    EXPECT_TRUE(plot.deadPastLimit);
    EXPECT_EQ(plot.columns.back().y[plot.nearestPoint(10)],
              planner().results.figures.value()->report.first.mean);
}

TEST_F(ResultViews, AChartIsEnlargedCopiedAndSaved) {
    const auto saved = [&](const QString& name) {
        EXPECT_TRUE(charts()[2]->save(pathTo(name)));
        QFile file(pathTo(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    };
    EXPECT_THAT(saved("c.csv"), HasSubstr("Effective defence of the target,Weakest that lands"));
    EXPECT_THAT(saved("c.csv"), HasSubstr("\n464,1573,3905,2272.1"));
    EXPECT_THAT(saved("c.svg"), HasSubstr("Effective defence of the target"));
    EXPECT_THAT(saved("c.png"), testing::StartsWith("\x89PNG"));

    find<QAction>("copy_chart")->trigger();
    EXPECT_EQ(QApplication::clipboard()->image().width(), 1800);
    find<QAction>("enlarge")->trigger();
    EXPECT_TRUE(window().findChild<QDialog*>()->isVisible());
}

TEST_F(ResultViews, TheSpreadHoldsEveryHitByItsKind) {
    showResults(ResultTabs::Distribution);
    double total = 0;
    for (const Plot::Column& kind : charts()[0]->plot().columns) {
        total += std::accumulate(kind.y.begin(), kind.y.end(), 0.0);
    }
    EXPECT_NEAR(total, 100, 1e-9);
    EXPECT_EQ(cell("kinds", "Blocked", 1), "15 %");
    EXPECT_EQ(cell("kinds", "Critical + piercing", 3), "3,738–3,905");
}

TEST_F(ResultViews, TheChanceToKillIsGivenForAnyNumberOfHits) {
    showResults(ResultTabs::Kill);
    find<QSpinBox>("kill_hits")->setValue(11);
    EXPECT_TRUE(QTest::qWaitFor([&] { return label("kill_chance").startsWith("94.9"); }, 60'000));
}

TEST_F(ResultViews, AHitThatCannotBeComputedSaysWhyAndShowsNoStaleFigure) {
    clickCell("item", "weapon_range", LineFields::Value);
    qobject_cast<QLineEdit*>(window().focusWidget())->insert("1-9000000"); // as a paste
    press(Qt::Key_Return);
    EXPECT_THAT(label("notices").toStdString(), HasSubstr("9,000,000 possible rolls"));
    EXPECT_EQ(label("mean"), "—");
    EXPECT_TRUE(charts()[0]->plot().x.isEmpty());
}

TEST_F(ResultViews, AnEmptyChartTakesAClick) {
    showPage(Sidebar::Compare);
    clickCell("candidates", "Brasa · PvP");
    clickCell("candidates", "Brasa · Average");
    ASSERT_TRUE(charts()[0]->plot().x.isEmpty());

    QWidget* surface = charts()[0]->findChild<QAbstractScrollArea*>()->viewport();
    QTest::mouseClick(surface, Qt::LeftButton);
    QTest::mouseDClick(surface, Qt::RightButton);
    EXPECT_EQ(charts()[0]->plot().notice, "Nothing to show.");
}

TEST_F(ResultViews, DraggingTheDotTriesAValueAndChangesNothing) {
    const std::string before = planText();
    QWidget* surface = charts()[0]->findChild<QAbstractScrollArea*>()->viewport();
    QTest::mousePress(surface, Qt::LeftButton, {}, {surface->width() * 2 / 3, 100});
    settle();
    const Advisor::Change dealt = planner().advisor.preview.value()->front();
    const Plot& plot = charts()[0]->plot();
    EXPECT_LT(dealt.after, dealt.before);
    EXPECT_THAT(plot.columns.back().y, testing::Contains(testing::DoubleEq(dealt.after)));

    QTest::mouseRelease(surface, Qt::LeftButton);
    settle();
    EXPECT_FALSE(find<QLabel>("preview")->isVisible());
    EXPECT_EQ(planText(), before);
}

TEST_F(ResultViews, TheMapHasEachSetAndTheRival) {
    showPage(Sidebar::Compare);
    showTab("compare_tabs", 1);
    const DamageMap map = planner().comparison.map.value()->value_or(DamageMap());
    ASSERT_EQ(map.mean.size(), 2U);
    EXPECT_GT(map.mean[0].front(), map.mean[1].front());
    EXPECT_EQ(map.rivals.at(0).y, 464);
}

TEST_F(ResultViews, F6GoesBetweenTheEditorsAndTheResults) {
    clickTile("slots", "weapon/0");
    press(Qt::Key_F6);
    EXPECT_TRUE(find<QWidget>("results")->hasFocus());
    press(Qt::Key_F6);
    EXPECT_TRUE(find<QWidget>("editors")->hasFocus());
}

TEST_F(ResultViews, CompareSignsTheDifferencesAndOverlaysTheLines) {
    showPage(Sidebar::Compare);
    EXPECT_EQ(cell("comparison", "mean", 1), "2,272");
    EXPECT_EQ(cell("comparison", "mean", 2), "1,908 (−16 %)");
    EXPECT_THAT(cell("comparison", "average_damage", 2).toStdString(),
                testing::EndsWith("(+16 %)"));
    EXPECT_EQ(cell("comparison", "piece/weapon", 2), "Full Moon Sword +9");
    EXPECT_FALSE(hasRow("comparison", "piece/helmet"));
    EXPECT_TRUE(hasRow("comparison", "back"));
    EXPECT_EQ(charts()[0]->plot().columns.size(), 2);

    clickCell("candidates", "Sombra");
    EXPECT_EQ(charts()[0]->plot().columns.back().name, "Sombra");

    choose("compare_side", "Being hit by Brasa");
    EXPECT_TRUE(hasRow("comparison", "hint"));
    clickCell("candidates", "Brasa · PvP");
    EXPECT_EQ(cell("comparison", "results", 0), "Damage taken");
    EXPECT_EQ(cell("comparison", "mean", 1), "2,272");
}

} // namespace
} // namespace yunque::test
