// The questions that the public header and the command line can ask of a plan.
#pragma once

#include "core/analysis/hit_report.h"
#include "core/analysis/matrix.h"
#include "core/analysis/sweep.h"
#include "core/analysis/timeline.h"
#include "core/analysis/worth.h"
#include "core/design/ideal.h"
#include "core/design/next_steps.h"
#include "core/design/reroll.h"
#include "core/search/search.h"

namespace yunque {

struct HitAnswer {
    ResolvedMatchup resolved;
    HitReport report;
    KillReport kill;
    std::vector<StatIndex> blanks; ///< the target's
};

struct FightAnswer {
    ResolvedMatchup resolved;
    FightReport report;
    std::optional<Timeline> timeline; ///< without it, a flag says why
    std::vector<StatIndex> blanks;    ///< the target's
};

struct StatsAnswer {
    const RuleSet* rules = nullptr;
    Sheet sheet;
};

struct SweepAnswer {
    ResolvedMatchup resolved;
    Sweep sweep;
};

struct MatrixAnswer {
    Matrix matrix;
    std::vector<Flag> flags;
};

struct WeightsAnswer {
    ResolvedMatchup resolved;
    Objective objective;
    Weights weights;
    std::vector<Flag> flags;
};

struct SearchAnswer {
    SearchRequest request;
    SearchResult result;
};

struct IdealAnswer {
    IdealRequest request;
    IdealSet ideal;
    std::vector<NextStep> steps;
    std::vector<Flag> flags;
};

struct RerollAnswer {
    RerollRequest request;
    RerollOdds odds;
    std::vector<Flag> flags;
};

using api::SearchOptions;

Result<HitAnswer> answerHit(const Plan& plan, const MatchupRequest& request);
Result<FightAnswer> answerFight(const Plan& plan, const api::FightRequest& request);
Result<StatsAnswer> answerStats(const Plan& plan, const api::StatsRequest& request);
Result<SweepAnswer> answerSweep(const Plan& plan, const api::SweepRequest& request);

Result<MatrixAnswer> answerMatrix(const Plan& plan, const MatchupRequest& request);

// These four take the attack that withAdvisedAttack gives.
Result<WeightsAnswer> answerWeights(const Plan& plan, const MatchupRequest& request,
                                    const std::string& goal);
Result<SearchAnswer> answerSearch(const Plan& plan, const MatchupRequest& request,
                                  const std::string& goal, const SearchOptions& options);

Result<IdealAnswer> answerIdeal(const Plan& plan, const MatchupRequest& request,
                                const std::string& goal, const api::IdealOptions& options);
Result<RerollAnswer> answerReroll(const Plan& plan, const MatchupRequest& request,
                                  const std::string& goal, const std::string& slot);

Message messageOf(const Shortfall& shortfall);

} // namespace yunque
