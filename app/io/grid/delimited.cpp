#include "app/io/grid/delimited.h"

#include <QRegularExpression>
#include <QStringList>

namespace yunque {
namespace {

bool needsGuard(const QString& text) {
    static const QRegularExpression evaluated(
        R"(^'*\s*([=+\-@]|[.,(]?\d[\d\s.,:/%e+\-)]*$|(true|false|verdadero|falso)$))",
        QRegularExpression::CaseInsensitiveOption);
    return evaluated.match(text).hasMatch();
}

/// Takes a quoted part off the front of `text`. Nothing if its quote is never closed.
std::optional<QString> takeQuoted(QStringView& text) {
    QString inside;
    do {
        const qsizetype end = text.indexOf('"', 1);
        if (end < 0) {
            text = {};
            return std::nullopt;
        }
        inside += text.mid(1, end);
        text = text.mid(end + 1);
    } while (text.startsWith('"'));

    inside.chop(1);
    return inside.replace("\r\n", "\n");
}

/// Other programs keep text as text by writing ="007".
QString plainText(const QString& cell) {
    const bool wrapped = cell.startsWith("=\"") && cell.endsWith('"') && cell.count('"') == 2;
    return wrapped ? cell.mid(2, cell.size() - 3) : unguarded(cell);
}

QString written(const GridCell& cell, QChar separator) {
    QString text = cell.number ? numberCell(*cell.number, cell.percent).text : guarded(cell.text);

    // Text is quoted for every separator, since the reader's locale may expect another.
    static const QRegularExpression special("[\"\t\r\n]");
    const bool splits = separator != '\t' && (text.contains(';') || text.contains(','));
    if (!cell.number && (splits || text.contains(special))) {
        return '"' + text.replace('"', "\"\"") + '"';
    }
    return text;
}

} // namespace

SplitText splitCells(QStringView text, QChar separator, Quotes quotes) {
    SplitText split;
    const auto endsCell = [&](QChar sign) {
        return sign == separator || sign == '\n' || sign == '\r';
    };

    bool inRow = false;
    for (std::size_t count = 1; (inRow || !text.isEmpty()) && !split.tooLarge; ++count) {
        if (!inRow) {
            split.grid.emplace_back();
        }
        QString cell;
        const qsizetype indent =
            std::ranges::find_if(text, [&](QChar sign) { return sign != ' ' || endsCell(sign); }) -
            text.begin();
        if (quotes == Quotes::Enclose && text.mid(indent).startsWith('"')) {
            text = text.mid(indent);
            const std::optional<QString> inside = takeQuoted(text);
            split.openQuote = !inside;
            cell = inside.value_or(QString());
        }

        const qsizetype end = std::ranges::find_if(text, endsCell) - text.begin();
        cell += text.left(end);
        split.grid.back().push_back({plainText(cell)});
        split.tooLarge = count > mostCells;

        text = text.mid(end);
        inRow = text.startsWith(separator);
        text = text.mid(text.startsWith(u"\r\n") ? 2 : 1);
    }
    return split;
}

QString joinCells(const Grid& grid, QChar separator, const QString& lineEnd) {
    QString text;
    for (const std::vector<GridCell>& row : grid) {
        QStringList cells;
        for (const GridCell& cell : row) {
            cells << written(cell, separator);
        }
        text += cells.join(separator) + lineEnd;
    }
    return text;
}

QString guarded(const QString& text) {
    return needsGuard(text) ? '\'' + text : text;
}

QString unguarded(const QString& text) {
    return text.startsWith('\'') && needsGuard(text) ? text.mid(1) : text;
}

} // namespace yunque
