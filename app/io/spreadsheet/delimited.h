// Cells between separators, and the apostrophe that keeps a spreadsheet from evaluating text.
#pragma once

#include "app/io/spreadsheet/grid.h"

#include <cstddef>

namespace yunque {

/// In one file, empty ones and rows included.
inline constexpr std::size_t mostCells = 2'000'000;

struct SplitText {
    Grid grid;
    bool openQuote = false; ///< the last cell ran to the end of the text
};

enum class Quotes { Enclose, AreText };

/// It builds nothing, so a refusal is quick.
bool hasTooManyCells(QStringView text, QChar separator);

/// It stops at mostCells.
SplitText splitCells(QStringView text, QChar separator, Quotes quotes = Quotes::Enclose);

/// Numbers are written for the system's region.
QString joinCells(const Grid& grid, QChar separator, const QString& lineEnd);

/// With an apostrophe in front, if a spreadsheet would take it for a formula, a number or a date.
QString guarded(const QString& text);

/// Takes that apostrophe off again.
QString unguarded(const QString& text);

} // namespace yunque
