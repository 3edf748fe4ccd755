// What a draft of a server's rules would do to a matchup.
#pragma once

#include "app/document/computed.h"
#include "app/document/matchup_input.h"

namespace yunque {

struct RulesTrial {
    struct Means {
        Matchup matchup;
        double builtIn = 0;
        double changed = 0;

        // The damage a second of a whole fight, where the game has them.
        std::optional<double> builtInFight;
        std::optional<double> changedFight;
    };

    MatchupInput matchup;
    std::shared_ptr<const RuleSet> rules;

    static Means run(const RulesTrial& trial, const Running<Means>& running);

    bool operator==(const RulesTrial&) const = default;
};

} // namespace yunque
