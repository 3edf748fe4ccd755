// The number in a cell, read by the type of its stat.
#pragma once

#include "app/io/roster/cells/table_context.h"
#include "app/text/numbers.h"

namespace yunque {

class CellNumbers {
    Q_DECLARE_TR_FUNCTIONS(CellNumbers)

public:
    /// "21.500", "21,500.00", "21,5k" and "2.15E+04" are all 21500.
    static tl::expected<double, QString> whole(const GridCell& cell);

    /// In the unit that a plan stores, and within the stat's limits.
    static tl::expected<double, QString> stat(const TableContext& context, const StatInfo& stat,
                                              const GridCell& cell);

    /// "237-277", or "50k-60k".
    static std::optional<ShownFigure> range(const QString& text);

    static tl::expected<bool, QString> yesOrNo(const TableContext& context, const GridCell& cell);

    /// The cell for a stat's stored value.
    static GridCell written(const StatInfo& stat, double value);

private:
    static tl::expected<double, QString> inUnitOf(const StatInfo& stat, const GridCell& cell);
};

} // namespace yunque
