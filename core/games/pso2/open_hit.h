// The mean of a PSO2 cast while the attacker's gear is open. formula.h branches on exact fractions,
// so this stands apart from it, and the search's tests hold the two together.
#pragma once

#include "core/games/flows/open_gear.h"
#include "core/games/pso2/data.h"

namespace yunque::pso2 {

Expr meanOf(const Data& data, const OpenMatchup& open);

/// To twelve decimals.
double realOf(const Fraction& x);

/// Holds the exact fraction that `x` is in doubles, so that it may be rounded.
Expr inexact(const Expr& x);

} // namespace yunque::pso2
