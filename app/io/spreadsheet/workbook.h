// An .xlsx file to and from a grid.
#pragma once

#include "app/io/spreadsheet/grid.h"

namespace yunque {

class Workbook {
    Q_DECLARE_TR_FUNCTIONS(Workbook)

public:
    /// The first sheet that fits at all, or else the first. Hidden sheets come last.
    static tl::expected<Grid, QString> read(const QByteArray& bytes,
                                            const GridFile::Fitness& fitness);

    static tl::expected<QByteArray, QString> write(const Grid& grid);
};

} // namespace yunque
