#include "app/io/roster/guild_files.h"

#include "app/io/files.h"

#include <QFileInfo>

namespace yunque {

GuildFiles::Sources GuildFiles::load(const QStringList& paths) {
    Sources sources;
    for (const QString& path : paths) {
        if (const auto bytes = Files::read(path)) {
            const QString name =
                path == Files::standardInput ? Files::shown(path) : QFileInfo(path).fileName();
            sources.read.push_back({name, *bytes});
        } else {
            sources.errors << Files::cannotOpen(path, bytes.error());
        }
    }
    return sources;
}

tl::expected<void, QString> GuildFiles::saveTable(const Grid& table, const QString& path) {
    const auto write = [&](const QByteArray& bytes) { return Files::write(bytes, path); };
    return path.endsWith(".xlsx", Qt::CaseInsensitive) ? GridFile::toXlsx(table).and_then(write)
                                                       : write(GridFile::toCsv(table));
}

} // namespace yunque
