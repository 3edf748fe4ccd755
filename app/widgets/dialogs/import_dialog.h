// Shows what an import would change, and makes the change as one command.
#pragma once

#include "app/document/catalogs.h"
#include "app/io/roster/guild_files.h"

#include <QDialog>

namespace yunque {

class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Document& document, const Catalogs& catalogs, const GuildFiles::Sources& sources,
                 QWidget* parent);
};

} // namespace yunque
