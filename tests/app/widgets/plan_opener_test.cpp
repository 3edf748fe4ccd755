#include "app/io/plans/plan_file.h"
#include "app/widgets/window/plan_opener.h"
#include "tests/support/player.h"

#include <QApplication>
#include <QDialog>
#include <QFileOpenEvent>
#include <QMenuBar>
#include <QPointer>

namespace yunque::test {
namespace {

using testing::ElementsAre;

class PlansFromTheSystem : public Player {
protected:
    void SetUp() override {
        Player::SetUp();
        m_opener = std::make_unique<PlanOpener>(window());
    }

    void TearDown() override {
        qDeleteAll(otherWindows());
        m_opener.reset();
        Player::TearDown();
    }

    PlanOpener& opener() { return *m_opener; }

    QString savedPlan(const QString& name) {
        QString path = pathTo(name + ".yunque");
        EXPECT_TRUE(PlanFile::save(planner().document.plan(), path).has_value());
        return path;
    }

    void openFromFinder(const QString& path) {
        QFileOpenEvent event(path);
        QApplication::sendEvent(qApp, &event);
        settle();
    }

    QList<MainWindow*> otherWindows() {
        QList<MainWindow*> others = MainWindow::all();
        others.removeAll(&window());
        return others;
    }

    QStringList otherPlans() {
        QStringList names;
        for (MainWindow* other : otherWindows()) {
            names << other->files().planName();
        }
        names.sort();
        return names;
    }

private:
    std::unique_ptr<PlanOpener> m_opener;
};

TEST_F(PlansFromTheSystem, APlanTakesTheWindowThatHoldsNoWork) {
    opener().start({});
    openFromFinder(savedPlan("Chamán de Muñoz"));

    EXPECT_EQ(window().files().planName(), "Chamán de Muñoz");
    EXPECT_THAT(otherPlans(), ElementsAre());
}

TEST_F(PlansFromTheSystem, APlanThatLaunchesTheProgramWaitsForTheStart) {
    openFromFinder(savedPlan("early"));
    EXPECT_EQ(planner().document.path(), "");

    opener().start({});
    EXPECT_EQ(window().files().planName(), "early");
}

TEST_F(PlansFromTheSystem, WithNoPlanGivenTheOneClosedLastComesBack) {
    window().openAnother([this](PlanFiles& files) { return files.open(savedPlan("war")); });
    otherWindows().front()->close();
    settle();

    opener().start({});
    EXPECT_EQ(window().files().planName(), "war");
}

TEST_F(PlansFromTheSystem, EachPlanGetsAWindow) {
    opener().start({savedPlan("a"), savedPlan("b")});
    openFromFinder(savedPlan("c"));

    EXPECT_EQ(window().files().planName(), "a");
    EXPECT_THAT(otherPlans(), ElementsAre("b", "c"));
}

TEST_F(PlansFromTheSystem, APlanThatIsOpenGetsNoSecondWindow) {
    const QString path = savedPlan("a");
    opener().start({path});
    openFromFinder(path);

    EXPECT_THAT(otherPlans(), ElementsAre());
}

TEST_F(PlansFromTheSystem, UnsavedWorkKeepsItsWindow) {
    opener().start({});
    planner().document.undoStack().resetClean();
    openFromFinder(savedPlan("a"));

    EXPECT_TRUE(window().isWindowModified());
    EXPECT_THAT(otherPlans(), ElementsAre("a"));
}

TEST_F(PlansFromTheSystem, EveryWindowFollowsTheLanguageAndQuits) {
    opener().start({savedPlan("a"), savedPlan("b")});
    const QPointer<MainWindow> other = otherWindows().front();
    find<QAction>("prefer_es")->trigger();
    settle();
    EXPECT_EQ(other->menuBar()->actions().front()->text(), "&Archivo");

    window().menuBar()->actions().front()->menu()->actions().back()->trigger();
    EXPECT_FALSE(window().isVisible());
    EXPECT_TRUE(other.isNull() || !other->isVisible());
}

TEST_F(PlansFromTheSystem, APlanThatCannotBeReadLeavesNoWindowBehind) {
    opener().start({savedPlan("a")});
    onDialog([](QWidget* message) { qobject_cast<QDialog*>(message)->accept(); });
    openFromFinder(pathTo("missing.yunque"));

    EXPECT_EQ(window().files().planName(), "a");
    EXPECT_THAT(otherPlans(), ElementsAre());
}

} // namespace
} // namespace yunque::test
