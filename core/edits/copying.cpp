#include "core/edits/copying.h"

#include "core/edits/shown_totals.h"
#include "core/edits/totals.h"
#include "core/model/find.h"

namespace yunque {
namespace {

/// Neither a rename nor the first set counts.
bool wearsAnotherSet(const Character& before, const Character& after) {
    const GearSet* old = findGearSet(before);
    const GearSet* now = findGearSet(after);
    if (old == nullptr || (now != nullptr && now->name == old->name)) {
        return false;
    }
    return after.gearSets.size() != before.gearSets.size() ||
           findBy(after.gearSets, &GearSet::name, old->name) != nullptr;
}

} // namespace

void startCopying(const RuleSet& rules, Character& character) {
    if (character.copying) {
        return;
    }
    character.copying.emplace();
    for (const StatInfo& stat : rules.info().stats) {
        if ((stat.role == StatRole::Primary || stat.typed) &&
            !character.filledIn.stats.contains(stat.id) &&
            !typedParts(character, stat.id).empty()) {
            character.copying->insert(stat.id);
        }
    }
}

void copyTotal(const RuleSet& rules, Character& character, StatIndex stat,
               std::optional<double> value) {
    startCopying(rules, character);
    typeShownTotal(rules, character, stat, value);
    if (const std::string& id = rules.info().stats[stat].id; value) {
        character.copying->insert(id);
    } else {
        character.copying->erase(id);
    }
}

void copyRange(const RuleSet& rules, Character& character, const FigureInfo& figure,
               std::optional<ShownFigure> value) {
    startCopying(rules, character);
    typeSetFigure(rules, character, figure, value);
    for (const std::string& end : {figure.stat, figure.upTo}) {
        if (value) {
            character.copying->insert(end);
        } else {
            character.copying->erase(end);
        }
    }
}

void holdCopiedTotals(const RuleSet& rules, const Character& before, Character& after) {
    if (!before.copying || !after.copying) {
        return;
    }
    if (wearsAnotherSet(before, after)) {
        after.copying.reset();
        return;
    }

    const UnbuffedTotals totals(rules, before);
    std::vector<WantedTotal> held;
    for (const std::string& id : *before.copying) {
        const std::vector<double> parts = typedParts(after, id);
        const std::optional<StatIndex> stat = rules.info().findStat(id);
        if (parts.empty() || !stat) {
            after.copying->erase(id);
        } else if (parts == typedParts(before, id) && after.copying->contains(id)) {
            held.push_back({*stat, TotalKind::Shown, totals.value(*stat, TotalKind::Shown)});
        }
    }
    meetTotals(rules, after, held);
}

} // namespace yunque
