// A fixture that uses the real window by mouse and keyboard. Every model that appears in it runs
// under QAbstractItemModelTester, whose warnings fail the test.
#pragma once

#include "app/text/strings.h"
#include "app/widgets/build/result_tabs.h"
#include "app/widgets/charts/chart_card.h"
#include "app/widgets/rows/row_view.h"
#include "app/widgets/window/main_window.h"
#include "app/widgets/window/sidebar.h"
#include "tests/support/qt_printers.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <stdexcept>

namespace yunque::test {

class Player : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    Planner& planner() { return m_window->planner(); }
    Preferences& preferences() { return *m_preferences; }
    MainWindow& window() { return *m_window; }
    const Character& edited() { return planner().selection.edited(); }
    CharacterId idAt(std::size_t place) { return planner().document.characters().at(place).id; }
    QString pathTo(const QString& name) const { return m_folder.filePath(name); }

    /// What saving would write of the plan itself.
    std::string planText();

    /// Waits for the background jobs, and puts any new model under test.
    void settle();

    template <typename Widget>
    Widget* find(const QString& name) {
        auto* widget = m_window->findChild<Widget*>(name);
        if (widget == nullptr) {
            throw std::runtime_error("No widget is named " + name.toStdString());
        }
        return widget;
    }

    QString label(const QString& name);
    QString cell(const QString& view, const QString& key, int column);
    bool hasRow(const QString& view, const QString& key);

    /// The charts that are on screen, from the left.
    QList<ChartCard*> charts();

    /// Follows the link with this text.
    void clickLink(const QString& name, const QString& text);

    /// Empty while the strip is hidden.
    QString refusal();

    void click(const QString& button);
    void clickCell(const QString& view, const QString& key, int column = 0);
    void clickTile(const QString& view, const QString& key);

    /// A double click: it opens a slot's search, or wears what is in the bag.
    void useTile(const QString& view, const QString& key);

    void showPage(Sidebar::Page page);
    void showResults(ResultTabs::FightTab tab);
    void showResults(ResultTabs::HitTab tab);
    void showBestSets();
    void showTab(const QString& tabs, int index);
    void choose(const QString& comboBox, const QString& text);

    /// Follows these texts through the menu bar.
    void menu(const QStringList& path);

    void newPlan(const QString& ruleSet);

    /// To whatever has the focus. "\n" is Enter.
    void type(const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Runs `answer` on each of the next modal dialogs, in turn, once it opens.
    void onDialog(std::function<void(QWidget*)> answer);

    /// A language's code, "light" or "dark".
    void prefer(const QString& id);

    /// Saves the plan, opens another, and opens the first again.
    void saveAndReopen();

    /// For a dialog that no answer is waiting for. It fails the test.
    virtual void meetUnexpected(QDialog* dialog);

    RowModel& modelOf(const QString& view);

private:
    void answerDialog();

    QTemporaryDir m_folder;
    std::unique_ptr<Preferences> m_preferences;
    std::unique_ptr<MainWindow> m_window;
    std::vector<std::function<void(QWidget*)>> m_answers;
    QWidget* m_answering = nullptr;
};

/// One who chooses the normal hit wherever a whole fight would be the default.
class OneAttackPlayer : public Player {
protected:
    void SetUp() override;
};

} // namespace yunque::test
