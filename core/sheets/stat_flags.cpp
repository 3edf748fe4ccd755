#include "core/sheets/stat_flags.h"

#include "core/model/find.h"

namespace yunque {

std::vector<Flag> statFlags(const GameInfo& game, const Totals& totals) {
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
        if (stat.effect == Effect::None && total > 0) {
            flags.push_back({.kind = FlagKind::NoEffect,
                             .message = {"no_effect", {{"stat", statTerm(stat.id)}}},
                             .stat = stat.id});
        }
    }
    return flags;
}

std::vector<Flag> pinFlags(const GameInfo& game, const Sheet& sheet) {
    std::vector<Flag> flags;
    for (const Pin& pin : sheet.fighter.build->pins) {
        const bool hidesGear = std::ranges::any_of(sheet.sources, [&](const Source& source) {
            const std::string& origin = source.origin.code;
            const bool added =
                origin == "from_named" || origin == "from_line" || origin == "from_buff";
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
