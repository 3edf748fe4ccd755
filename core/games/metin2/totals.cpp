#include "core/games/metin2/totals.h"

#include "core/games/metin2/skill_inputs.h"
#include "core/model/find.h"

#include <array>

namespace yunque::metin2 {
namespace {

constexpr Whole hpPerPoint = 40;
constexpr Whole spPerPoint = 20;
constexpr Whole startingSp = 200;

auto casterInputs(const Data& data, const Build& build, const Buff& buff, const auto& ledger) {
    using Number = decltype(ledger[0]);
    const auto stat = [&](StatIndex index) -> Number {
        return buff.caster ? valueOr(*buff.caster, data.game.stats[index].id) : ledger[index];
    };
    const double level = build.character.level;

    std::array<Number, InputCount> inputs{};
    inputs[K] = static_cast<float>(static_cast<double>(data.power.at(buff.level)) / 100);
    inputs[Level] = buff.caster ? valueOr(*buff.caster, "level", level) : level;
    inputs[Str] = stat(data.stats.str);
    inputs[Dex] = stat(data.stats.dex);
    inputs[Vit] = stat(data.stats.vit);
    inputs[Int] = stat(data.stats.intelligence);
    return inputs;
}

/// How far the horse's figure is above `own`: 0 on foot, and past the table as at its end.
Whole horseAbove(const std::vector<double>& byLevel, Whole level, Whole own) {
    const auto row = static_cast<std::size_t>(std::min<Whole>(level, std::ssize(byLevel)) - 1);
    return level > 0 ? greatest(0, whole(byLevel[row]) - own) : 0;
}

Expr horseAbove(const std::vector<double>& byLevel, const Expr& level, const Expr& own) {
    Expr figure = byLevel.front();
    for (std::size_t row = 1; row < byLevel.size(); ++row) {
        figure = figure + isPositive(level - row) * (byLevel[row] - byLevel[row - 1]);
    }
    return isPositive(level) * greatest(0, figure - own);
}

/// What a mount adds to one of the four stats, which is no more than the rider's own points lack.
auto liftOf(const Data& data, const Build& build, StatIndex stat, const auto& ledger) {
    return horseAbove(data.horse.at(stat), whole(ledger[data.stats.horseLevel]),
                      whole(build.own[stat]));
}

void addBuffs(const Data& data, const Build& build, auto& ledger) {
    for (const Buff& buff : build.buffs) {
        const auto inputs = casterInputs(data, build, buff, ledger);
        for (const BuffEffect& effect : data.buffs.at(buff.id)) {
            ledger.add(effect.stat, real(amountOf(effect.amount, inputs)), "from_buff", buff.id);
        }
    }
}

void addAttack(const Data& data, const Character& character, auto& ledger) {
    const Stats& s = data.stats;
    const auto strength = whole(ledger[s.str]);
    const auto horse = whole(ledger[s.horseLevel]);
    const Whole levelPart = 2 * Whole{character.level};

    // For warriors and suras the second stat is strength too, which makes this 2·str.
    const auto second = whole(ledger[data.classes.at(character.classId).secondStat]);
    const auto onFoot = quotient(4 * strength + 2 * second, 3);
    const auto classPart = ifPositive(horse, greatest(onFoot, 2 * strength), onFoot);
    const bool weaponsSura = character.classId == "sura" && character.branch == "weapons";
    const auto mounted = (levelPart + classPart) * greatest(0, horse);

    addWhole(ledger, s.totalAttack, levelPart, "from_level");
    addWhole(ledger, s.totalAttack, classPart, "from_main_stats");
    addWhole(ledger, s.totalAttack, quotient(mounted, weaponsSura ? 60 : 30), "from_mount");
    addWhole(ledger, s.totalAttack, whole(ledger[s.attack]), "from_bonuses");
}

void addDefense(const Data& data, const Character& character, auto& ledger) {
    const Stats& s = data.stats;
    const auto armor = whole(ledger[s.armor] + 2 * ledger[s.armorUpgrade]);
    addWhole(ledger, s.totalDefense, character.level, "from_level");
    addWhole(ledger, s.totalDefense, defenseFromVitality(whole(ledger[s.vit])), "from_main_stats");
    addWhole(ledger, s.totalDefense, armor, "from_armor");
    addWhole(ledger, s.totalDefense,
             horseAbove(data.horse.at(s.armor), whole(ledger[s.horseLevel]), armor), "from_mount");
    addWhole(ledger, s.totalDefense, whole(ledger[s.defense]), "from_bonuses");
}

/// HP and SP are built alike.
struct Pool {
    StatIndex total;
    StatIndex flat;
    StatIndex percent;
    StatIndex points;
    Whole perPoint;
    Whole base;
    Whole mostFromPercent;
};

void addPool(const Data& data, const Pool& pool, const Build& build, auto& ledger) {
    const auto fromPercent = percentOf(pool.base, whole(ledger[pool.percent]));
    const auto addedPoints = whole(ledger[pool.points] - build.own[pool.points]) -
                             liftOf(data, build, pool.points, ledger);

    addWhole(ledger, pool.total, pool.base, "from_level_and_points");
    addWhole(ledger, pool.total, least(pool.mostFromPercent, fromPercent), "from_percent");
    addWhole(ledger, pool.total, whole(ledger[pool.flat]), "from_bonuses");
    addWhole(ledger, pool.total, pool.perPoint * addedPoints, "from_added_points");
}

void addMonsterTotals(const Stats& s, int level, auto& ledger) {
    addWhole(ledger, s.totalAttack, 2 * Whole{level}, "from_level");
    addWhole(ledger, s.totalAttack, 2 * whole(ledger[s.str]), "from_main_stats");
    addWhole(ledger, s.totalDefense, level, "from_level");
    addWhole(ledger, s.totalDefense, whole(ledger[s.vit]), "from_main_stats");
    addWhole(ledger, s.totalDefense, whole(ledger[s.defense]), "from_bonuses");
    addWhole(ledger, s.maxHp, whole(ledger[s.hp]), "from_bonuses");
}

void addAll(const Data& data, const Build& build, auto& ledger) {
    const Stats& s = data.stats;
    if (isMonster(data.game, build.character)) {
        addMonsterTotals(s, build.character.level, ledger);
        return;
    }

    for (const StatIndex stat : {s.str, s.dex, s.vit, s.intelligence}) {
        addWhole(ledger, stat, liftOf(data, build, stat, ledger), "from_mount");
    }
    addBuffs(data, build, ledger);
    addAttack(data, build.character, ledger);
    addDefense(data, build.character, ledger);
    addPool(
        data,
        {s.maxHp, s.hp, s.hpPct, s.vit, hpPerPoint, baseHp(data, build), data.limits.hpFromPercent},
        build, ledger);
    addPool(data,
            {s.maxSp, s.sp, s.spPct, s.intelligence, spPerPoint, baseSp(data, build),
             data.limits.spFromPercent},
            build, ledger);
}

} // namespace

Whole baseHp(const Data& data, const Build& build) {
    const Character& character = build.character;
    return data.classes.at(character.classId).baseHp +
           hpPerPoint * (whole(build.own[data.stats.vit]) + character.level - 1);
}

Whole baseSp(const Data& data, const Build& build) {
    return startingSp +
           spPerPoint * (whole(build.own[data.stats.intelligence]) + build.character.level - 1);
}

void derive(const Data& data, const Build& build, Ledger& ledger) {
    addAll(data, build, ledger);
}

void derive(const Data& data, const Build& build, OpenLedger& ledger) {
    addAll(data, build, ledger);
}

} // namespace yunque::metin2
