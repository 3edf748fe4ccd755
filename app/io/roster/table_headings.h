// What the headings of one table mean, given each other and the cells under them.
#pragma once

#include "app/io/roster/cells/heading_index.h"
#include "app/io/roster/guild_import.h"

namespace yunque {

struct HeadingRow {
    std::size_t row = 0;
    int known = 0; ///< how many different columns it names; 0 if the grid has no such row
    bool hasName = false;
    bool hasClass = false;
};

/// Of the first rows, the one that names the most columns.
HeadingRow findHeadingRow(const Grid& grid, const HeadingIndex& index);

/// Where the headings take two rows, as "Resistance" over "Sword" and "Dagger", writes them whole
/// in the lower one and empties the upper.
void joinHeadingRows(GridSheet& sheet, const HeadingIndex& index);

/// One for each column that holds anything from that row down, by its place in the grid.
std::map<std::size_t, ImportHeading> readHeadings(const TableContext& context,
                                                  const HeadingIndex& index, const Grid& grid,
                                                  const ImportPlace& headingRow);

/// The same for a list that has no headings.
std::map<std::size_t, ImportHeading> guessHeadings(const TableContext& context,
                                                   const HeadingIndex& index, const Grid& grid,
                                                   const QString& source);

bool hasPercent(const GridCell& cell);

} // namespace yunque
