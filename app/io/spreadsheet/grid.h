// Rows of cells, to and from CSV, workbooks and the clipboard. Text that a spreadsheet would take
// for a formula or a number stays text, and reads back as it was written.
#pragma once

#include <QCoreApplication>
#include <QString>

#include <tl/expected.hpp>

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

/// With the text that the user would type for it.
GridCell numberCell(double number, bool percent = false);

/// "A" for 0, "AA" for 26.
QString columnLetter(std::size_t column);

class GridFile {
    Q_DECLARE_TR_FUNCTIONS(GridFile)

public:
    /// How much a grid looks like the table that is wanted; 0 for not at all.
    using Fitness = std::function<int(const Grid&)>;

    /// CSV, TSV or xlsx, told by content. `fitness` chooses the separator and the sheet.
    /// A failure is the cause alone.
    static tl::expected<Grid, QString> read(const QByteArray& bytes, const Fitness& fitness = {});

    static bool isWorkbook(const QByteArray& bytes);

    static Grid fromClipboard(const QString& text);
    static QString toClipboard(const Grid& grid);

    /// UTF-8 with a BOM, and the separator and decimal mark of the user's locale.
    static QByteArray toCsv(const Grid& grid);

    /// The first row is bold and frozen.
    static tl::expected<QByteArray, QString> toXlsx(const Grid& grid);
};

} // namespace yunque
