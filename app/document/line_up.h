// The combo: a line-up of attacks by the matchup's attacker, and what they come to together.
#pragma once

#include "app/document/computed.h"
#include "app/document/selection.h"
#include "core/analysis/combo.h"

namespace yunque {

class LineUp {
public:
    static constexpr int mostTimes = 50;

    using Steps = std::vector<View::ComboStep>;

    struct Input {
        MatchupInput matchup;
        Steps steps;

        bool operator==(const Input&) const = default;
    };

    struct Outcome {
        Matchup matchup;
        Combo combo;               ///< empty for an empty line-up
        std::vector<double> means; ///< of each step's attack
    };

    LineUp(Selection& selection, Workers& workers);

    /// Each attacker has its own. Until it is changed, it is the selected attack, once.
    Steps steps() const;
    bool change(const std::function<void(Steps&)>& edit);

    Computed<Input, Outcome> outcome;

private:
    Selection& m_selection;
};

} // namespace yunque
