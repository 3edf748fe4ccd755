#include "app/models/plan_choices.h"

#include "app/text/strings.h"
#include "core/analysis/attacks.h"

namespace yunque {

std::vector<Choice> characterChoices(const Planner& planner) {
    std::vector<Choice> choices;
    for (const Character& character : planner.document.plan().characters) {
        choices.push_back({qs(character.name), qs(character.name)});
    }
    return choices;
}

std::vector<Choice> attackChoices(const Planner& planner, const Build& build,
                                  const std::string& current) {
    const Glossary& words = planner.words();
    std::vector<Choice> choices;
    for (const AttackInfo& attack : planner.game().attacks) {
        if (attack.id == current || isAtHand(build, attack)) {
            choices.push_back({.id = qs(attack.id),
                               .text = words.name("attack", attack.id),
                               .keywords = words.keywords("attack", attack.id),
                               .tip = words.tip("attack", attack.id)});
        }
    }
    return choices;
}

} // namespace yunque
