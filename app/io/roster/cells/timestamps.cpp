#include "app/io/roster/cells/timestamps.h"

#include "app/text/numbers.h"
#include <QRegularExpression>

namespace yunque {

QList<QDateTime> readTimestamps(const QStringList& texts) {
    static const QRegularExpression form(
        R"(^(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})(?:[ T,]+(\d{1,2}):(\d\d)(?::(\d\d))?)?)"
        R"((?:\s*([ap])\.?\s*m\b)?)",
        QRegularExpression::CaseInsensitiveOption);
    bool monthFirst = regionLocale().dateFormat(QLocale::ShortFormat).startsWith('M');
    QList<QRegularExpressionMatch> matches;
    for (const QString& text : texts) {
        const QRegularExpressionMatch& match = matches.emplace_back(form.match(text.simplified()));
        if (match.capturedLength(1) <= 2 &&
            std::max(match.captured(1).toInt(), match.captured(2).toInt()) > 12) {
            monthFirst = match.captured(2).toInt() > 12;
        }
    }

    QList<QDateTime> times;
    for (const QRegularExpressionMatch& match : matches) {
        const auto part = [&](int place) { return match.captured(place).toInt(); };
        const QDate day = match.capturedLength(1) == 4
                              ? QDate(part(1), part(2), part(3))
                              : QDate(part(3) < 100 ? 2000 + part(3) : part(3),
                                      part(monthFirst ? 1 : 2), part(monthFirst ? 2 : 1));
        const QString half = match.captured(7).toLower();
        const int hour = half.isEmpty() ? part(4) : part(4) % 12 + (half == "p" ? 12 : 0);
        times << (day.isValid() ? QDateTime(day, QTime(hour, part(5), part(6))) : QDateTime());
    }
    return times;
}

} // namespace yunque
