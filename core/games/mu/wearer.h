// A player as the stock range reads it: its totals, and the figures of its items slot by slot. It
// is written once over two kinds of Number: Whole, and Expr while gear is open.
#pragma once

#include "core/games/flows/open_gear.h"
#include "core/games/mu/data.h"
#include <functional>

namespace yunque::mu {

inline constexpr int bowGroup = 4;
inline constexpr int staffGroup = 5;
inline constexpr int shieldGroup = 6;

/// The first number of its catalogue id. Without one, `usual`, or that of shields for an item of
/// the off hand that has no damage.
int groupOf(const Item& item, int usual);

/// What the lines of `added_damage` are, which each count in their own place.
enum class Added { Additional, HarmonyDamage, HarmonyWizardry, AgainstPlayers };

double addedOn(const Item& item, Added which);

/// Its references must outlive it.
template <class Number>
struct Wearer {
    const Data& data;
    const Build& build;
    std::function<Number(StatIndex)> total;
    std::function<Number(const ItemFigure&)> overGear;

    /// What is on no item.
    std::function<Number(StatIndex)> loose;

    /// Before anything is derived.
    std::function<Number(StatIndex)> summed;

    Number in(std::string_view place, StatIndex stat, bool secondOne = false) const {
        return overGear([&](const std::string& slot, const Item& item, bool second) {
            return slot == place && second == secondOne ? amountOn(item, data.game.stats[stat]) : 0;
        });
    }

    Number sumOf(const Terms& terms) const {
        Number sum = terms.base;
        for (const Terms::Term& term : terms.terms) {
            Number stats = 0;
            for (const StatIndex stat : term.stats) {
                stats = stats + total(stat);
            }
            sum = sum + quotient(stats, term.divisor);
        }
        return sum;
    }
};

/// Of Whole, or of Expr for the side whose gear is not open.
template <class Number>
Wearer<Number> wearerOf(const Data& data, const Build& build, const Totals& totals) {
    const auto overGear = [&build](const ItemFigure& figure) {
        double sum = 0;
        for (auto worn = build.worn.begin(); worn != build.worn.end(); ++worn) {
            sum += figure(worn->slot, worn->item,
                          std::ranges::find(build.worn, worn->slot, &WornItem::slot) != worn);
        }
        return whole(sum);
    };
    const auto loose = [&data, &totals, overGear](StatIndex stat) {
        return whole(totals[stat]) -
               overGear([&](const std::string& /*slot*/, const Item& item, bool /*second*/) {
                   return amountOn(item, data.game.stats[stat]);
               });
    };
    return {data,     build, [&totals](StatIndex stat) { return whole(totals[stat]); },
            overGear, loose, [&build](StatIndex stat) { return whole(build.summed[stat]); }};
}

Wearer<Expr> wearerOf(const Data& data, const Build& build, const OpenLedger& ledger);

inline Wearer<Whole> wearerOf(const Data& data, const Build& build, const Ledger& ledger) {
    return wearerOf<Whole>(data, build, ledger.totals());
}

inline Wearer<Whole> attackerIn(const Data& data, const Matchup& matchup) {
    return wearerOf<Whole>(data, *matchup.attacker.build, matchup.attacker.totals);
}

Wearer<Expr> attackerIn(const Data& data, const OpenMatchup& open);

} // namespace yunque::mu
