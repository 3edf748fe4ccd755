#include "app/io/spreadsheet/delimited.h"

#include "app/text/numbers.h"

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

/// Steps from cell to cell without copying any.
class Scanner {
public:
    struct Cell {
        bool startsRow = false;
        QStringView quoted; ///< between its quotation marks, where they are still doubled
        QStringView bare;   ///< all of it, or what follows the quoted part
    };

    Scanner(QStringView text, QChar separator, Quotes quotes)
        : m_rest(text), m_separator(separator), m_quotes(quotes) {}

    bool atEnd() const { return !m_inRow && m_rest.isEmpty(); }
    bool hasOpenQuote() const { return m_openQuote; }

    Cell next() {
        Cell cell{.startsRow = !m_inRow};
        const qsizetype indent =
            sizeUpTo([&](QChar sign) { return sign != ' ' || endsCell(sign); });
        if (m_quotes == Quotes::Enclose && m_rest.mid(indent).startsWith('"')) {
            m_rest = m_rest.mid(indent);
            cell.quoted = takeQuoted();
        }
        cell.bare = m_rest.first(sizeUpTo([&](QChar sign) { return endsCell(sign); }));

        m_rest = m_rest.mid(cell.bare.size());
        m_inRow = m_rest.startsWith(m_separator);
        m_rest = m_rest.mid(m_rest.startsWith(u"\r\n") ? 2 : 1);
        return cell;
    }

private:
    bool endsCell(QChar sign) const { return sign == m_separator || sign == '\n' || sign == '\r'; }

    template <class Test>
    qsizetype sizeUpTo(const Test& test) const {
        return std::ranges::find_if(m_rest, test) - m_rest.begin();
    }

    QStringView takeQuoted() {
        qsizetype end = m_rest.indexOf('"', 1);
        while (end > 0 && m_rest.mid(end + 1).startsWith('"')) {
            end = m_rest.indexOf('"', end + 2);
        }
        if (end < 0) {
            m_openQuote = true;
            m_rest = {};
            return {};
        }
        const QStringView inside = m_rest.sliced(1, end - 1);
        m_rest = m_rest.mid(end + 1);
        return inside;
    }

    QStringView m_rest;
    QChar m_separator;
    Quotes m_quotes;
    bool m_inRow = false;
    bool m_openQuote = false;
};

QString textOf(const Scanner::Cell& cell) {
    if (cell.quoted.isEmpty()) {
        return cell.bare.toString();
    }
    return cell.quoted.toString().replace("\"\"", "\"").replace("\r\n", "\n").append(cell.bare);
}

/// Other programs keep text as text by writing ="007".
QString plainText(const QString& cell) {
    const bool wrapped = cell.startsWith("=\"") && cell.endsWith('"') && cell.count('"') == 2;
    return wrapped ? cell.mid(2, cell.size() - 3) : unguarded(cell);
}

QString written(const GridCell& cell, QChar separator, const QString& decimalMark) {
    if (cell.number) {
        return QString::number(*cell.number + 0.0, 'f', QLocale::FloatingPointShortest)
                   .replace('.', decimalMark) +
               (cell.percent ? "%" : "");
    }
    QString text = guarded(cell.text);

    // Text is quoted for every separator, since the reader's locale may expect another.
    static const QRegularExpression special("[\"\t\r\n]");
    const bool splits = separator != '\t' && (text.contains(';') || text.contains(','));
    if (splits || text.contains(special)) {
        return '"' + text.replace('"', "\"\"") + '"';
    }
    return text;
}

} // namespace

bool hasTooManyCells(QStringView text, QChar separator) {
    Scanner scanner(text, separator, Quotes::Enclose);
    for (std::size_t count = 0; count < mostCells && !scanner.atEnd(); ++count) {
        scanner.next();
    }
    return !scanner.atEnd();
}

SplitText splitCells(QStringView text, QChar separator, Quotes quotes) {
    Grid grid;
    Scanner scanner(text, separator, quotes);
    for (std::size_t count = 0; count < mostCells && !scanner.atEnd(); ++count) {
        const Scanner::Cell cell = scanner.next();
        if (cell.startsRow) {
            grid.emplace_back();
        }
        grid.back().push_back({plainText(textOf(cell))});
    }
    return {std::move(grid), scanner.hasOpenQuote()};
}

QString joinCells(const Grid& grid, QChar separator, const QString& lineEnd) {
    const QString decimalMark = regionLocale().decimalPoint();
    QString text;
    for (const std::vector<GridCell>& row : grid) {
        QStringList cells;
        for (const GridCell& cell : row) {
            cells << written(cell, separator, decimalMark);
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
