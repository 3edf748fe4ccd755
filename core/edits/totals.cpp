#include "core/edits/totals.h"

#include "core/model/find.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/make_sheet.h"

#include "core/sheets/typed_range.h"
#include <cmath>
#include <set>
#include <utility>

namespace yunque {
namespace {

constexpr const char* mountStat = "horse_level";

Sheet unbuffedSheet(const RuleSet& rules, Character character) {
    character.buffs = {};
    if (GearSet* worn = findGearSet(character)) {
        worn->buffs = {};
    }
    return makeSheet(rules, character);
}

/// The total that a point more always moves. A mount lifts a low stat to its own, so that is on
/// foot.
double adjustedTotal(const RuleSet& rules, const UnbuffedTotals& totals,
                     const WantedTotal& wanted) {
    const Fighter& fighter = totals.sheet().fighter;
    const std::string& id = rules.info().stats[wanted.stat].id;
    if (isRangeEnd(rules.info(), id) && !fighter.character().pinned.contains(id)) {
        return fighter.build->summed[wanted.stat]; // and not the stock range that fills in for none
    }
    const std::optional<StatIndex> mount = rules.info().findStat(mountStat);
    return mount && fighter.totals[*mount] > 0 &&
                   rules.info().stats[wanted.stat].role == StatRole::Primary
               ? withPin(rules, fighter, {*mount, 0}).totals[wanted.stat]
               : totals.value(wanted.stat, wanted.kind);
}

auto correcting(const std::string& stat) {
    return [&stat](const Line& line) { return line.kind == observedKind && line.stat == stat; };
}

double& correctionIn(std::vector<Line>& lines, const StatInfo& stat) {
    const auto line = std::ranges::find_if(lines, correcting(stat.id));
    return line != lines.end()
               ? line->value
               : lines.emplace_back(Line{stat.id, stat.neutral(), observedKind}).value;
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

    const bool ofWeapon = isWeaponFigure(game, stat.id);
    GearSet* worn = findGearSet(character);
    if (worn != nullptr && (ofWeapon || isAmong(game.setFigures, stat.id))) {
        // An assumed figure is kept out of the item, which is the user's.
        Item* weapon = wornIn(character, weaponSlot);
        const bool rewrites = ofWeapon && weapon != nullptr && isPlaceholder(*weapon) &&
                              !character.filledIn.stats.contains(stat.id) &&
                              std::ranges::none_of(worn->bonuses, correcting(stat.id));
        return rewrites ? in(weapon->stats) : correctionIn(worn->bonuses, stat);
    }

    const bool fromGear = std::ranges::any_of(sheet.sources, [&](const Source& source) {
        return source.stat == index && !source.itemId.empty();
    });
    const bool corrects =
        stat.role == StatRole::Derived || baseIsGiven ||
        (fromGear && stat.role != StatRole::Primary && !character.stats.contains(stat.id)) ||
        std::ranges::any_of(character.bonuses, correcting(stat.id));
    return corrects ? correctionIn(character.bonuses, stat) : in(character.stats);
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

bool isMet(const RuleSet& rules, const UnbuffedTotals& totals, const WantedTotal& wanted) {
    const auto isWanted = [&](double value) {
        return std::abs(value - wanted.value) <= std::abs(wanted.value) * 1e-13;
    };
    return (isWanted(totals.value(wanted.stat, wanted.kind)) ||
            isWanted(adjustedTotal(rules, totals, wanted))) &&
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
std::vector<WantedTotal> meetOneStage(const RuleSet& rules, Character& character,
                                      const std::vector<WantedTotal>& wanted) {
    const GameInfo& game = rules.info();
    const UnbuffedTotals totals(rules, character);
    std::vector<WantedTotal> unmet = wanted;
    std::erase_if(unmet, [&](const WantedTotal& one) { return isMet(rules, totals, one); });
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
        adjust(stat, part, adjustedTotal(rules, totals, one), one.value);
    }
    return unmet;
}

std::vector<WantedTotal> meetInStages(const RuleSet& rules, Character& character,
                                      const std::vector<WantedTotal>& wanted) {
    constexpr int mostRounds = 8;
    std::vector<WantedTotal> unmet = wanted;
    for (int round = 0; round < mostRounds && !unmet.empty(); ++round) {
        unmet = meetOneStage(rules, character, wanted);
    }
    return unmet;
}

/// A range that is typed anew is an observation of the character as it ends up.
std::vector<WantedTotal> meetRange(const RuleSet& rules, Character& character,
                                   std::vector<WantedTotal> wanted) {
    const UnbuffedTotals before(rules, character);
    const Fighter& fighter = before.sheet().fighter;
    const bool untied = fighter.build->typedAt && fighter.build->typedAt->high == 0 &&
                        rules.stockRange(fighter).high > 0;
    if (!untied && std::ranges::all_of(wanted, [&](const WantedTotal& end) {
            return before.isKnown(end.stat) && before.value(end.stat) == end.value;
        })) {
        noteTypedRanges(rules, character);
        return {};
    }

    for (StatIndex stat = 0; stat < rules.info().stats.size(); ++stat) {
        if (isRangeEnd(rules.info(), rules.info().stats[stat].id) && before.isKnown(stat) &&
            findBy(wanted, &WantedTotal::stat, stat) == nullptr) {
            wanted.push_back({stat, TotalKind::Total, before.value(stat)});
        }
    }

    GearSet* worn = findGearSet(character);
    if (worn != nullptr) {
        adoptRange(character, *worn);
        worn->typedAt.reset();
    }
    const std::optional<TypedAt> ofOtherSets = std::exchange(character.typedAt, std::nullopt);
    std::vector<WantedTotal> unmet = meetInStages(rules, character, wanted);
    if (rangeHolder(character, worn) != nullptr) {
        character.typedAt = ofOtherSets;
    }
    noteTypedRanges(rules, character);
    return unmet;
}

} // namespace

UnbuffedTotals::UnbuffedTotals(const RuleSet& rules, const Character& character)
    : m_rules(rules), m_sheet(unbuffedSheet(rules, character)) {
    // Totals say nothing of armour sets, so a set's bonus must travel in its total.
    for (const Source& source : m_sheet.sources) {
        if (source.kind == SourceKind::ArmorSet) {
            m_sheet.known[source.stat] = true;
        }
    }
}

double UnbuffedTotals::value(StatIndex stat, TotalKind kind) const {
    if (kind == TotalKind::Base) {
        return base(stat);
    }
    const Fighter& fighter = m_sheet.fighter;
    return fighter.totals[stat] +
           (kind == TotalKind::Shown ? m_rules.shownExcess(fighter, stat) : 0);
}

double UnbuffedTotals::base(StatIndex stat) const {
    const GameInfo& game = m_rules.info();
    const std::vector<WornItem>& worn = m_sheet.fighter.build->worn;
    const auto isBase = [&](const Source& source) {
        if (source.kind != SourceKind::Item) {
            return source.kind == SourceKind::Own || source.kind == SourceKind::Formula ||
                   source.kind == SourceKind::Base;
        }
        const auto holder =
            std::ranges::find(worn, source.itemId, [](const WornItem& one) { return one.item.id; });
        return isAmong(figuresOf(game, holder->slot), game.stats[stat].id);
    };

    double sum = 0;
    for (const Source& source : m_sheet.sources) {
        sum += source.stat == stat && isBase(source) ? source.value : 0;
    }
    return sum;
}

std::vector<WantedTotal> meetTotals(const RuleSet& rules, Character& character,
                                    const std::vector<WantedTotal>& wanted) {
    std::vector<WantedTotal> range;
    std::vector<WantedTotal> others;
    for (const WantedTotal& one : wanted) {
        (isRangeEnd(rules.info(), rules.info().stats[one.stat].id) ? range : others).push_back(one);
    }
    std::vector<WantedTotal> unmet = meetInStages(rules, character, others);
    if (!range.empty()) {
        append(unmet, meetRange(rules, character, range));
    }
    return unmet;
}

std::vector<double> typedParts(const Character& character, const std::string& stat) {
    std::vector<double> parts;
    const auto addCorrections = [&](const std::vector<Line>& lines) {
        for (const Line& line : lines) {
            if (correcting(stat)(line)) {
                parts.push_back(line.value);
            }
        }
    };
    for (const StatValues* values : {&character.stats, &character.pinned}) {
        if (const std::optional<double> value = findValue(*values, stat)) {
            parts.push_back(*value);
        }
    }
    addCorrections(character.bonuses);
    if (const GearSet* worn = findGearSet(character)) {
        addCorrections(worn->bonuses);
    }
    return parts;
}

void affirmTotal(const GameInfo& game, Character& character, StatIndex stat) {
    const StatInfo& info = game.stats[stat];
    character.filledIn.stats.erase(info.id);
    if (!typedParts(character, info.id).empty() || isWeaponFigure(game, info.id)) {
        return;
    }
    if (info.role == StatRole::Derived) {
        correctionIn(character.bonuses, info);
    } else {
        character.stats[info.id] = info.neutral();
    }
}

void forgetTotal(Character& character, const std::string& stat) {
    character.stats.erase(stat);
    character.pinned.erase(stat);
    std::erase_if(character.bonuses, correcting(stat));
    if (GearSet* worn = findGearSet(character)) {
        std::erase_if(worn->bonuses, correcting(stat));
    }
}

bool isWeaponFigure(const GameInfo& game, const std::string& stat) {
    return isAmong(figuresOf(game, weaponSlot), stat);
}

bool isPlaceholder(const Item& item) {
    return item.name.empty() && item.catalogId.empty() && item.bonuses.empty();
}

double withoutNoise(double value) {
    if (value == std::trunc(value)) {
        return value;
    }
    // Fourteen digits. The scale is exact, so the quotient is the double nearest to that decimal.
    const double decimals = 13 - std::floor(std::log10(std::abs(value)));
    double scale = 1;
    for (int count = 0; count < std::min(decimals, 22.0); ++count) {
        scale *= 10;
    }
    return std::round(value * scale) / scale;
}

} // namespace yunque
