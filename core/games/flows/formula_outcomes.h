// Every result of a formula whose inputs are rolled, with its chance.
#pragma once

#include "core/games/flows/flow.h"

namespace yunque {

/// One input of a formula, with every value that it takes.
struct RolledInput {
    std::size_t input = 0;
    Distribution values;
};

/// The results are truncated, and held to 0 or more. Refuses too many combinations.
Distribution outcomesOf(const Formula& formula, std::vector<double> inputs,
                        std::vector<RolledInput> rolled);

} // namespace yunque
