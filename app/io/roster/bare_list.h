// A list of members that has no headings, told by what its columns hold.
#pragma once

#include "app/io/spreadsheet/grid.h"
#include <cstddef>
#include <map>

namespace yunque {

struct TableContext;
class HeadingIndex;

/// Makes three cells of each line such as "Hades - mental warrior - 105", if most lines are such.
void splitBareLines(const TableContext& context, Grid& grid);

/// The ids of the name, the class and any level, by column. Empty unless it has the first two.
std::map<std::size_t, QString> guessColumns(const TableContext& context, const HeadingIndex& index,
                                            const Grid& grid);

} // namespace yunque
