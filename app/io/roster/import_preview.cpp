#include "app/io/roster/import_preview.h"

#include "core/model/find.h"

namespace yunque {

QString ImportPlace::text() const {
    if (row == 0) {
        return source;
    }
    return column.isEmpty() ? tr("%1, row %2").arg(source, QString::number(row))
                            : tr("%1, row %2, column %3").arg(source, QString::number(row), column);
}

QString ImportRemark::text() const {
    return place.source.isEmpty() ? message : ImportPlace::tr("%1: %2").arg(place.text(), message);
}

std::vector<ImportRemark> ImportPreview::problems() const {
    std::vector<ImportRemark> all = headingProblems;
    for (const ImportEntry& entry : entries) {
        append(all, entry.problems);
    }
    return all;
}

QStringList ImportPreview::groupedWarnings() const {
    std::map<QString, QStringList> subjects;
    for (const ImportRemark& warning : warnings) {
        subjects[warning.group] << warning.subject;
    }
    QStringList sentences;
    for (const ImportRemark& warning : warnings) {
        QStringList& alike = subjects[warning.group];
        if (warning.group.isEmpty() || alike.size() == 1) {
            sentences << warning.text();
        } else if (!alike.isEmpty()) {
            alike.removeDuplicates();
            sentences << warning.group.arg(std::exchange(alike, {}).join(", "));
        }
    }
    return sentences;
}

bool ImportPreview::isBad() const {
    return !problems().empty();
}

int ImportPreview::count(ImportEntry::Status status) const {
    return static_cast<int>(std::ranges::count(entries, status, &ImportEntry::status));
}

QString ImportPreview::summary(qsizetype unopened) const {
    using Status = ImportEntry::Status;
    return tr("New: %1.  Changed: %2.  Unchanged: %3.  Unreadable: %4.")
        .arg(count(Status::New))
        .arg(count(Status::Changed))
        .arg(count(Status::Unchanged))
        .arg(count(Status::Unreadable) + unopened);
}

} // namespace yunque
