// The three questions that the public header and the command line can ask of a plan.
#pragma once

#include "core/analysis/hit_report.h"
#include "core/analysis/sweep.h"

namespace yunque {

struct HitAnswer {
    Bout bout;
    HitReport report;
    KillReport kill;
    std::vector<StatIndex> blanks; ///< the target's
};

struct StatsAnswer {
    const RuleSet* rules = nullptr;
    Sheet sheet;
};

struct SweepAnswer {
    Bout bout;
    Sweep sweep;
};

Result<HitAnswer> answerHit(const Plan& plan, const MatchupRequest& request);
Result<StatsAnswer> answerStats(const Plan& plan, const api::StatsRequest& request);
Result<SweepAnswer> answerSweep(const Plan& plan, const api::SweepRequest& request);

} // namespace yunque
