// Shows what an import would change, and makes the change as one command.
#pragma once

#include "app/document/planner.h"
#include "app/io/roster/guild_files.h"

#include <QDialog>

namespace yunque {

class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Planner& planner, const GuildFiles::Sources& sources, QWidget* parent);
};

} // namespace yunque
