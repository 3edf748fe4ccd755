// The guild's files on disk, the same for the window and the command line.
#pragma once

#include "app/io/roster/guild_export.h"
#include "app/io/roster/guild_import.h"

namespace yunque {

class GuildFiles {
    Q_DECLARE_TR_FUNCTIONS(GuildFiles)

public:
    struct Sources {
        std::vector<ImportSource> read;
        QStringList errors; ///< one for each file that could not be opened
    };

    static Sources load(const QStringList& paths, const QString& encoding = {});

    /// As CSV or xlsx, by the name's ending.
    static tl::expected<void, QString> saveTable(const Grid& table, const QString& path);

    /// A warning for each member of whom saveTable cannot keep all.
    static QStringList lossesIn(const Grid& table, const QString& path);
};

} // namespace yunque
