// Fills a window's menu bar.
#pragma once

#include "app/widgets/window/main_window.h"

namespace yunque {

/// It belongs to the workspace that it is given.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(MainWindow& window, Workspace& workspace, Transfers& transfers, Preferences& preferences);

private:
    struct Setting {
        QString value;
        QString text;
    };

    void addFileMenu();
    void addEditMenu();
    void addCharacterMenu();
    void addServerMenu();
    void addExamplesMenu();
    void addExamples(QMenu* menu, const GameInfo& game);
    void addViewMenu();
    void addHelpMenu();
    void addPreferenceMenu(QMenu* menu, const std::vector<Setting>& choices, const QString& current,
                           void (Preferences::*set)(const QString&));

    MainWindow& m_window;
    Planner& m_planner;
    Workspace* m_workspace;
    Transfers* m_transfers;
    Preferences& m_preferences;
};

} // namespace yunque
