#include "core/sheets/typed_range.h"

#include "core/model/find.h"
#include "core/sheets/make_sheet.h"
#include <algorithm>
#include <iterator>

namespace yunque {

namespace {

bool endsRange(const Line& line) {
    return line.stat == "damage_min" || line.stat == "damage_max";
}

bool hasRange(const GearSet& set) {
    return std::ranges::any_of(set.bonuses, endsRange);
}

bool hasOwnRange(const Character& character) {
    return character.stats.contains("damage_max") ||
           std::ranges::any_of(character.bonuses, endsRange);
}

} // namespace

bool isRangeEnd(const GameInfo& game, const std::string& stat) {
    return !game.setFigures.empty() && endsRange({stat});
}

const GearSet* rangeHolder(const Character& character, const GearSet* set) {
    if (set == nullptr || hasRange(*set)) {
        return set;
    }
    const auto first = std::ranges::find_if(character.gearSets, hasRange);
    return hasOwnRange(character) || first == character.gearSets.end() ? nullptr : &*first;
}

std::vector<Line> borrowedRange(const Character& character, const GearSet& set) {
    std::vector<Line> lines;
    if (const GearSet* holder = rangeHolder(character, &set); holder != nullptr && holder != &set) {
        std::ranges::copy_if(holder->bonuses, std::back_inserter(lines), endsRange);
    }
    return lines;
}

void adoptRange(const Character& character, GearSet& set) {
    if (const GearSet* holder = rangeHolder(character, &set); holder != nullptr && holder != &set) {
        set.typedAt = holder->typedAt;
        append(set.bonuses, borrowedRange(character, set));
    }
}

void noteTypedRanges(const RuleSet& rules, Character& character) {
    if (rules.info().setFigures.empty()) {
        return;
    }
    const auto note = [&](std::optional<TypedAt>& typedAt, bool typed, const std::string& set) {
        if (!typed) {
            typedAt.reset();
        } else if (!typedAt) {
            typedAt = rules.stockRange(makeSheet(rules, character, set).fighter);
        }
    };
    note(character.typedAt, hasOwnRange(character), {});
    for (GearSet& set : character.gearSets) {
        note(set.typedAt, hasRange(set), set.name);
    }
}

} // namespace yunque
