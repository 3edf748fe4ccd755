// What the window owes to the desktop around it: its screen, its keys, its folders and its theme.
#include "app/widgets/look/file_dialogs.h"
#include "app/widgets/look/theme.h"
#include "tests/support/player.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QTest>

namespace yunque::test {
namespace {

using Desktop = OneAttackPlayer;

TEST_F(Desktop, TheFirstWindowFitsTheScreen) {
    MainWindow first(preferences());
    first.show();
    settle();
    EXPECT_LE(first.width(), first.screen()->availableSize().width());
    EXPECT_LE(first.height(), first.screen()->availableSize().height());
}

TEST_F(Desktop, SaveAsAndQuitHaveTheirKeys) {
    onDialog([](QWidget* dialog) {
        EXPECT_EQ(dialog->windowTitle(), "Save the plan");
        dialog->close();
    });
    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    window().activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));

    press(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_FALSE(window().isVisible());
}

TEST_F(Desktop, NoMenuIsEmptyBeforeItOpens) {
    for (const QAction* entry : window().menuBar()->actions()) {
        EXPECT_FALSE(entry->menu()->isEmpty()) << entry->text().toStdString();
    }
    auto* examples = find<QMenu>("examples");
    Q_EMIT examples->aboutToShow();
    Q_EMIT examples->aboutToShow();
    EXPECT_EQ(examples->actions().size(), 3);
}

TEST_F(Desktop, FileDialogsStartInThePlansFolderOrInTheLastPlans) {
    const QDir own(pathTo("own"));
    const QDir other(pathTo("other"));
    ASSERT_TRUE(own.mkpath(".") && other.mkpath("."));
    ASSERT_TRUE(window().files().saveTo(own.filePath("mine.yunque")));
    QSettings().setValue("recent_files", QStringList{other.filePath("theirs.yunque")});

    const auto expectAllToStartIn = [this](const QDir& folder) {
        for (int dialogs = 0; dialogs < 4; ++dialogs) {
            onDialog([folder](QWidget* dialog) {
                EXPECT_EQ(qobject_cast<QFileDialog*>(dialog)->directory().path(), folder.path());
                dialog->close();
            });
        }
        menu({"File", "Save as"});
        menu({"File", "Open…"});
        menu({"File", "Import"});
        FileDialogs::save(charts().front(), {}, "chart", "png", {});
    };
    expectAllToStartIn(own);
    newPlan("metin2-paraiso");
    expectAllToStartIn(other);
}

TEST_F(Desktop, TheThemeFollowsTheSystemUnlessOneIsChosen) {
    prefer("light");
    preferences().setSystemDark(true);
    settle();
    EXPECT_FALSE(paletteIsDark());

    menu({"View", "Theme", "As the system"});
    EXPECT_TRUE(paletteIsDark());

    const QPointer<Sidebar> before = find<Sidebar>({});
    preferences().setSystemDark(false);
    ASSERT_TRUE(QTest::qWaitFor([] { return !paletteIsDark(); }));
    EXPECT_TRUE(before.isNull()) << "Its icons have the old colours.";
}

TEST_F(Desktop, ASystemsNewThemeWaitsForADialogAndKeepsWhatIsTyped) {
    prefer("light");
    menu({"View", "Theme", "As the system"});
    preferences().setSystemDark(false);
    onDialog([this](QWidget* dialog) {
        preferences().setSystemDark(true);
        settle();
        EXPECT_FALSE(paletteIsDark());
        dialog->close();
    });
    menu({"Server", "Its rules"});
    ASSERT_TRUE(QTest::qWaitFor(paletteIsDark));

    settle();
    find<QAction>("character_pencil")->trigger();
    type("Ocaso");
    preferences().setSystemDark(false);
    ASSERT_TRUE(QTest::qWaitFor([] { return !paletteIsDark(); }));
    EXPECT_EQ(edited().name, "Ocaso");
}

} // namespace
} // namespace yunque::test
