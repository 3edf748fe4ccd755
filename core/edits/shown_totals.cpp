#include "core/edits/shown_totals.h"

#include "core/edits/totals.h"
#include "core/sheets/typed_range.h"

namespace yunque {

std::vector<std::optional<double>> shownTotals(const RuleSet& rules, const Character& character) {
    const UnbuffedTotals totals(rules, character);
    std::vector<std::optional<double>> shown(rules.info().stats.size());
    for (StatIndex stat = 0; stat < shown.size(); ++stat) {
        if (totals.isKnown(stat)) {
            shown[stat] = totals.value(stat, TotalKind::Shown);
        }
    }
    return shown;
}

void typeShownTotal(const RuleSet& rules, Character& character, StatIndex stat,
                    std::optional<double> value) {
    const StatInfo& info = rules.info().stats[stat];
    const auto type = [&](Character& edited) {
        if (value) {
            affirmTotal(rules.info(), edited, stat);
            meetTotals(rules, edited, {{stat, TotalKind::Shown, *value}});
        } else {
            forgetTotal(edited, info.id);
        }
    };

    if (info.role == StatRole::Derived) {
        type(character);
    } else {
        keepingTypedTotals(rules, character, type);
    }
}

void typeSetFigure(const RuleSet& rules, Character& character, const FigureInfo& figure,
                   std::optional<ShownFigure> value) {
    if (!value) {
        forgetTotal(character, figure.stat);
        forgetTotal(character, figure.upTo);
        noteTypedRanges(rules, character);
        return;
    }
    checkOrder(figure, *value);
    for (const std::string& end : {figure.stat, figure.upTo}) {
        if (character.filledIn.stats.erase(end) > 0) {
            forgetTotal(character, end);
        }
    }
    meetTotals(rules, character,
               {{rules.info().indexOf(figure.stat), TotalKind::Total, value->low},
                {rules.info().indexOf(figure.upTo), TotalKind::Total, value->high}});
}

void keepingTypedTotals(const RuleSet& rules, Character& character,
                        const std::function<void(Character&)>& edit) {
    const GameInfo& game = rules.info();
    const UnbuffedTotals before(rules, character);
    edit(character);

    std::vector<WantedTotal> typed;
    for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
        const std::string& id = game.stats[stat].id;
        const auto corrects = [&](const Line& line) {
            return line.kind == observedKind && line.stat == id;
        };
        if (game.stats[stat].typed && !character.pinned.contains(id) &&
            !character.filledIn.stats.contains(id) &&
            std::ranges::any_of(character.bonuses, corrects)) {
            typed.push_back({stat, TotalKind::Shown, before.value(stat, TotalKind::Shown)});
        }
    }
    meetTotals(rules, character, typed);
}

void keepTotalsUnder(const RuleSet& before, const RuleSet& after, Character& character) {
    const UnbuffedTotals old(before, character);
    const UnbuffedTotals now(after, character);
    std::vector<WantedTotal> kept;
    for (StatIndex stat = 0; stat < before.info().stats.size(); ++stat) {
        if (old.value(stat) != now.value(stat) &&
            !typedParts(character, before.info().stats[stat].id).empty()) {
            kept.push_back({stat, TotalKind::Total, old.value(stat)});
        }
    }
    meetTotals(after, character, kept);
}

} // namespace yunque
