#include "app/io/roster/guild_files.h"

#include "app/io/files.h"

#include <QFileInfo>

namespace yunque {
namespace {

bool isWorkbookName(const QString& path) {
    return path.endsWith(".xlsx", Qt::CaseInsensitive);
}

} // namespace

GuildFiles::Sources GuildFiles::load(const QStringList& paths, const QString& encoding) {
    Sources sources;
    for (const QString& path : paths) {
        if (const auto bytes = Files::read(path)) {
            const QString name =
                path == Files::standardInput ? Files::shown(path) : QFileInfo(path).fileName();
            sources.read.push_back({name, *bytes, encoding});
        } else {
            sources.errors << Files::cannotOpen(path, bytes.error());
        }
    }
    return sources;
}

tl::expected<void, QString> GuildFiles::saveTable(const Grid& table, const QString& path) {
    const auto write = [&](const QByteArray& bytes) { return Files::exportTo(bytes, path); };
    return isWorkbookName(path) ? GridFile::toXlsx(table).and_then(write)
                                : write(GridFile::toCsv(table));
}

QStringList GuildFiles::lossesIn(const Grid& table, const QString& path) {
    QStringList warnings;
    for (const std::vector<GridCell>& row : table) {
        if (isWorkbookName(path) && !std::ranges::all_of(row, GridFile::fitsInWorkbook)) {
            warnings << tr("A text of “%1” is too long for a workbook's cell, and was cut. A CSV "
                           "file keeps it whole.")
                            .arg(row.front().text);
        }
    }
    return warnings;
}

} // namespace yunque
