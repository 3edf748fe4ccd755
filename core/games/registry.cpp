#include "core/games/metin2/metin2.h"
#include "core/games/rule_set.h"
#include "core/model/find.h"

#include <array>

namespace yunque {
namespace {

struct Registration {
    std::string_view id;
    const RuleSet& (*load)();
};

constexpr std::array registrations{
    Registration{metin2::paraisoId, metin2::paraiso},
};

} // namespace

std::vector<std::string> ruleSetIds() {
    std::vector<std::string> ids;
    ids.reserve(registrations.size());
    for (const Registration& registration : registrations) {
        ids.emplace_back(registration.id);
    }
    return ids;
}

const RuleSet& ruleSet(std::string_view id) {
    if (const Registration* registration = findBy(registrations, &Registration::id, id)) {
        return registration->load();
    }
    throw Refusal({"unknown_ruleset", {{"name", std::string(id)}, {"known", listed(ruleSetIds())}}},
                  "ruleset");
}

} // namespace yunque
