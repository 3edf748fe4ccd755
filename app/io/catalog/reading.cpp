#include "app/io/catalog/reading.h"

#include "core/model/find.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <utility>

namespace yunque::importing {

std::vector<TextLine> linesOf(QStringView text, std::size_t most) {
    constexpr QStringView dosEndOfFile = u"\x1A";
    std::vector<TextLine> lines;
    qint64 number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        const QStringView bare = line.trimmed();
        if (!bare.isEmpty() && !bare.startsWith(u"//") && !bare.startsWith(u'#') &&
            bare != dosEndOfFile) {
            lines.push_back({number, line});
        }
        if (lines.size() == most) {
            break;
        }
    }
    return lines;
}

std::optional<qint64> wholeIn(QStringView field) {
    bool valid = false;
    const qint64 number = field.toLongLong(&valid);
    if (valid || !field.contains(u'.')) {
        return valid ? std::optional(number) : std::nullopt;
    }
    static const QRegularExpression form(
        R"(^(?|(-?\d+)\.0{1,2}()()|(-?\d)\.(\d+)[eE]\+?(\d\d?))$)");
    const QRegularExpressionMatch match = form.match(field.toString());
    const QString decimals = match.captured(2);
    const int power = match.captured(3).toInt();
    if (!match.hasMatch() || decimals.size() < power ||
        decimals.mid(power).count('0') != decimals.size() - power) {
        return std::nullopt;
    }
    return wholeIn(QString(match.captured(1) + decimals.first(power)));
}

bool isNumber(QStringView field) {
    return wholeIn(field).has_value();
}

int numberIn(QStringView field, qint64 line) {
    if (field.isEmpty() || field == u"*") {
        return 0;
    }
    const std::optional<qint64> number = wholeIn(field);
    if (!number || !std::in_range<int>(*number)) {
        throw BadFile((number ? CatalogFile::tr("Line %1 has “%2”, which is too large a number.")
                              : CatalogFile::tr("Line %1 has “%2” where a whole number belongs."))
                          .arg(QString::number(line), field.left(40)));
    }
    return static_cast<int>(*number);
}

void refuseCutOff(qint64 line) {
    throw BadFile(
        CatalogFile::tr("It is cut off at line %1. Copy the whole file again.").arg(line));
}

void refuseShortRow(qint64 line, qsizetype found, qsizetype needed) {
    throw BadFile(CatalogFile::tr("Line %1 ends after column %2, and needs %3 columns or more.")
                      .arg(line)
                      .arg(found)
                      .arg(needed));
}

void SkippedRows::noSlot(const QString& kind) {
    ++m_count;
    ++m_noSlot[kind];
}

void SkippedRows::noClass() {
    ++m_count;
    ++m_noClass;
}

bool SkippedRows::repeats(const std::string& id, qint64 line) {
    if (m_ids.insert(id).second) {
        return false;
    }
    ++m_count;
    m_repeatedLines << QString::number(line);
    return true;
}

bool SkippedRows::isSenseless(const StatValues& figures, qint64 line) {
    m_ranges += figures.contains("weapon_max") ? 1 : 0;
    if (valueOr(figures, "weapon_min") <= valueOr(figures, "weapon_max") &&
        valueOr(figures, "magic_min") <= valueOr(figures, "magic_max")) {
        return false;
    }
    ++m_count;
    m_senselessLines << QString::number(line);
    return true;
}

void SkippedRows::reportTo(Catalog& catalog) const {
    // One in a long file is a slip of the server's.
    constexpr int rangesToASlip = 10;
    if (m_senselessLines.size() * rangesToASlip > m_ranges) {
        throw BadFile(CatalogFile::tr("Its columns are not where they seem, since these lines have "
                                      "a minimum above their maximum: %1.")
                          .arg(firstFew(m_senselessLines)));
    }
    if (!m_senselessLines.isEmpty()) {
        catalog.warnings << CatalogFile::tr(
                                "Lines left out, as their minimum is above their maximum: %1.")
                                .arg(firstFew(m_senselessLines));
    }
    catalog.skipped = m_count;
    QStringList kinds;
    for (const auto& [kind, count] : m_noSlot) {
        kinds << QString("%1 (%2)").arg(kind, QString::number(count));
    }
    if (!kinds.isEmpty()) {
        catalog.warnings << CatalogFile::tr("Left out, as the planner has no place for them: %1.")
                                .arg(kinds.join(", "));
    }
    if (m_noClass > 0) {
        catalog.warnings << CatalogFile::tr(
                                "Items left out, as none of the planner's classes wears them: %1.")
                                .arg(m_noClass);
    }
    if (!m_repeatedLines.isEmpty()) {
        catalog.warnings << CatalogFile::tr(
                                "Lines left out, as they repeat an earlier item's number: %1.")
                                .arg(firstFew(m_repeatedLines));
    }
}

QString firstFew(const QStringList& list) {
    constexpr qsizetype most = 8;
    return list.mid(0, most).join(", ") + (list.size() > most ? ", …" : "");
}

} // namespace yunque::importing
