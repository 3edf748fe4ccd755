#include "app/io/spreadsheet/worksheet.h"

#include "app/io/spreadsheet/delimited.h"
#include "core/model/find.h"

#include <QDate>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>
#include <map>
#include <utility>

namespace yunque {
namespace {

// Both are past what Excel allows.
constexpr std::size_t mostFormats = 100'000;
constexpr qsizetype longestFormat = 1000;

/// A control character is stored as _x000D_.
QString unescaped(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done);
        plain += QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return unguarded(plain + text.mid(done));
}

/// Joins the runs of the current element, without their phonetic guides.
QString richText(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t") {
            text += xml.readElementText();
        } else if (xml.name() == u"r") {
            ++depth;
        } else {
            xml.skipCurrentElement();
        }
    }
    return unescaped(text);
}

CellFormat formatOf(int id, QString code) {
    static const QRegularExpression literal(R"("[^"]*"|[\\_*].|\[[^\]]*\]|general)");
    static const QRegularExpression dateLetter("[dmyhs]");
    code = code.toLower().remove(literal);

    const bool builtInDate = (id >= 14 && id <= 22) || (id >= 45 && id <= 47);
    const bool onlyZeros = code.size() < 20 && code.count('0') == code.size();
    return {.percent = id == 9 || id == 10 || code.contains('%'),
            .date = builtInDate || code.contains(dateLetter),
            .digits = onlyZeros ? static_cast<int>(code.size()) : 0};
}

GridCell storedNumber(const QString& stored, const CellFormat& format) {
    bool isNumber = false;
    const double value = stored.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value)) {
        return {stored};
    }
    if (format.date) {
        constexpr qint64 secondsInDay = 86'400;
        const qint64 seconds = std::llround(std::clamp(value, 0.0, 2e6) * secondsInDay);
        const QString day =
            QDate(1899, 12, 30).addDays(seconds / secondsInDay).toString(Qt::ISODate);
        const QTime time = QTime(0, 0).addSecs(static_cast<int>(seconds % secondsInDay));
        return {time == QTime(0, 0) ? day : day + ' ' + time.toString(Qt::ISODate)};
    }

    // A spreadsheet keeps 15 digits, and 0.07 times 100 is not quite 7.
    const double shown = QString::number(format.percent ? value * 100 : value, 'g', 15).toDouble();
    GridCell cell = numberCell(shown, format.percent);
    cell.text = cell.text.rightJustified(shown < 0 ? 0 : format.digits, '0');
    return cell;
}

GridCell readCell(QXmlStreamReader& xml, const SheetLookups& lookups) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const QStringView type = attributes.value("t");
    const std::size_t style = attributes.value("s").toUInt();

    std::optional<QString> value;
    QString formula;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"v") {
            value = xml.readElementText();
        } else if (xml.name() == u"is") {
            value = richText(xml);
        } else if (xml.name() == u"f") {
            formula = '=' + xml.readElementText();
        } else {
            xml.skipCurrentElement();
        }
    }

    if (!value || (value->isEmpty() && type != u"str")) {
        return {formula};
    }
    if (type == u"s") {
        const qsizetype index = value->toLongLong();
        if (index < 0 || index >= lookups.strings.size()) {
            xml.raiseError();
        }
        return {lookups.strings.value(index)};
    }
    if (type == u"b") {
        return {*value == "0" ? "FALSE" : "TRUE"};
    }
    if (!type.isEmpty() && type != u"n") {
        return {*value};
    }
    return storedNumber(*value,
                        style < lookups.formats.size() ? lookups.formats[style] : CellFormat());
}

/// Both count from 1; 0 for a part that is not given.
struct Address {
    std::size_t row = 0;
    std::size_t column = 0;
};

Address addressOf(QStringView text) {
    Address address;
    while (!text.isEmpty() && text.front().isUpper() && address.column < mostCells) {
        address.column = address.column * 26 + text.front().unicode() - 'A' + 1;
        text = text.mid(1);
    }
    address.row = text.toUInt();
    return address;
}

/// A grid that grows as far as the limit on cells.
struct Canvas {
    Grid grid;
    std::size_t size = 0;

    void put(Address at, const GridCell& cell) {
        if (at.row == 0 || at.column == 0 || cell.isEmpty()) {
            return;
        }
        const std::size_t width = at.row <= grid.size() ? grid[at.row - 1].size() : 0;
        size +=
            std::max(at.row, grid.size()) - grid.size() + std::max(at.column, width + 1) - width;
        if (size <= mostCells) {
            grid.resize(std::max(grid.size(), at.row));
            grid[at.row - 1].resize(std::max(width, at.column));
            grid[at.row - 1][at.column - 1] = cell;
        }
    }

    /// A team's name merged down a column belongs to each of those rows.
    void merge(Address from, Address to) {
        if (from.column != to.column || from.row - 1 >= grid.size() ||
            from.column - 1 >= grid[from.row - 1].size()) {
            return;
        }
        const GridCell cell = grid[from.row - 1][from.column - 1];
        const std::size_t last = cell.isEmpty() ? 0 : std::min(to.row, grid.size());
        for (std::size_t row = from.row + 1; row <= last; ++row) {
            put({row, from.column}, cell);
        }
    }
};

} // namespace

QStringList readSharedStrings(const QByteArray& part) {
    QStringList strings;
    QXmlStreamReader xml(part);
    while (!xml.atEnd() && strings.size() < static_cast<qsizetype>(mostCells)) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"si") {
            strings << richText(xml);
        }
    }
    return strings;
}

std::vector<CellFormat> readCellFormats(const QByteArray& part) {
    std::vector<CellFormat> formats;
    std::map<int, QString> codes;
    QXmlStreamReader xml(part);
    while (!xml.atEnd() && formats.size() + codes.size() < mostFormats) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        const int id = xml.attributes().value("numFmtId").toInt();
        if (xml.name() == u"cellStyleXfs" || xml.name() == u"dxfs") {
            xml.skipCurrentElement();
        } else if (xml.name() == u"numFmt") {
            codes[id] = xml.attributes().value("formatCode").left(longestFormat).toString();
        } else if (xml.name() == u"xf") {
            formats.push_back(formatOf(id, valueOr(codes, id)));
        }
    }
    return formats;
}

tl::expected<GridSheet, SheetFault> readWorksheet(const QByteArray& part,
                                                  const SheetLookups& lookups) {
    GridSheet sheet;
    Canvas canvas;
    Address at;
    QXmlStreamReader xml(part);
    while (!xml.atEnd() && canvas.size <= mostCells) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        const QXmlStreamAttributes attributes = xml.attributes();
        const Address given = addressOf(attributes.value("r"));
        if (xml.name() == u"row") {
            at = {given.row > 0 ? given.row : at.row + 1, 0};
            if (attributes.value("hidden") == u"1" || attributes.value("hidden") == u"true") {
                sheet.hiddenRows.push_back(at.row - 1);
            }
        } else if (xml.name() == u"c") {
            at.column = given.column > 0 ? given.column : at.column + 1;
            canvas.put(at, readCell(xml, lookups));
        } else if (xml.name() == u"mergeCell") {
            const QString range = attributes.value("ref").toString();
            const Address from = addressOf(range.section(':', 0, 0));
            const Address to = addressOf(range.section(':', 1));
            if (from.row > 0 && from.column > 0 && from.row <= to.row && from.column <= to.column) {
                canvas.merge(from, to);
                sheet.merged.push_back({from.row - 1, from.column - 1, to.row - 1, to.column - 1});
            }
        }
    }

    if (canvas.size > mostCells) {
        return tl::unexpected(SheetFault::TooLarge);
    }
    if (xml.hasError()) {
        return tl::unexpected(SheetFault::Damaged);
    }
    sheet.grid = std::move(canvas.grid);
    std::erase_if(sheet.hiddenRows, [&](std::size_t row) {
        return row >= sheet.grid.size() || sheet.grid[row].empty();
    });
    return sheet;
}

} // namespace yunque
