#include "tests/support/player.h"

#include "app/widgets/advice/improve_page.h"
#include "core/model/plan_json.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QTimer>

namespace yunque::test {

void Player::SetUp() {
    QSettings().clear();
    m_preferences = std::make_unique<Preferences>();
    m_window = std::make_unique<MainWindow>(*m_preferences);
    if (QGuiApplication::platformName() == "offscreen") { // a real screen gets a first start's size
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(1366, 740);
    }
    m_window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(m_window.get()));

    auto* watch = new QTimer(m_window.get());
    QObject::connect(watch, &QTimer::timeout, watch, [this] { answerDialog(); });
    watch->start(5);
    settle();
}

void Player::TearDown() {
    EXPECT_TRUE(m_answers.empty()) << "A dialog that was expected never opened.";
    m_window.reset();
    m_preferences.reset();
}

std::string Player::planText() {
    return writePlan(planner().document.plan());
}

void Player::settle() {
    do {
        QCoreApplication::processEvents();
        while (planner().busy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
    } while (planner().busy());
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

    for (RowModel* model : m_window->findChildren<RowModel*>()) {
        if (model->findChild<QAbstractItemModelTester*>() == nullptr) {
            new QAbstractItemModelTester(
                model, QAbstractItemModelTester::FailureReportingMode::Warning, model);
        }
    }
}

QString Player::label(const QString& name) {
    return find<QLabel>(name)->text();
}

QString Player::cell(const QString& view, const QString& key, int column) {
    EXPECT_TRUE(hasRow(view, key)) << key.toStdString();
    return modelOf(view).indexOfKey(key, column).data().toString().replace(QChar::Nbsp, ' ');
}

bool Player::hasRow(const QString& view, const QString& key) {
    // A model behind another tab catches up as if that had been opened.
    RowModel& rows = modelOf(view);
    rows.setWatched(true);
    return rows.indexOfKey(key).isValid();
}

QList<ChartCard*> Player::charts() {
    QList<ChartCard*> cards = m_window->findChildren<ChartCard*>();
    cards.removeIf([](const ChartCard* card) { return !card->isVisible(); });
    return cards;
}

void Player::clickLink(const QString& name, const QString& text) {
    const QRegularExpressionMatch link =
        QRegularExpression("href='(\\w+)'>(<b>)?" + text).match(label(name));
    ASSERT_TRUE(link.hasMatch() && find<QLabel>(name)->isVisible()) << label(name).toStdString();
    Q_EMIT find<QLabel>(name)->linkActivated(link.captured(1));
    settle();
}

QString Player::refusal() {
    return find<QLabel>("refusal_text")->isVisible() ? label("refusal_text") : QString();
}

void Player::click(const QString& button) {
    ASSERT_TRUE(find<QAbstractButton>(button)->isVisible()) << button.toStdString();
    QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton);
    settle();
}

void Player::clickCell(const QString& view, const QString& key, int column) {
    auto* rows = find<RowView>(view);
    const QModelIndex index = rows->rows().indexOfKey(key, column);
    ASSERT_TRUE(rows->isVisible() && index.isValid()) << key.toStdString();

    rows->scrollTo(index);
    rows->setFocus();
    QTest::mouseClick(rows->viewport(), Qt::LeftButton, {}, rows->visualRect(index).center());
    settle();
}

void Player::clickTile(const QString& view, const QString& key) {
    auto* tiles = find<QAbstractItemView>(view);
    const QModelIndex index = modelOf(view).indexOfKey(key);
    ASSERT_TRUE(tiles->isVisible() && index.isValid()) << key.toStdString();

    tiles->scrollTo(index);
    tiles->setFocus();
    QTest::mouseClick(tiles->viewport(), Qt::LeftButton, {}, tiles->visualRect(index).center());
    settle();
}

void Player::useTile(const QString& view, const QString& key) {
    clickTile(view, key);
    const auto* tiles = find<QAbstractItemView>(view);
    QTest::mouseDClick(tiles->viewport(), Qt::LeftButton, {},
                       tiles->visualRect(modelOf(view).indexOfKey(key)).center());
    settle();
}

RowModel& Player::modelOf(const QString& view) {
    return *static_cast<RowModel*>(find<QAbstractItemView>(view)->model());
}

void Player::showPage(Sidebar::Page page) {
    click("page_" + QString::number(page));
}

void Player::showResults(ResultTabs::FightTab tab) {
    showTab("results", ResultTabs::Fight);
    showTab("fight_tabs", tab);
}

void Player::showResults(ResultTabs::HitTab tab) {
    showTab("results", ResultTabs::OneHit);
    showTab("hit_tabs", tab);
}

void Player::showBestSets() {
    showPage(Sidebar::Improve);
    showTab("improve", ImprovePage::BestSet);
}

void Player::showTab(const QString& tabs, int index) {
    auto* bar = qobject_cast<QTabBar*>(find<QWidget>(tabs));
    bar = bar != nullptr ? bar
                         : find<QWidget>(tabs)->findChild<QTabBar*>({}, Qt::FindDirectChildrenOnly);
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    settle();
}

void Player::choose(const QString& comboBox, const QString& text) {
    auto* box = find<QComboBox>(comboBox);
    box->showPopup();
    const int row = box->findText(text);
    ASSERT_GE(row, 0) << text.toStdString();

    box->view()->setCurrentIndex(box->model()->index(row, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    settle();
}

void Player::menu(const QStringList& path) {
    QList<QAction*> actions = m_window->menuBar()->actions();
    for (const QString& text : path) {
        const auto action = std::ranges::find_if(
            actions, [&](const QAction* one) { return one->text().remove('&').startsWith(text); });
        ASSERT_NE(action, actions.end()) << text.toStdString();

        if (QMenu* submenu = (*action)->menu()) {
            Q_EMIT submenu->aboutToShow();
            actions = submenu->actions();
        } else {
            (*action)->trigger();
        }
    }
    settle();
    m_window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(m_window.get()));
}

void Player::newPlan(const QString& ruleSet) {
    onDialog([ruleSet](QWidget* dialog) { dialog->findChild<QAbstractButton*>(ruleSet)->click(); });
    menu({"File", "New"});
}

void Player::type(const QString& text) {
    for (const QChar character : text) {
        if (character == '\n') {
            press(Qt::Key_Return);
        } else {
            QTest::keyClicks(m_window->focusWidget(), character);
            settle();
        }
    }
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QWidget* focused = m_window->focusWidget();
    QTest::keyClick(focused != nullptr ? focused : m_window.get(), key, modifiers);
    settle();
}

void Player::onDialog(std::function<void(QWidget*)> answer) {
    m_answers.push_back(std::move(answer));
}

void Player::prefer(const QString& id) {
    find<QAction>("prefer_" + id)->trigger();
    settle();
}

void Player::saveAndReopen() {
    ASSERT_TRUE(window().files().saveTo(pathTo("kept.yunque")));
    planner().document.reset({.ruleSet = "pso2-early"});
    ASSERT_TRUE(window().files().open(pathTo("kept.yunque")));
    settle();
}

void Player::meetUnexpected(QDialog* dialog) {
    ADD_FAILURE() << "An unexpected dialog: " << dialog->windowTitle().toStdString();
    dialog->reject();
}

void Player::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    // On Windows this timer may fire again before the answer that it has queued.
    if (dialog == nullptr || dialog == m_answering || dialog->property("queued").toBool()) {
        return;
    }
    if (m_answers.empty()) {
        onDialog([this, dialog](QWidget* /*same*/) { meetUnexpected(dialog); });
    }

    dialog->setProperty("queued", true);

    // From the event loop and not from this timer, which must stay free for the next dialog.
    QMetaObject::invokeMethod(
        dialog,
        [this, dialog, answer = m_answers.front()] {
            dialog->setProperty("queued", false);
            const QScopedValueRollback<QWidget*> mark(m_answering, dialog);
            answer(dialog);
        },
        Qt::QueuedConnection);
    m_answers.erase(m_answers.begin());
}

void OneAttackPlayer::SetUp() {
    Player::SetUp();
    const auto chooseNormalHit = [&selection = planner().selection] {
        if (selection.isWholeFight()) {
            selection.changeView([](View& view) {
                view.matchup.attack = normalAttack;
                view.guild.attack = view.guild.attack.empty() ? normalAttack : view.guild.attack;
            });
        }
    };
    QObject::connect(&planner().selection, &Selection::changed, &window(), chooseNormalHit,
                     Qt::QueuedConnection);
    chooseNormalHit();
    settle();
}

} // namespace yunque::test
