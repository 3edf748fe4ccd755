#include "app/io/roster/cells/table_totals.h"

#include "app/io/roster/cells/cell_numbers.h"
#include "app/io/roster/cells/weapon_cell.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/make_sheet.h"

#include <cmath>
#include <set>

namespace yunque {
namespace {

Sheet unbuffedSheet(const RuleSet& rules, Character character) {
    character.buffs = {};
    if (GearSet* worn = findGearSet(character)) {
        worn->buffs = {};
    }
    return makeSheet(rules, character);
}

/// With its own values, and the items of the slots that count as base.
Character bareOf(const TableContext& context, Character character) {
    character.pinned = {};
    character.bonuses = {};
    if (GearSet* worn = findGearSet(character)) {
        const QStringList baseSlots = context.table.list("base_slots");
        worn->bonuses = {};
        std::erase_if(worn->items, [&](const SetEntry& entry) {
            return !baseSlots.contains(qs(slotOf(character, entry)));
        });
    }
    return character;
}

Line* observedIn(std::vector<Line>& lines, const std::string& stat) {
    const auto found = std::ranges::find_if(
        lines, [&](const Line& line) { return line.kind == observedKind && line.stat == stat; });
    return found == lines.end() ? nullptr : &*found;
}

double& observed(std::vector<Line>& lines, const StatInfo& stat) {
    if (Line* line = observedIn(lines, stat.id)) {
        return line->value;
    }
    return lines.emplace_back(Line{stat.id, stat.neutral(), observedKind}).value;
}

bool isAmong(const std::vector<FigureInfo>& figures, const std::string& stat) {
    return std::ranges::any_of(figures, [&](const FigureInfo& figure) {
        return figure.stat == stat || figure.upTo == stat;
    });
}

/// The number that takes the difference.
double& adjustable(const GameInfo& game, Character& character, const Sheet& sheet, StatIndex index,
                   bool baseIsGiven) {
    const StatInfo& stat = game.stats[index];
    const auto in = [&](StatValues& values) -> double& {
        return values.try_emplace(stat.id, stat.neutral()).first->second;
    };
    if (character.pinned.contains(stat.id)) {
        return in(character.pinned);
    }

    const bool ofWeapon = isAmong(figuresOf(game, weaponSlot), stat.id);
    Item* weapon = wornWeapon(character);
    if (ofWeapon && weapon != nullptr && isMadeByTable(*weapon)) {
        return in(weapon->stats);
    }
    GearSet* worn = findGearSet(character);
    if (worn != nullptr && (ofWeapon || isAmong(game.setFigures, stat.id))) {
        return observed(worn->bonuses, stat);
    }

    const bool fromGear = std::ranges::any_of(sheet.sources, [&](const Source& source) {
        return source.stat == index && !source.itemId.empty();
    });
    const bool corrects = stat.role == StatRole::Derived || baseIsGiven ||
                          (fromGear && stat.role != StatRole::Primary) ||
                          observedIn(character.bonuses, stat.id) != nullptr;
    return corrects ? observed(character.bonuses, stat) : in(character.stats);
}

void adjust(const StatInfo& stat, double& part, double total, double wanted) {
    if (stat.unit != Unit::Multiplier) {
        part += wanted - total;
    } else if (part == total) {
        part = wanted;
    } else if (total != 0) {
        // A hit is rounded down, so a quotient without an end must not fall short.
        const double exact = part * wanted / total;
        const bool ends = std::abs(withoutNoise(exact) - exact) < exact * 1e-15;
        part = ends ? withoutNoise(exact) : exact * (1 + 1e-15);
    }
}

bool isMet(TableTotals& totals, const WantedTotal& wanted) {
    const double gap = totals.value(wanted.stat, wanted.kind) - wanted.value;
    return std::abs(gap) <= std::abs(wanted.value) * 1e-13 &&
           (totals.isKnown(wanted.stat) || wanted.kind == TotalKind::Base);
}

/// A total may follow from those of an earlier stage.
int stageOf(const GameInfo& game, const WantedTotal& wanted) {
    if (wanted.kind == TotalKind::Base) {
        return 0;
    }
    if (game.stats[wanted.stat].role == StatRole::Derived) {
        return 3;
    }
    return wanted.kind == TotalKind::Shown ? 2 : 1;
}

/// Closes the gaps of the first stage that has any. Returns the totals that had one.
std::vector<WantedTotal> meetOneStage(const TableContext& context, Character& character,
                                      const std::vector<WantedTotal>& wanted) {
    const GameInfo& game = context.game;
    const Character before = character;
    TableTotals totals(context, before);
    std::vector<WantedTotal> unmet = wanted;
    std::erase_if(unmet, [&](const WantedTotal& one) { return isMet(totals, one); });
    std::ranges::stable_sort(unmet, {}, [&](const WantedTotal& one) { return stageOf(game, one); });

    std::set<StatIndex> done;
    for (const WantedTotal& one : unmet) {
        if (stageOf(game, one) != stageOf(game, unmet.front()) || !done.insert(one.stat).second) {
            continue;
        }
        const StatInfo& stat = game.stats[one.stat];
        const bool baseIsGiven = std::ranges::any_of(wanted, [&](const WantedTotal& other) {
            return other.stat == one.stat && other.kind == TotalKind::Base;
        });
        double& part = one.kind == TotalKind::Base
                           ? character.stats[stat.id]
                           : adjustable(game, character, totals.sheet(), one.stat, baseIsGiven);
        adjust(stat, part, totals.value(one.stat, one.kind), one.value);
    }
    return unmet;
}

} // namespace

std::optional<TotalKind> totalKindOf(const QString& columnId) {
    if (columnId.startsWith("stat/")) {
        return TotalKind::Total;
    }
    if (columnId.startsWith("shown/")) {
        return TotalKind::Shown;
    }
    return columnId.startsWith("base/") ? std::optional(TotalKind::Base) : std::nullopt;
}

TableTotals::TableTotals(const TableContext& context, const Character& character)
    : m_context(context), m_character(character), m_sheet(unbuffedSheet(context.rules, character)) {
    // A table has no armour sets, so their bonus travels in the total.
    for (const Source& source : m_sheet.sources) {
        if (source.origin.code == "from_set") {
            m_sheet.known[source.stat] = true;
        }
    }
}

double TableTotals::value(StatIndex stat, TotalKind kind) {
    if (kind == TotalKind::Base) {
        if (!m_bases) {
            m_bases = unbuffedSheet(m_context.rules, bareOf(m_context, m_character)).fighter.totals;
        }
        return (*m_bases)[stat];
    }
    const Fighter& fighter = m_sheet.fighter;
    return fighter.totals[stat] +
           (kind == TotalKind::Shown ? m_context.rules.shownExcess(fighter, stat) : 0);
}

std::vector<WantedTotal> meetTotals(const TableContext& context, Character& character,
                                    const std::vector<WantedTotal>& wanted) {
    constexpr int mostRounds = 8;
    std::vector<WantedTotal> unmet = wanted;
    for (int round = 0; round < mostRounds && !unmet.empty(); ++round) {
        unmet = meetOneStage(context, character, wanted);
    }
    return unmet;
}

void forgetTotal(Character& character, const std::string& stat) {
    const auto observes = [&](const Line& line) {
        return line.kind == observedKind && line.stat == stat;
    };
    character.stats.erase(stat);
    character.pinned.erase(stat);
    std::erase_if(character.bonuses, observes);
    if (GearSet* worn = findGearSet(character)) {
        std::erase_if(worn->bonuses, observes);
    }
    if (Item* weapon = wornWeapon(character); weapon != nullptr && isMadeByTable(*weapon)) {
        weapon->stats.erase(stat);
    }
}

} // namespace yunque
