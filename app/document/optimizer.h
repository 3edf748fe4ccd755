// The gear search over the edited character's bag, for the advisor's goal. Its results stream in.
#pragma once

#include "app/document/advisor.h"
#include "core/search/search.h"

namespace yunque {

struct Optimizer {
    static constexpr int mostListed = 100;

    struct Input {
        GoalInput goal;
        Character owner; ///< with its bag, and of its sets only the one that it wears
        View::Search options;

        bool operator==(const Input&) const = default;
    };

    struct Found {
        double wornScore = 0;
        SearchResult result;
    };

    Optimizer(const Selection& selection, const Advisor& advisor, Workers& workers);

    Computed<Input, Found> search;
};

} // namespace yunque
