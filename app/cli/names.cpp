#include "app/cli/names.h"

#include "app/text/strings.h"

#include <algorithm>

namespace yunque {
namespace {

template <typename Named>
const Named* respell(std::string& name, const std::vector<Named>& among) {
    const QString typed = qs(name).normalized(QString::NormalizationForm_C);
    auto found = std::ranges::find(among, name, &Named::name);
    if (found == among.end()) {
        found = std::ranges::find_if(among, [&](const Named& each) {
            return qs(each.name).normalized(QString::NormalizationForm_C) == typed;
        });
    }
    if (found == among.end()) {
        return nullptr;
    }
    name = found->name;
    return &*found;
}

void respell(std::string& character, std::string& set, const Plan& plan) {
    if (const Character* owner = respell(character, plan.characters)) {
        respell(set, owner->gearSets);
    }
}

} // namespace

Arguments withNamesAsIn(const Plan& plan, Arguments arguments) {
    api::MatchupRequest& matchup = arguments.sweep.matchup;
    respell(matchup.attacker, matchup.set, plan);
    respell(matchup.target, matchup.targetSet, plan);
    respell(arguments.stats.character, arguments.stats.set, plan);
    for (std::string& rival : arguments.search.otherRivals) {
        respell(rival, plan.characters);
    }
    return arguments;
}

} // namespace yunque
