// What the user has asked is kept with the plan.
#include "app/io/plans/plan_file.h"
#include "app/models/gear/line_fields.h"
#include "app/widgets/build/build_page.h"
#include "tests/support/player.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>

namespace yunque::test {
namespace {

class Setup : public OneAttackPlayer {
protected:
    void askEverything() {
        click("chart_stat");
        type("block\n");
        showPage(Sidebar::Improve);
        choose("goal", "Survival");
        choose("answer", "Ambush");
        showPage(Sidebar::Build);
        showResults(ResultTabs::Combo);
        clickCell("combo", "add");
        type("dash\n");
        showResults(ResultTabs::ReadRival);
        clickCell("fit", "hits", 1);
        type("1600 1700\n");
        showPage(Sidebar::Compare);
        clickCell("candidates", "Sombra");
        showBestSets();
        clickCell("search_options", "lock/weapon");
        clickCell("search_options", "least/add");
        type("critical\n12\n");
    }

    void expectEverything() {
        showBestSets();
        EXPECT_EQ(find<QComboBox>("goal")->currentText(), "Survival");
        EXPECT_EQ(find<QComboBox>("answer")->currentText(), "Ambush");
        EXPECT_EQ(cell("search_options", "least/critical", 1), "12 %");
        EXPECT_TRUE(isTicked("search_options", "lock/weapon"));
        showPage(Sidebar::Compare);
        EXPECT_TRUE(isTicked("candidates", "Sombra"));
        EXPECT_EQ(charts()[0]->plot().xName, "Block of the target");
        showPage(Sidebar::Build);
        showResults(ResultTabs::Combo);
        EXPECT_EQ(cell("combo", "1", 0), "Dash");
        showResults(ResultTabs::ReadRival);
        EXPECT_EQ(cell("fit", "hits", 1), "1600 1700");
    }

    bool isTicked(const QString& view, const QString& key) {
        const RowModel& rows = find<RowView>(view)->rows();
        return rows.cellAt(rows.indexOfKey(key)).isChecked();
    }
};

TEST_F(Setup, OutlastsSavingAndReopening) {
    askEverything();
    saveAndReopen();
    expectEverything();
}

TEST_F(Setup, OutlastsAChangeOfThemeOrLanguage) {
    askEverything();
    for (const char* preference : {"dark", "es", "en"}) {
        prefer(preference);
    }
    expectEverything();
}

TEST_F(Setup, APageThatIsNotInFrontKeepsItsTabThroughAChangeOfTheme) {
    showBestSets();
    showPage(Sidebar::Build);
    prefer("dark");
    prefer("light");
    showPage(Sidebar::Improve);
    EXPECT_TRUE(find<RowView>("search_options")->isVisible());
}

TEST_F(Setup, TheChartThatWasMadeLargeStaysSo) {
    const auto largeOne = [this] {
        settle();
        return std::ranges::max(charts(), {}, &QWidget::width)->plot().xName;
    };
    const QString last = charts().back()->plot().xName;
    ASSERT_NE(largeOne(), last);
    Q_EMIT charts().back()->clicked();
    saveAndReopen();
    prefer("dark");
    EXPECT_EQ(largeOne(), last);
}

TEST_F(Setup, AGoalIsUnsavedWorkInAFileButNotInAnExample) {
    showPage(Sidebar::Improve);
    choose("goal", "Survival");
    EXPECT_FALSE(window().isWindowModified());

    ASSERT_TRUE(window().files().saveTo(pathTo("plan.yunque")));
    choose("goal", "Damage");
    EXPECT_TRUE(window().isWindowModified());
    choose("goal", "Survival");
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(Setup, ATickFollowsItsSetThroughARename) {
    showPage(Sidebar::Compare);
    clickCell("candidates", "Sombra");
    showPage(Sidebar::Build);
    onDialog([](QWidget* dialog) {
        dialog->findChild<QLineEdit*>()->setText("War");
        qobject_cast<QDialog*>(dialog)->accept();
    });
    click("set_pencil");
    showPage(Sidebar::Compare);
    EXPECT_TRUE(isTicked("candidates", "Brasa · War"));
}

TEST_F(Setup, AHalfTypedNumberIsNeverSaved) {
    ASSERT_TRUE(window().files().saveTo(pathTo("plan.yunque")));
    const std::vector<Character> before = planner().document.characters();
    clickCell("item", "line/0", LineFields::Value);
    type("5o");
    press(Qt::Key_S, Qt::ControlModifier);

    EXPECT_EQ(PlanFile::load(pathTo("plan.yunque")).value().characters, before);
    EXPECT_TRUE(refusal().contains("“5o”"));
}

TEST_F(Setup, ANameThatIsBeingTypedOutlastsARedo) {
    const CharacterId first = edited().id;
    const std::string before = planText();
    QUndoStack& stack = planner().document.undoStack();
    find<QAction>("character_copy")->trigger();
    stack.undo();
    planner().selection.select(first);
    find<QAction>("character_pencil")->trigger();
    type("Ascua");

    stack.redo();
    settle();
    EXPECT_EQ(planner().document.find(first)->name, "Ascua");
    ASSERT_EQ(stack.count(), 2);
    stack.setIndex(0);
    EXPECT_EQ(planText(), before);
}

TEST_F(Setup, ACopyTakesTheNameThatWasBeingTyped) {
    find<QAction>("character_pencil")->trigger();
    type("Ascua");
    find<QAction>("character_copy")->trigger();
    settle();
    EXPECT_EQ(edited().name, "Ascua 2");
}

TEST_F(Setup, ClosingAsksAboutAComboButNotAboutWhereOneIsLooking) {
    ASSERT_TRUE(window().files().saveTo(pathTo("plan.yunque")));
    planner().selection.swapSides();
    EXPECT_FALSE(window().isWindowModified());

    planner().selection.changeView([&](View& view) { view.combos[idAt(0)] = {{"normal", 3}}; });
    EXPECT_TRUE(window().isWindowModified());
    onDialog([](QWidget* dialog) {
        qobject_cast<QMessageBox*>(dialog)->button(QMessageBox::Save)->click();
    });
    EXPECT_TRUE(window().files().mayDiscard());
    EXPECT_FALSE(window().isWindowModified());
    EXPECT_EQ(PlanFile::load(pathTo("plan.yunque")).value().view->combos.at(idAt(0)).size(), 1U);
}

} // namespace
} // namespace yunque::test
