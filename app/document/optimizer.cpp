#include "app/document/optimizer.h"

#include "core/edits/gear_edits.h"

namespace yunque {

namespace {

Optimizer::Input searchInput(const Selection& selection, const Advisor& advisor) {
    Optimizer::Input input{advisor.input(), selection.edited(), selection.view().search};
    if (const GearSet* worn = findGearSet(selection.edited())) {
        input.owner.gearSets = {*worn};
        input.goal.matchup.plan.characters.front() = dressedIn(input.owner);
    }

    const GameInfo& game = selection.game();
    View::Search& options = input.options;
    options.top = std::clamp(options.top, 1, Optimizer::mostListed);
    std::erase_if(options.atLeast, [&](const auto& least) { return !game.findStat(least.first); });
    std::erase_if(options.lockedSlots, [&](const std::string& slot) {
        return findBy(game.slots, &SlotInfo::id, slot) == nullptr;
    });
    for (const Character& other : selection.document().characters()) {
        const bool fights =
            &other == &selection.on(Side::Attacker) || &other == &selection.on(Side::Target);
        if (!fights && contains(options.otherRivals, other.id)) {
            input.goal.otherRivals.push_back(dressedIn(other));
        }
    }
    return input;
}

Optimizer::Found bestSets(const Optimizer::Input& input, const Running<Optimizer::Found>& running) {
    const Objective objective = input.goal.objective();
    const double worn = scoreOf(objective, input.goal.own());
    const SearchRequest request{.character = input.owner,
                                .objective = objective,
                                .top = input.options.top,
                                .atLeast = input.options.atLeast,
                                .lockedSlots = input.options.lockedSlots};
    return {worn, searchGear(request, running.cancelled, [&](const SearchResult& soFar) {
                running.progress = soFar.progress;
                running.report({worn, soFar});
            })};
}

} // namespace

Optimizer::Optimizer(const Selection& selection, const Advisor& advisor, Workers& workers)
    : search(
          workers, Priority::Detail,
          [&selection, &advisor] { return searchInput(selection, advisor); }, bestSets) {}

} // namespace yunque
