// A plane in ln(x) and y that stays on one side of ln(x + y).
#pragma once

#include "core/math/interval.h"

namespace yunque {

struct LogSumBound {
    double perLogX = 0;
    double perY = 0;
    double constant = 0;
};

/// Both x and x + y must be above 0 throughout. It is tightest near (x0, y0).
LogSumBound fitLogSum(Interval x, Interval y, double x0, double y0, bool above);

/// Of the chord of ln over a range above 0.
double logChordSlope(Interval x);

} // namespace yunque
