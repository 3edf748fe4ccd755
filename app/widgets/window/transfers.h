// What comes in and goes out by the clipboard, a drop or an import.
#pragma once

#include "app/document/planner.h"
#include "app/io/roster/guild_files.h"

class QMimeData;

namespace yunque {

class Workspace;

/// It belongs to the workspace that it is given.
class Transfers : public QObject {
    Q_OBJECT

public:
    Transfers(Planner& planner, Workspace& workspace);

    /// The paths of the local files in a drop or on the clipboard.
    static QStringList filesIn(const QMimeData* data);

    void copy();

    /// Works out whether it is an item, members or cells.
    void paste();

    void copyCodes(const std::vector<int>& members);
    void chooseAndImport();
    void import(const GuildFiles::Sources& sources);

private:
    Planner& m_planner;
    Workspace& m_workspace;
};

} // namespace yunque
