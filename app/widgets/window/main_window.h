// The window: the menus and the workspace, over one Planner.
#pragma once

#include "app/document/planner.h"

#include "app/widgets/window/plan_files.h"
#include "app/widgets/window/preferences.h"

#include <QMainWindow>

namespace yunque {

class Transfers;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It opens on the first example of the game that was last open.
    explicit MainWindow(Preferences& preferences);
    ~MainWindow() override;

    Planner& planner() { return m_planner; }
    PlanFiles& files() { return m_files; }

    static QList<MainWindow*> all();

    /// The file that the last window to close had open; empty if it had none.
    static QString lastPlan();

    /// The new window closes again unless `fill` gives it a plan.
    void openAnother(const std::function<bool(PlanFiles&)>& fill);

    /// Asks what to start with, in the place of the example that it opened on.
    void welcome();

    /// Offers the work that crashed windows left: the first here, and each other in a new window.
    void offerRecoveries();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Makes every widget anew, which is how a new language or theme takes effect.
    void build();

    void takeDropped(const QStringList& paths);
    void showTitle();

    Preferences& m_preferences;
    Planner m_planner;
    PlanFiles m_files{m_planner.selection, m_planner.autosave, this};
    Workspace* m_workspace = nullptr;
    Transfers* m_transfers = nullptr;
};

} // namespace yunque
