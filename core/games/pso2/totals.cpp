#include "core/games/pso2/totals.h"

#include "core/games/pso2/open_hit.h"
#include "core/model/find.h"

#include <iterator>

namespace yunque::pso2 {
namespace {

Whole grownTo(const Growth& growth, int level) {
    const auto next = growth.upper_bound(level);
    if (next == growth.begin()) {
        return 0;
    }
    const auto [from, value] = *std::prev(next);
    return next == growth.end()
               ? value
               : value + (next->second - value) * (level - from) / (next->first - from);
}

/// Null without a sex, unless the race is written as "human_male".
const StatValues* racePercents(const Data& data, const Character& character) {
    auto found = data.races.find(character.race);
    if (found == data.races.end()) {
        found = data.races.find(character.race + '_' + character.sex);
    }
    return found == data.races.end() ? nullptr : &found->second;
}

/// A class's stat at a level, and what the character's race adds to it.
struct TableStat {
    Whole ofClass = 0;
    Whole ofRace = 0;
};

TableStat tableStat(const Data& data, const StatValues* race, StatIndex stat, const Growth& growth,
                    int level) {
    const Whole base = grownTo(growth, level);
    const double percent = race == nullptr ? 0 : valueOr(*race, data.game.stats[stat].id);
    return {base, over(Fraction(base) * Fraction::decimal(percent), 100).roundedDown()};
}

/// Returns what it has added.
Totals addTables(const Data& data, const Character& character, auto& ledger) {
    Totals added(data.game.stats.size());
    const auto add = [&](StatIndex stat, Whole value, const char* origin) {
        ledger.add(stat, static_cast<double>(value), origin);
        added[stat] += static_cast<double>(value);
    };
    if (character.race.empty()) {
        return added;
    }

    const StatValues* race = racePercents(data, character);
    for (const auto& [stat, growth] : data.classes.at(character.classId)) {
        const TableStat main = tableStat(data, race, stat, growth, character.level);
        add(stat, main.ofClass, "from_class");
        add(stat, main.ofRace, "from_race");
    }
    if (!character.subclass.empty()) {
        const int level =
            std::min(character.level, character.subclassLevel.value_or(character.level));
        for (const auto& [stat, growth] : data.classes.at(character.subclass)) {
            const TableStat sub = tableStat(data, race, stat, growth, level);
            if (stat != data.stats.pp) {
                add(stat, (data.constants.subclass * (sub.ofClass + sub.ofRace)).roundedDown(),
                    "from_subclass");
            }
        }
    }
    return added;
}

double fromMag(const Build& build, StatIndex stat) {
    const Item* mag = build.itemIn("mag");
    double sum = 0;
    for (const Source& source : build.sources) {
        sum += mag != nullptr && source.itemId == mag->id && source.stat == stat ? source.value : 0;
    }
    return sum;
}

double shiftaOn(const Data& data, const Build& build, StatIndex stat, double own,
                const Ledger& /*ledger*/) {
    return static_cast<double>(
        (data.constants.shifta * whole(own + fromMag(build, stat))).roundedDown());
}

Expr shiftaOn(const Data& data, const Build& /*build*/, StatIndex stat, double own,
              const OpenLedger& ledger) {
    const Expr mag =
        ledger.overGear([&](const std::string& slot, const Item& item, bool /*second*/) {
            return slot == "mag" ? amountOn(item, data.game.stats[stat]) : 0;
        });
    return floor(inexact(realOf(data.constants.shifta) * (own + mag)));
}

void addAll(const Data& data, const Build& build, auto& ledger) {
    const Totals tables = addTables(data, build.character, ledger);
    if (findBy(build.buffs, &Buff::id, "shifta") != nullptr) {
        for (const StatIndex stat : data.stats.attack) {
            ledger.add(stat, shiftaOn(data, build, stat, tables[stat] + build.own[stat], ledger),
                       "from_buff", "shifta");
        }
    }
    ledger.add(data.stats.maxHp, ledger[data.stats.hp], "from_hp");
}

} // namespace

void derive(const Data& data, const Build& build, Ledger& ledger) {
    addAll(data, build, ledger);
}

void derive(const Data& data, const Build& build, OpenLedger& ledger) {
    addAll(data, build, ledger);
}

std::vector<Flag> sheetFlags(const Data& data, const Build& build) {
    const Character& character = build.character;
    std::vector<Flag> flags;
    if (!character.race.empty() && racePercents(data, character) == nullptr) {
        flags.push_back({FlagKind::Unknown, {"race_needs_sex", {{"name", character.name}}}});
    }

    double points = fromMag(build, data.stats.dex);
    for (const Type type : {Striking, Ranged, Technique}) {
        points +=
            fromMag(build, data.stats.attack[type]) + fromMag(build, data.stats.defense[type]);
    }
    if (const auto most = static_cast<double>(data.constants.magPoints); points > most) {
        flags.push_back({.kind = FlagKind::NotAllowed,
                         .message = {"mag_overfed", {{"count", points}, {"limit", most}}},
                         .itemId = build.itemIn("mag")->id});
    }
    return flags;
}

} // namespace yunque::pso2
