#include "core/games/rule_set.h"

namespace yunque {

double RuleSet::shownExcess(const Fighter& /*fighter*/, StatIndex /*stat*/) const {
    return 0;
}

const FightRules& RuleSet::fights() const {
    throw Refusal({"no_whole_fights"});
}

std::optional<Pace> RuleSet::pace(const Matchup& /*matchup*/) const {
    return std::nullopt;
}

std::optional<Highlight> RuleSet::highlight(const Matchup& /*matchup*/) const {
    return std::nullopt;
}

std::optional<double> RuleSet::limit(const Matchup& /*matchup*/, StatRef stat) const {
    const StatInfo& described = info().stats[stat.stat];
    return described.cap ? described.cap : described.saturation;
}

std::vector<Milestone> RuleSet::milestones(const Matchup& /*matchup*/, StatRef /*stat*/) const {
    return {};
}

std::optional<Message> RuleSet::whyItHurts(StatIndex /*stat*/) const {
    return std::nullopt;
}

std::optional<Message> RuleSet::describeSet(const std::string& /*set*/) const {
    return std::nullopt;
}

TypedAt RuleSet::stockRange(const Fighter& /*fighter*/) const {
    return {};
}

std::string RuleSet::formOf(const Item& /*item*/) const {
    return {};
}

std::optional<Message> RuleSet::whyUnknown(StatIndex /*stat*/) const {
    return std::nullopt;
}

std::optional<Message> RuleSet::whyNotInDamage(const Matchup& /*matchup*/,
                                               StatIndex /*stat*/) const {
    return std::nullopt;
}

std::vector<Message> RuleSet::optionAdvice(const Character& /*character*/) const {
    return {};
}

} // namespace yunque
