#include "core/games/flows/flow.h"

namespace yunque {
namespace {

constexpr double widestRoll = 5e6;

} // namespace

RollRange narrowed(RollRange range, Roll roll) {
    if (range.low > range.high) {
        throw Refusal(
            {"roll_upside_down",
             {{"low", static_cast<double>(range.low)}, {"high", static_cast<double>(range.high)}}});
    }
    const Whole middle = range.low + (range.high - range.low) / 2;
    switch (roll) {
    case Roll::Min:
        return {range.low, range.low};
    case Roll::Mid:
        return {middle, middle};
    case Roll::Max:
        return {range.high, range.high};
    default:
        checkRollCount(static_cast<double>(range.high - range.low + 1), widestRoll);
        return range;
    }
}

void checkRollCount(double count, double limit) {
    if (count > limit) {
        throw Refusal({"too_many_rolls", {{"count", count}, {"limit", limit}}});
    }
}

} // namespace yunque
