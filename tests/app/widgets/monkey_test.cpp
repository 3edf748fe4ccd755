// Seeded clicks and keys over the real window. YUNQUE_MONKEY_EVENTS and YUNQUE_MONKEY_SEED make a
// longer run, which does not wait for the figures, or another.
#include "app/widgets/window/sidebar.h"
#include "core/model/plan_json.h"
#include "tests/support/dice.h"
#include "tests/support/screen_text.h"
#include "tests/support/tour.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>
#include <QTabWidget>
#include <QTest>
#include <QTimer>

namespace yunque::test {
namespace {

constexpr int eventsBetweenChecks = 50;
constexpr int eventsOnAPlan = 250;

int fromEnvironment(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

class Monkey : public Player, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        Player::SetUp();

        // A button's menu holds up its click until it closes.
        auto* watch = new QTimer(&window());
        QObject::connect(watch, &QTimer::timeout, watch, [this] {
            if (auto* popup = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
                m_menuChoice = anyAction(popup->actions());
                popup->close();
            }
        });
        watch->start(1);
    }

    void meetUnexpected(QDialog* dialog) override {
        const QPointer open(dialog);
        for (int left = qobject_cast<QFileDialog*>(dialog) != nullptr ? 0 : m_dice.between(0, 12);
             left > 0 && open && open->isVisible(); --left) {
            touch(dialog);
        }
        if (open && open->isVisible()) {
            m_dice.oneIn(2) && qobject_cast<QFileDialog*>(dialog) == nullptr ? dialog->accept()
                                                                             : dialog->reject();
            dialog->hide();
        }
    }

    void openAnExample() {
        const GameInfo& game = ruleSet(GetParam()).info();
        planner().document.reset(
            loadExample(m_dice.pick(examplesOf(game, planner().words())), Glossary(game)));
    }

    void act() {
        // Without a window manager, nothing gives the focus back when a dialog closes.
        if (QApplication::activePopupWidget() == nullptr &&
            QApplication::activeWindow() != &window()) {
            window().activateWindow();
            QCoreApplication::processEvents();
        }

        const int kind = m_dice.between(1, 100);
        if (m_menuChoice) {
            std::exchange(m_menuChoice, nullptr)->trigger();
        } else if (kind <= 4) {
            find<Sidebar>({})->showPage(static_cast<Sidebar::Page>(m_dice.between(0, 3)));
        } else if (kind <= 9) {
            QTest::keyClick(&window(), m_dice.oneIn(3) ? Qt::Key_Y : Qt::Key_Z,
                            Qt::ControlModifier);
        } else if (kind <= 13) {
            // Not File, Examples or Help, which leave the plan or the window.
            const QAction* menu = window().menuBar()->actions().at(m_dice.pick({1, 2, 2, 3, 5}));
            m_menuChoice = anyAction(menu->menu()->actions());
        } else {
            touch(&window());
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// A window that is opened on the saved plan computes everything afresh.
    void expectTheSameAsANewWindow() {
        comeToRest();
        ASSERT_TRUE(window().files().saveTo(pathTo("monkey.yunque")));

        MainWindow twin(preferences());
        twin.setAttribute(Qt::WA_DontShowOnScreen);
        ASSERT_TRUE(twin.files().open(pathTo("monkey.yunque")));
        const Item* item = planner().selection.item();
        twin.planner().selection.selectItem(item == nullptr ? std::string() : item->id);
        twin.findChild<Sidebar*>()->showPage(find<Sidebar>({})->page());
        for (const QTabWidget* tabs : window().findChildren<QTabWidget*>()) {
            ASSERT_TRUE(tabs->isTabVisible(tabs->currentIndex()));
        }
        for (QTabBar* bar : twin.findChildren<QTabBar*>()) {
            const bool named = !bar->objectName().startsWith("qt_");
            bar->setCurrentIndex(
                named ? find<QTabBar>(bar->objectName())->currentIndex()
                      : find<QTabWidget>(bar->parent()->objectName())->currentIndex());
        }
        twin.setWindowState(Qt::WindowNoState);
        twin.resize(window().size());
        twin.show();
        while (twin.planner().busy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        settle();

        // As text first, which shows what differs.
        ASSERT_EQ(writePlan(twin.planner().selection.planWithView()),
                  writePlan(planner().selection.planWithView()));
        ASSERT_EQ(twin.planner().selection.planWithView(), planner().selection.planWithView());
        QStringList shown = screenText(window());
        const QStringList fresh = screenText(twin);

        // Two forms also keep rows that were added and are still blank. A stale row still fails,
        // since its fresh one is then missing.
        shown.removeIf([&](const QString& line) {
            return (line.startsWith("character|") || line.startsWith("extras|")) &&
                   !fresh.contains(line);
        });
        ASSERT_GT(fresh.size(), 4);
        ASSERT_FALSE(fresh.contains("stale_veil"));
        ASSERT_EQ(shown.join('\n').toStdString(), fresh.join('\n').toStdString());
    }

private:
    QAction* anyAction(QList<QAction*> actions) {
        actions.removeIf(
            [](const QAction* one) { return one->isSeparator() || !one->isEnabled(); });
        if (actions.isEmpty()) {
            return nullptr;
        }
        QAction* action = actions[m_dice.between(0, static_cast<int>(actions.size()) - 1)];
        if (QMenu* submenu = action->menu()) {
            Q_EMIT submenu->aboutToShow();
            return anyAction(submenu->actions());
        }
        return action;
    }

    void touch(QWidget* front) {
        QWidget* popup = QApplication::activePopupWidget();
        if (popup != nullptr && m_dice.oneIn(4)) {
            popup->close();
            return;
        }
        front = popup != nullptr ? popup : front;
        if (QWidget* focused = front->focusWidget();
            focused != nullptr && focused->isVisible() && m_dice.oneIn(2)) {
            pressKeys(focused);
        } else {
            clickIn(front);
        }
    }

    void pressKeys(QPointer<QWidget> widget) {
        if (m_dice.oneIn(2)) {
            QTest::keyClick(
                widget, m_dice.pick({Qt::Key_Return, Qt::Key_Return, Qt::Key_Return, Qt::Key_Tab,
                                     Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Right,
                                     Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Space, Qt::Key_F2}));
            return;
        }
        const QString text =
            m_dice.oneIn(3) ? m_dice.pick<QString>({"0", "-7", "5o", "21.500", "80-120", "300 310",
                                                    "9999999999", "<b>", "cri", "a", "de +7"})
                            : QString::number(m_dice.between(1, 130));
        const QWidget* front = widget->window();
        for (const QChar letter : text) {
            if (widget && widget->isVisible()) {
                QTest::keyClicks(widget, letter);
                widget = widget ? front->focusWidget() : nullptr;
            }
        }
    }

    void clickIn(QWidget* front) {
        std::vector<QWidget*> targets;
        for (QWidget* widget : front->findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->window() != front) {
                continue;
            }
            if (const auto* area = qobject_cast<QAbstractScrollArea*>(widget)) {
                targets.insert(targets.end(), widget->inherits("QAbstractItemView") ? 6 : 1,
                               area->viewport());
            } else if (widget->focusPolicy() != Qt::NoFocus) {
                targets.insert(targets.end(), widget->inherits("QTabBar") ? 3 : 1, widget);
            }
        }
        if (targets.empty()) {
            return;
        }
        QWidget* target = m_dice.pick(targets);
        const QPoint at(m_dice.between(1, std::max(1, target->width() - 1)),
                        m_dice.between(1, std::max(1, target->height() / m_dice.pick({1, 3}) - 1)));
        target->setFocus(Qt::MouseFocusReason);
        QTest::mouseClick(target, Qt::LeftButton, {}, at);
    }

    void comeToRest() {
        while (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        for (QDialog* enlarged : window().findChildren<QDialog*>()) {
            enlarged->close();
        }
        window().activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
        find<Sidebar>({})->focusCharacters();
        planner().guild.setStopped(false);
        if (find<Sidebar>({})->page() == Sidebar::Improve) {
            planner().optimizer.search.restart();
            planner().designer.ideal.restart();
            planner().designer.rerolls.restart();
        }
        // Against Everyone, proving the ideal set can take far longer than the whole run.
        if (const auto* ideal = window().findChild<QWidget*>("ideal_options");
            ideal != nullptr && ideal->isVisible()) {
            planner().selection.changeView([](View& view) { view.everyone = false; });
        }
        settle();
    }

    Dice m_dice{static_cast<unsigned>(fromEnvironment("YUNQUE_MONKEY_SEED", 1))};
    QPointer<QAction> m_menuChoice;
};

TEST_P(Monkey, LeavesNoCrashNoStaleFigureAndAPlanThatReopensTheSame) {
    for (int event = 0; event < fromEnvironment("YUNQUE_MONKEY_EVENTS", 500); ++event) {
        if (event % eventsOnAPlan == 0) {
            openAnExample();
        }
        act();
        if (!qEnvironmentVariableIsSet("YUNQUE_MONKEY_EVENTS")) {
            settle(); // so that the seed alone decides the run
        }
        if ((event + 1) % eventsBetweenChecks == 0) {
            ASSERT_NO_FATAL_FAILURE(expectTheSameAsANewWindow()) << "after event " << event;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Games, Monkey, testing::ValuesIn(Tour::games()),
                         [](const auto& info) { return ruleSet(info.param).info().folder; });

} // namespace
} // namespace yunque::test
