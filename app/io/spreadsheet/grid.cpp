#include "app/io/spreadsheet/grid.h"

#include "app/io/decode.h"
#include "app/io/spreadsheet/delimited.h"
#include "app/io/spreadsheet/workbook.h"
#include "app/text/numbers.h"

#include <QLocale>
#include <QRegularExpression>

#include <map>

namespace yunque {
namespace {

/// How many rows have the commonest width above one, and that width.
std::pair<int, std::size_t> regularity(const Grid& grid) {
    std::map<std::size_t, int> rowsByWidth;
    std::pair<int, std::size_t> best;
    for (const std::vector<GridCell>& row : grid) {
        if (row.size() > 1) {
            best = std::max(best, {++rowsByWidth[row.size()], row.size()});
        }
    }
    return best;
}

QChar likelySeparator(QStringView text, const GridFile::Fitness& fitness) {
    constexpr qsizetype sample = 100'000;
    QChar best = '\t';
    std::pair<int, std::pair<int, std::size_t>> bestScore;
    for (const QChar separator : QStringView(u"\t;,|")) {
        const Grid grid = splitCells(text.left(sample), separator).grid;
        const std::pair score(fitness ? fitness(grid) : 0, regularity(grid));
        if (score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

GridCell numberCell(double number, bool percent) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const QString digits = locale.toString(number + 0.0, 'f', QLocale::FloatingPointShortest);
    return {percent ? digits + '%' : digits, number, percent};
}

QString columnLetter(std::size_t column) {
    const QChar last(static_cast<int>('A' + column % 26));
    return column < 26 ? QString(last) : columnLetter(column / 26 - 1) + last;
}

bool GridFile::isWorkbook(const QByteArray& bytes) {
    return bytes.startsWith("PK\x03\x04");
}

tl::expected<std::vector<GridSheet>, QString>
GridFile::readSheets(const QByteArray& bytes, const Fitness& fitness, const QString& encoding) {
    if (isWorkbook(bytes)) {
        return Workbook::read(bytes);
    }
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        return tl::unexpected(tr("It is an old .xls workbook, or has a password. Save it as .xlsx "
                                 "or CSV, without a password."));
    }

    auto [text, encodingUsed] = decode(bytes, encoding);
    if (text.contains(QChar::Null)) {
        return tl::unexpected(tr("It is neither an .xlsx workbook nor text in %1. If it is text in "
                                 "another encoding, such as UTF-16LE, choose that one.")
                                  .arg(encodingUsed));
    }
    if (text.endsWith(QChar(0x1A))) {
        text.chop(1); // the end-of-file mark of DOS
    }

    // A spreadsheet does not count this line as a row.
    static const QRegularExpression declared(R"re(^"?sep=(.)"?[;,\t]*(\r\n|\r|\n))re",
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch line = declared.match(text);
    const QStringView rows = QStringView(text).mid(line.capturedLength());
    const QChar separator =
        line.hasMatch() ? line.captured(1).front() : likelySeparator(text, fitness);
    if (hasTooManyCells(rows, separator)) {
        return tl::unexpected(tr("It has more than %L1 cells.").arg(mostCells));
    }
    SplitText split = splitCells(rows, separator);
    if (split.openQuote) {
        return tl::unexpected(
            tr("A quotation mark in row %1 is never closed. The file may be cut short.")
                .arg(split.grid.size()));
    }
    std::vector<GridSheet> sheets;
    sheets.push_back({.encoding = encodingUsed, .grid = std::move(split.grid)});
    return sheets;
}

Grid GridFile::fromClipboard(const QString& text) {
    SplitText split = splitCells(text, '\t');
    return split.openQuote ? splitCells(text, '\t', Quotes::AreText).grid : std::move(split.grid);
}

QString GridFile::toClipboard(const Grid& grid) {
    return joinCells(grid, '\t', "\n");
}

QByteArray GridFile::toCsv(const Grid& grid) {
    const QChar separator = regionLocale().decimalPoint() == "," ? ';' : ',';
    return "\xEF\xBB\xBF" + joinCells(grid, separator, "\r\n").toUtf8();
}

tl::expected<QByteArray, QString> GridFile::toXlsx(const Grid& grid) {
    return Workbook::write(grid);
}

bool GridFile::fitsInWorkbook(const GridCell& cell) {
    return cell.text.size() < Workbook::longestText;
}

} // namespace yunque
