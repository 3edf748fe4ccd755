#include "app/io/guild/guild_files.h"

#include "app/io/plans/plan_file.h"

#include <QDir>

namespace yunque {

GuildFiles::Sources GuildFiles::load(const QStringList& paths) {
    Sources sources;
    for (const QString& path : paths) {
        if (const auto bytes = PlanFile::read(path)) {
            sources.read.push_back(
                {path == "-" ? tr("the standard input") : QFileInfo(path).fileName(), *bytes});
        } else {
            sources.errors
                << tr("Cannot open %1. %2").arg(QDir::toNativeSeparators(path), bytes.error());
        }
    }
    return sources;
}

tl::expected<void, QString> GuildFiles::saveTable(const Grid& table, const QString& path) {
    const auto write = [&](const QByteArray& bytes) { return PlanFile::write(bytes, path); };
    return path.endsWith(".xlsx", Qt::CaseInsensitive) ? GridFile::toXlsx(table).and_then(write)
                                                       : write(GridFile::toCsv(table));
}

} // namespace yunque
