// What an import would do to a plan.
#pragma once

#include "core/model/plan.h"

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace yunque {

struct ImportPlace {
    Q_DECLARE_TR_FUNCTIONS(ImportPlace)

public:
    QString source;
    int row = 0;    ///< as a spreadsheet counts; 0 outside a table
    QString column; ///< its letter; empty for a whole row

    /// "members.csv, row 4, column C".
    QString text() const;
};

/// A problem or a warning.
struct ImportRemark {
    ImportPlace place;
    QString message;

    /// The place, then the message.
    QString text() const;
};

struct ImportChange {
    QString column; ///< its heading
    QString before;
    QString after;
};

/// A row, a share code, a character of a plan, or a whole source that cannot be read.
struct ImportEntry {
    enum class Status { New, Changed, Unchanged, Unreadable };

    Status status = Status::Unreadable;
    QString name; ///< as it will be in the plan; empty if there is none to tell
    ImportPlace place;
    std::vector<ImportChange> changes;  ///< of a Changed one
    std::vector<ImportRemark> problems; ///< of an Unreadable one
};

struct ImportPreview {
    Q_DECLARE_TR_FUNCTIONS(ImportPreview)

public:
    std::vector<ImportEntry> entries;
    std::vector<ImportRemark> headingProblems; ///< those columns are left out of every row
    std::vector<ImportRemark> warnings;

    /// The plan's whole list, with the good entries merged in.
    std::vector<Character> characters;

    /// Those of the headings, then those of the entries.
    std::vector<ImportRemark> problems() const;

    bool isBad() const;
    int count(ImportEntry::Status status) const;

    /// How many there are of each status; files that could not be opened count as unreadable.
    QString summary(qsizetype unopened) const;
};

} // namespace yunque
