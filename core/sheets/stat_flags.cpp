#include "core/sheets/stat_flags.h"

#include "core/model/find.h"
#include "core/sheets/item_figures.h"

namespace yunque {
namespace {

double builtIntoStock(const Build& build, const std::string& stat) {
    double sum = 0;
    for (const WornItem& worn : build.worn) {
        sum += worn.item.catalogId.empty() ? 0 : valueOr(worn.item.stats, stat);
    }
    return sum;
}

} // namespace

bool isChosen(const Fighter& fighter, const GameInfo& game, StatIndex stat) {
    return fighter.totals[stat] > 0 &&
           fighter.totals[stat] > builtIntoStock(*fighter.build, game.stats[stat].id);
}

std::vector<Flag> statFlags(const GameInfo& game, const Fighter& fighter) {
    if (isMonster(game, fighter.character())) {
        return {};
    }
    const Totals& totals = fighter.totals;
    std::vector<Flag> flags;
    for (StatIndex index = 0; index < totals.size(); ++index) {
        const StatInfo& stat = game.stats[index];
        const double total = totals[index];

        if (stat.cap && total > *stat.cap) {
            flags.push_back(excessFlag(FlagKind::Capped, "capped", stat, total, *stat.cap));
        }
        if (stat.saturation && total > *stat.saturation) {
            flags.push_back(excessFlag(FlagKind::Saturated,
                                       stat.opposed ? "saturated_unless_opposed" : "saturated",
                                       stat, total, *stat.saturation));
        }
        if (stat.effect == Effect::None && isChosen(fighter, game, index)) {
            flags.push_back({.kind = FlagKind::NoEffect,
                             .message = {"no_effect", {{"stat", statTerm(stat.id)}}},
                             .stat = stat.id});
        }
    }
    return flags;
}

std::vector<Flag> weaponFlags(const GameInfo& game, const Sheet& sheet) {
    const Item* weapon = sheet.fighter.build->itemIn(weaponSlot);
    const auto isKnown = [&](const std::string& stat) { return sheet.known[game.indexOf(stat)]; };
    if (weapon == nullptr || !game.setFigures.empty() ||
        std::ranges::any_of(figuresOf(game, weaponSlot), isKnown, &FigureInfo::stat)) {
        return {};
    }
    return {{.message = {"weapon_without_figures", {{"item", titleOf(*weapon)}}},
             .itemId = weapon->id,
             .topic = FlagTopic::WeaponFigures}};
}

std::vector<Flag> pinFlags(const GameInfo& game, const Sheet& sheet) {
    std::vector<Flag> flags;
    for (const Pin& pin : sheet.fighter.build->pins) {
        const bool hidesGear = std::ranges::any_of(sheet.sources, [&](const Source& source) {
            const bool added = source.kind == SourceKind::Item || source.kind == SourceKind::Line ||
                               source.kind == SourceKind::Buff;
            return added && (source.stat == pin.stat || hides(game, pin, source.stat));
        });
        if (hidesGear) {
            const std::string& stat = game.stats[pin.stat].id;
            flags.push_back({.kind = FlagKind::Advice,
                             .message = {"pin_hides_gear", {{"stat", statTerm(stat)}}},
                             .stat = stat});
        }
    }
    return flags;
}

bool hides(const GameInfo& game, const Pin& pin, StatIndex stat) {
    return contains(game.stats[pin.stat].from, game.stats[stat].id);
}

} // namespace yunque
