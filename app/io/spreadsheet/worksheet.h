// The XML parts of an .xlsx file that hold its cells.
#pragma once

#include "app/io/spreadsheet/grid.h"

#include <QStringList>

namespace yunque {

/// What a number format says about the number.
struct CellFormat {
    bool percent = false;
    bool date = false;
    int digits = 0; ///< 3 for "000", which shows 7 as 007
};

struct SheetLookups {
    QStringList strings;
    std::vector<CellFormat> formats;
};

enum class SheetFault { Damaged, TooLarge };

QStringList readSharedStrings(const QByteArray& part);
std::vector<CellFormat> readCellFormats(const QByteArray& part);

/// A formula gives its stored result. An error, a date and a formula without a result are text.
tl::expected<GridSheet, SheetFault> readWorksheet(const QByteArray& part,
                                                  const SheetLookups& lookups);

} // namespace yunque
