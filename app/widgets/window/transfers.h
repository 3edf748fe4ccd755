// What comes in and goes out by the clipboard, a drop or an import.
#pragma once

#include "app/document/advisor.h"
#include "app/document/catalogs.h"
#include "app/document/selection.h"
#include "app/io/roster/guild_files.h"
#include "app/io/share/share_code.h"

class QMimeData;

namespace yunque {

class Workspace;

/// It belongs to the workspace that it is given.
class Transfers : public QObject {
    Q_OBJECT

public:
    Transfers(Selection& selection, const Catalogs& catalogs, Advisor& advisor,
              Workspace& workspace);

    /// The paths of the local files in a drop or on the clipboard.
    static QStringList filesIn(const QMimeData* data);

    void copy();

    /// Works out whether it is an item, members or cells.
    void paste();

    void copyCodes(const std::vector<CharacterId>& members);
    void chooseAndImport();
    void import(const GuildFiles::Sources& sources);

Q_SIGNALS:
    /// A friend's build has been pasted, which is of another game than the plan.
    void otherGamePasted(const yunque::Shared& shared);

private:
    /// False unless the text holds just one share code.
    bool openAsBuild(const QString& text);

    Selection& m_selection;
    const Catalogs& m_catalogs;
    Advisor& m_advisor;
    Workspace& m_workspace;
};

} // namespace yunque
