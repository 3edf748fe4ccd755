// Rows of cells, to and from CSV, workbooks and the clipboard. Text that a spreadsheet would take
// for a formula or a number stays text, and reads back as it was written.
#pragma once

#include <QCoreApplication>
#include <QString>

#include <tl/expected.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace yunque {

struct GridCell {
    QString text;
    std::optional<double> number; ///< set when a workbook stored a number, and for writing one
    bool percent = false;         ///< `number` is as shown: 20 for 20 %

    bool isEmpty() const { return !number && QStringView(text).trimmed().isEmpty(); }
    bool operator==(const GridCell&) const = default;
};

/// Rows keep their places in the file, and may differ in length.
using Grid = std::vector<std::vector<GridCell>>;

/// Counted from 0, with both ends.
struct CellRange {
    std::size_t top = 0;
    std::size_t left = 0;
    std::size_t bottom = 0;
    std::size_t right = 0;

    bool operator==(const CellRange&) const = default;
};

/// A workbook's sheet, or the whole of a text file.
struct GridSheet {
    QString name;     ///< empty for a text file
    QString encoding; ///< empty for a workbook
    bool hidden = false;
    Grid grid;                           ///< a cell merged down a column is in each of its rows
    std::vector<std::size_t> hiddenRows; ///< those of `grid` that are not empty
    std::vector<CellRange> merged;
};

/// With the text that the user would type for it.
GridCell numberCell(double number, bool percent = false);

/// "A" for 0, "AA" for 26.
QString columnLetter(std::size_t column);

class GridFile {
    Q_DECLARE_TR_FUNCTIONS(GridFile)

public:
    /// How much a grid looks like the table that is wanted; 0 for not at all.
    using Fitness = std::function<int(const Grid&)>;

    /// CSV, TSV or xlsx, told by content: every sheet, in their order. `fitness` chooses a text's
    /// separator. A failure is the cause alone.
    static tl::expected<std::vector<GridSheet>, QString>
    readSheets(const QByteArray& bytes, const Fitness& fitness = {}, const QString& encoding = {});

    static bool isWorkbook(const QByteArray& bytes);

    static Grid fromClipboard(const QString& text);

    /// With the decimal mark of the system's region.
    static QString toClipboard(const Grid& grid);

    /// UTF-8 with a BOM, and the separator and decimal mark of the system's region.
    static QByteArray toCsv(const Grid& grid);

    /// The first row is bold and frozen. A text that does not fit is cut, and ends in "…".
    static tl::expected<QByteArray, QString> toXlsx(const Grid& grid);

    static bool fitsInWorkbook(const GridCell& cell);
};

} // namespace yunque
