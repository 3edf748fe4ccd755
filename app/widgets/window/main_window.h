// The window: the menus, and the pages that it builds over one Planner.
#pragma once

#include "app/document/planner.h"
#include "app/io/guild/guild_files.h"
#include "app/models/row.h"
#include "app/widgets/window/plan_files.h"
#include "app/widgets/window/preferences.h"

#include <QMainWindow>

class QStackedWidget;

namespace yunque {

class BuildPage;
class GuildPage;
class Sidebar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It opens on the first example of the game that was last open.
    explicit MainWindow(Preferences& preferences);
    ~MainWindow() override;

    Planner& planner() { return m_planner; }
    PlanFiles& files() { return m_files; }

    /// Offers the work that crashed windows left, each in a window of its own, and opens `path`, if
    /// there is one. This window is used for the first of them.
    void start(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Makes every widget anew, which is how a new language or theme takes effect.
    void build();
    QWidget* makeContents();
    void addFileMenu();
    void addEditMenu();
    void addServerMenu();
    void addExamplesMenu();
    void addExamples(QMenu* menu, const GameInfo& game);
    void addViewMenu();
    void addHelpMenu();
    void addPreferenceMenu(QMenu* menu, const std::vector<Choice>& choices, const QString& current,
                           void (Preferences::*set)(const QString&));
    void showPage(QStackedWidget* pages, int page);
    void startOnCharacter();

    // main_window_exchange.cpp: what comes in and goes out by the clipboard, a drop or an import.
    void copy();
    void paste();
    void copyCodes(const std::vector<int>& members);
    void chooseAndImport();
    void import(const GuildFiles::Sources& sources);
    void takeDropped(const QStringList& paths);

    void showTitle();

    Preferences& m_preferences;
    Planner m_planner;
    PlanFiles m_files{m_planner, this};
    Sidebar* m_sidebar = nullptr;
    BuildPage* m_buildPage = nullptr;
    QWidget* m_comparePage = nullptr; ///< these three are made on first use, for a quicker start
    GuildPage* m_guildPage = nullptr;
    QWidget* m_optimizePage = nullptr;
};

} // namespace yunque
