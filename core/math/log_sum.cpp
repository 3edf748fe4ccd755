#include "core/math/log_sum.h"

namespace yunque {
namespace {

/// For a fixed y the curve is convex in ln(x) if y > 0, and concave if y < 0. So either its chord
/// or its tangent is on the side that is wanted.
LogSumBound fitAlongX(Interval x, double y, double x0, bool above) {
    const bool chord = (y > 0) == above && x.high > x.low * (1 + 1e-7);
    const double through = chord ? x.low : x0;
    const double slope =
        chord ? std::log((x.high + y) / (x.low + y)) / std::log(x.high / x.low) : x0 / (x0 + y);
    return {slope, 0, std::log(through + y) - slope * std::log(through)};
}

} // namespace

double logChordSlope(Interval x) {
    return x.isPoint() ? 1 / x.low : std::log1p(x.width() / x.low) / x.width();
}

LogSumBound fitLogSum(Interval x, Interval y, double x0, double y0, bool above) {
    if (y.isPoint()) {
        return fitAlongX(x, y.low, x0, above);
    }

    LogSumBound plane = fitAlongX(x, y0, x0, above);
    plane.perY = above ? 1 / (x0 + y0) : logChordSlope({x0 + y.low, x0 + y.high});
    plane.constant = above ? -infinity : infinity;
    const auto cover = [&](double atX, double atY) {
        atX = x.clamp(atX);
        atY = y.clamp(atY);
        const double gap = std::log(atX + atY) - plane.perLogX * std::log(atX) - plane.perY * atY;
        plane.constant = above ? std::max(plane.constant, gap) : std::min(plane.constant, gap);
    };

    // The gap is extreme at a corner, or where it is level along an edge or inside. It is concave
    // in y, so its least is never between the ends of y.
    for (const double end : {y.low, y.high}) {
        cover(x.low, end);
        cover(x.high, end);
        if (plane.perLogX != 1) {
            cover(plane.perLogX * end / (1 - plane.perLogX), end);
        }
    }
    if (above) {
        const double sum = 1 / plane.perY;
        for (const double atX : {x.low, x.high, plane.perLogX * sum}) {
            cover(atX, sum - atX);
        }
    }
    return plane;
}

} // namespace yunque
