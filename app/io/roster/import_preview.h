// What an import would do to a plan.
#pragma once

#include "core/model/plan.h"

#include <QCoreApplication>
#include <QString>

#include <QDate>
#include <cstddef>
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
    /// What like warnings have in common, with a place for their subjects. Empty if it stands
    /// alone.
    QString group;
    QString subject;

    /// The place, then the message.
    QString text() const;
};

/// A cell that cannot be read, or that is read as the officer has corrected it.
struct ImportCell {
    ImportPlace place;
    QString member;
    QString columnId;
    QString key; ///< under which a correction is remembered
    QString text;
    std::optional<QString> correction; ///< an empty one leaves the cell out
    QString problem;
    QStringList choices;
};

/// The team of a table's members, where no column says it.
struct ImportTeam {
    std::size_t table = 0;
    QString source;
    QString team;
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
    std::vector<ImportRemark> problems; ///< of the whole, or of cells that were left out
};

struct ImportPreview {
    Q_DECLARE_TR_FUNCTIONS(ImportPreview)

public:
    std::vector<ImportEntry> entries;
    std::vector<ImportRemark> headingProblems; ///< those columns are left out of every row
    std::vector<ImportRemark> warnings;

    /// The plan's whole list, with the good entries merged in.
    std::vector<Character> characters;
    GuildRecords records; ///< the plan's, with what was mapped and this import's snapshot
    QDate day;            ///< of that snapshot
    std::vector<ImportCell> cells;
    std::vector<ImportTeam> teams;

    /// Like ones are one sentence.
    QStringList groupedWarnings() const;

    /// Those of the headings, then those of the entries.
    std::vector<ImportRemark> problems() const;

    bool isBad() const;
    int count(ImportEntry::Status status) const;

    /// How many there are of each status; files that could not be opened count as unreadable.
    QString summary(qsizetype unopened) const;
};

} // namespace yunque
