// An .xlsx file to and from a grid.
#pragma once

#include "app/io/spreadsheet/grid.h"

namespace yunque {

class Workbook {
    Q_DECLARE_TR_FUNCTIONS(Workbook)

public:
    /// Excel's limit for one cell.
    static constexpr qsizetype longestText = 32'767;

    /// Its worksheets, of which there is at least one.
    static tl::expected<std::vector<GridSheet>, QString> read(const QByteArray& bytes);

    static tl::expected<QByteArray, QString> write(const Grid& grid);
};

} // namespace yunque
