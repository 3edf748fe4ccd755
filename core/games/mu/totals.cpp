#include "core/games/mu/totals.h"

#include "core/model/find.h"

#include "core/games/mu/stock_range.h"
#include <cmath>

namespace yunque::mu {
namespace {

/// Rates are decimals such as 1.3, whose products in binary may fall just short of a whole.
double truncatedDecimal(double value) {
    return std::trunc(std::round(value * 1e6) / 1e6);
}

Expr truncatedDecimal(const Expr& value) {
    return trunc(floor(value * 1e6 + 0.5) / 1e6);
}

/// Those that the character must fill to complete a set.
std::vector<std::string> setSlots(const GameInfo& game, const Character& character) {
    const std::string& skipped = game.classInfo(character.classId).skips;
    std::vector<std::string> slots;
    for (const SlotInfo& slot : game.slots) {
        if (slot.inSets && slot.id != skipped) {
            slots.push_back(slot.id);
        }
    }
    return slots;
}

Whole setBonus(const Data& data, const Build& build, const Ledger& /*ledger*/) {
    return wornSet(data, build).bonus();
}

/// A bonus is not a sum, but the count of a set's pieces is. The search splits on those counts,
/// which parts each complete set from the others and from no set.
Expr setBonus(const Data& data, const Build& build, const OpenLedger& ledger) {
    const std::vector<std::string> slots = setSlots(data.game, build.character);
    Expr bonus;
    for (const auto& set : data.sets) {
        const Expr pieces =
            ledger.overGear([&](const std::string& slot, const Item& item, bool /*second*/) {
                return item.set == set.first && contains(slots, slot) ? 1.0 : 0.0;
            });
        bonus = max(bonus, set.second.bonus * max(0, pieces - (std::ssize(slots) - 1)));
    }
    return bonus;
}

void addHp(const Stats& s, const ClassData& player, int level, auto& ledger) {
    using std::max;
    using std::trunc;
    const auto vitality = max(0.0, ledger[s.vit] - static_cast<double>(player.firstVitality));
    const auto base = truncatedDecimal(player.firstHp + player.hpPerLevel * (level - 1) +
                                       player.hpPerVitality * vitality);
    ledger.add(s.maxHp, base, "from_level_and_vitality");
    ledger.add(s.maxHp, trunc(base * (100 + ledger[s.hpPct]) / 100) - base, "from_percent");
}

void addRange(const Data& data, const Build& build, auto& ledger) {
    const Stats& s = data.stats;
    const bool typed = build.summed[s.damageMax] > 0;
    if (typed && !build.typedAt) {
        return;
    }

    const auto wearer = wearerOf(data, build, ledger);
    const auto stock = StockRange(wearer).of(Kind::Usual);
    const auto range = rangeInUse(wearer, stock, stock);
    const SourceName origin =
        typed ? SourceName("from_scaling") : SourceName("from_stock_range", SourceKind::Base);
    ledger.replace(s.damageMin, real(range.low), origin);
    ledger.replace(s.damageMax, real(range.high), origin);
}

void addAll(const Data& data, const Build& build, auto& ledger) {
    const Stats& s = data.stats;
    if (const ClassData* player = data.classOf(build.character)) {
        const auto agility = whole(ledger[s.agi]);
        const auto mounted = quotient(agility, data.constants.agilityPerHorseDefense);

        addWhole(ledger, s.reduction, data.constants.baseReduction,
                 {"from_base", SourceKind::Base});
        addWhole(ledger, s.reflect, data.constants.baseReflect, {"from_base", SourceKind::Base});
        addWhole(ledger, s.totalDefense, setBonus(data, build, ledger),
                 {"from_set", SourceKind::ArmorSet});
        addWhole(ledger, s.totalDefense, quotient(agility, player->agilityPerDefense),
                 "from_agility");
        addWhole(ledger, s.totalDefense, ifPositive(whole(ledger[s.horse]), mounted, 0),
                 "from_horse");
        for (const Coefficient& coefficient : data.coefficients) {
            ledger.add(coefficient.stat,
                       truncatedDecimal(ledger[coefficient.from] * coefficient.times),
                       "from_coefficient");
        }
        addHp(s, *player, build.character.level, ledger);
        addRange(data, build, ledger);
    }
    const auto on380 = [](const std::string& /*slot*/, const Item& item, bool /*second*/) {
        return addedOn(item, Added::AgainstPlayers);
    };
    addWhole(ledger, s.pvpDamage, wearerOf(data, build, ledger).overGear(on380), "from_bonuses");
    ledger.add(s.totalDefense, ledger[s.defense], "from_bonuses");
    ledger.add(s.maxHp, ledger[s.hp], "from_bonuses");
}

} // namespace

WornSet wornSet(const Data& data, const Build& build) {
    if (data.game.classInfo(build.character.classId).foe) {
        return {};
    }
    const auto setIn = [&](const std::string& slot) {
        const Item* item = build.itemIn(slot);
        return item == nullptr ? std::string_view() : item->set;
    };
    const std::vector<std::string> slots = setSlots(data.game, build.character);

    WornSet best;
    for (const std::string& slot : slots) {
        if (setIn(slot).empty() || setIn(slot) == best.id) {
            continue;
        }
        WornSet worn{std::string(setIn(slot)), nullptr, slots};
        std::erase_if(worn.missing,
                      [&](const std::string& other) { return setIn(other) == worn.id; });
        if (best.id.empty() || worn.missing.size() < best.missing.size()) {
            best = std::move(worn);
        }
    }
    const auto listed = data.sets.find(best.id);
    best.set = listed == data.sets.end() ? nullptr : &listed->second;
    return best;
}

void derive(const Data& data, const Build& build, Ledger& ledger) {
    addAll(data, build, ledger);
}

void derive(const Data& data, const Build& build, OpenLedger& ledger) {
    addAll(data, build, ledger);
}

} // namespace yunque::mu
