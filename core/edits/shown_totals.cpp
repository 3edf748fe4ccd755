#include "core/edits/shown_totals.h"

#include "core/model/find.h"
#include "core/sheets/build.h"
#include "core/sheets/make_sheet.h"

namespace yunque {
namespace {

Sheet sheetWithoutBuffs(const RuleSet& rules, Character character) {
    character.buffs.clear();
    for (GearSet& set : character.gearSets) {
        set.buffs.clear();
    }
    return makeSheet(rules, character);
}

double shown(const RuleSet& rules, const Fighter& fighter, StatIndex stat) {
    return fighter.totals[stat] + rules.shownExcess(fighter, stat);
}

auto observing(const std::string& stat) {
    return [&stat](const Line& line) { return line.kind == observedKind && line.stat == stat; };
}

/// The number to adjust: the pin if there is one, else an observed line or the stat's own value.
double& adjustable(Character& character, const StatInfo& stat) {
    if (character.pinned.contains(stat.id)) {
        return character.pinned[stat.id];
    }
    const auto line = std::ranges::find_if(character.bonuses, observing(stat.id));
    if (line != character.bonuses.end()) {
        return line->value;
    }
    if (stat.role == StatRole::Derived) {
        return character.bonuses.emplace_back(Line{.stat = stat.id, .kind = observedKind}).value;
    }
    return character.stats[stat.id];
}

void meet(const RuleSet& rules, Character& character, StatIndex stat, double value) {
    const double gap = value - shown(rules, sheetWithoutBuffs(rules, character).fighter, stat);
    adjustable(character, rules.info().stats[stat]) += gap;
}

} // namespace

std::vector<std::optional<double>> shownTotals(const RuleSet& rules, const Character& character) {
    const Sheet sheet = sheetWithoutBuffs(rules, character);
    std::vector<std::optional<double>> totals(sheet.known.size());
    for (StatIndex stat = 0; stat < totals.size(); ++stat) {
        if (sheet.known[stat]) {
            totals[stat] = shown(rules, sheet.fighter, stat);
        }
    }
    return totals;
}

void typeShownTotal(const RuleSet& rules, Character& character, StatIndex stat,
                    std::optional<double> value) {
    const StatInfo& info = rules.info().stats[stat];
    const auto type = [&](Character& edited) {
        if (value) {
            meet(rules, edited, stat, *value);
            return;
        }
        std::erase_if(edited.bonuses, observing(info.id));
        edited.pinned.erase(info.id);
        edited.stats.erase(info.id);
    };

    if (info.role == StatRole::Derived) {
        type(character);
    } else {
        keepingTypedTotals(rules, character, type);
    }
}

void typeSetFigure(const RuleSet& rules, Character& character, const FigureInfo& figure,
                   std::optional<ShownFigure> value) {
    if (value) {
        checkOrder(figure, *value);
    }
    GearSet* set = findGearSet(character);
    const auto type = [&](const std::string& stat, double wanted) {
        if (character.pinned.contains(stat)) {
            setOrErase(character.pinned, stat, value ? std::optional(wanted) : std::nullopt);
            return;
        }
        if (set == nullptr) {
            character.stats.erase(stat);
        } else {
            std::erase_if(set->bonuses, observing(stat));
        }
        if (!value) {
            return;
        }

        const double gap =
            wanted - makeBuild(rules.info(), character, {}).summed[rules.info().indexOf(stat)];
        if (set == nullptr) {
            character.stats[stat] = gap;
        } else {
            set->bonuses.push_back({.stat = stat, .value = gap, .kind = observedKind});
        }
    };
    type(figure.stat, value ? value->low : 0);
    type(figure.upTo, value ? value->high : 0);
}

void keepingTypedTotals(const RuleSet& rules, Character& character,
                        const std::function<void(Character&)>& edit) {
    const GameInfo& game = rules.info();
    const Fighter before = sheetWithoutBuffs(rules, character).fighter;
    edit(character);

    for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
        const StatInfo& info = game.stats[stat];
        if (info.typed && !character.pinned.contains(info.id) &&
            std::ranges::any_of(character.bonuses, observing(info.id))) {
            meet(rules, character, stat, shown(rules, before, stat));
        }
    }
}

} // namespace yunque
