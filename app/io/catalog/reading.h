// What the importers share: lines, numbers, faults, and the count of what is left out.
#pragma once

#include "app/io/catalog/catalog_file.h"

#include <exception>
#include <set>

namespace yunque::importing {

/// Carries the cause of a failed import as far as CatalogFile::read.
class BadFile : public std::exception {
public:
    explicit BadFile(QString cause) : m_cause(std::move(cause)) {}

    const QString& cause() const { return m_cause; }
    const char* what() const noexcept override { return "bad item file"; }

private:
    QString m_cause;
};

struct TextLine {
    qint64 number = 0; ///< from 1
    QStringView text;
};

/// The lines that are neither blank nor comments, up to `most` of them. They point into `text`.
std::vector<TextLine> linesOf(QStringView text, std::size_t most = SIZE_MAX);

/// Also as a spreadsheet writes it, "900.0" or "9.00E+02", if none of its digits is rounded away.
std::optional<qint64> wholeIn(QStringView field);

bool isNumber(QStringView field);

/// An empty field and a `*` count as 0. Refuses what is not a whole number.
int numberIn(QStringView field, qint64 line);

[[noreturn]] void refuseCutOff(qint64 line);
[[noreturn]] void refuseShortRow(qint64 line, qsizetype found, qsizetype needed);

/// Counts the rows that make no item, and words a warning about those that a user may miss.
class SkippedRows {
public:
    void notGear() { ++m_count; }
    void noSlot(const QString& kind);
    void noClass();

    /// Whether `id` has come before, in which case the row is counted as left out.
    bool repeats(const std::string& id, qint64 line);

    /// Whether a minimum is above its maximum, in which case the row is counted as left out.
    bool isSenseless(const StatValues& figures, qint64 line);

    /// Throws BadFile if so many rows are senseless that the columns must have been mistaken.
    void reportTo(Catalog& catalog) const;

private:
    int m_count = 0;
    int m_noClass = 0;
    std::map<QString, int> m_noSlot;
    std::set<std::string> m_ids;
    QStringList m_repeatedLines;
    int m_ranges = 0;
    QStringList m_senselessLines;
};

/// "a, b, c, …"
QString firstFew(const QStringList& list);

} // namespace yunque::importing
