#include "core/games/mu/wearer.h"

#include "core/model/find.h"
#include <charconv>

namespace yunque::mu {

int groupOf(const Item& item, int usual) {
    const char* end = item.catalogId.data() + item.catalogId.size();
    int group = 0;
    if (const auto [next, error] = std::from_chars(item.catalogId.data(), end, group);
        error == std::errc() && next != end && *next == ',') {
        return group;
    }
    const bool hurts = item.stats.contains("weapon_max") || item.stats.contains("magic_power");
    return item.slot == weaponSlot || hurts ? usual : shieldGroup;
}

double addedOn(const Item& item, Added which) {
    double sum = which == Added::Additional ? valueOr(item.stats, "added_damage") : 0;
    for (const Line& line : item.bonuses) {
        if (line.stat != "added_damage") {
            continue;
        }

        // A harmony line that does not say which it is counts as the right one.
        const bool harmony = line.kind == "harmony" || line.source.starts_with("harmony");
        const bool counts =
            line.kind == "380" || line.source == "weapon_380" ? which == Added::AgainstPlayers
            : !harmony                                        ? which == Added::Additional
                       : (which == Added::HarmonyDamage && line.source != "harmony_wizardry") ||
                             (which == Added::HarmonyWizardry && line.source != "harmony_damage");
        sum += counts ? line.value : 0;
    }
    return sum;
}

Wearer<Expr> wearerOf(const Data& data, const Build& build, const OpenLedger& ledger) {
    const auto onGear = [&data, &ledger](StatIndex stat) {
        return ledger.overGear([&](const std::string& /*slot*/, const Item& item, bool /*second*/) {
            return amountOn(item, data.game.stats[stat]);
        });
    };
    const auto loose = [&build, &ledger, onGear](StatIndex stat) {
        return findBy(build.pins, &Pin::stat, stat) != nullptr ? ledger[stat] - onGear(stat)
                                                               : Expr(build.summed[stat]);
    };
    return {data,
            build,
            [&ledger](StatIndex stat) { return ledger[stat]; },
            [&ledger](const ItemFigure& figure) { return ledger.overGear(figure); },
            loose,
            [&build, onGear](StatIndex stat) { return build.summed[stat] + onGear(stat); }};
}

Wearer<Expr> attackerIn(const Data& data, const OpenMatchup& open) {
    const Build& build = *open.attacker.build;
    return open.side == Side::Attacker ? wearerOf(data, build, *open.totals)
                                       : wearerOf<Expr>(data, build, open.attacker.totals);
}

} // namespace yunque::mu
