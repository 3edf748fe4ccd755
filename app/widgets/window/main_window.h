// The window: the menus, and the pages that it builds over one Planner.
#pragma once

#include "app/document/planner.h"
#include "app/models/row.h"
#include "app/widgets/window/plan_files.h"
#include "app/widgets/window/preferences.h"

#include <QMainWindow>

namespace yunque {

class BuildPage;
class Sidebar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It opens on the first game's first example.
    explicit MainWindow(Preferences& preferences);
    ~MainWindow() override;

    Planner& planner() { return m_planner; }
    PlanFiles& files() { return m_files; }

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
    void addExamplesMenu();
    void addViewMenu();
    void addHelpMenu();
    void addPreferenceMenu(QMenu* menu, const std::vector<Choice>& choices, const QString& current,
                           void (Preferences::*set)(const QString&));
    void startOnCharacter();
    void showTitle();

    Preferences& m_preferences;
    Planner m_planner;
    PlanFiles m_files{m_planner, this};
    Sidebar* m_sidebar = nullptr;
    BuildPage* m_buildPage = nullptr;
};

} // namespace yunque
