// What the edited character could have and does not own yet, for the advisor's goal: its ideal set,
// rerolls, stat points and the options that its game's players choose between.
#pragma once

#include "app/document/advisor.h"
#include "core/analysis/option_trial.h"
#include "core/design/ideal.h"
#include "core/design/next_steps.h"
#include "core/design/reroll.h"
#include "core/design/stat_points.h"

namespace yunque {

struct Designer {
    struct IdealInput {
        GoalInput goal;
        View::Ideal options;

        bool operator==(const IdealInput&) const = default;
    };

    struct Ideal {
        IdealSet set;
        std::vector<NextStep> steps;
    };

    struct RerollInput {
        GoalInput goal;
        std::string action;

        bool operator==(const RerollInput&) const = default;
    };

    Designer(const Selection& selection, const Advisor& advisor, Workers& workers);

    /// The one that the view has chosen, or the usual one.
    static std::string actionIn(const Selection& selection);

    // The results of these two stream in.
    Computed<IdealInput, Ideal> ideal;
    Computed<RerollInput, std::vector<RerollOdds>> rerolls;

    Computed<GoalInput, Spread> spread;
    Computed<GoalInput, std::vector<OptionTrial>> options;
};

} // namespace yunque
