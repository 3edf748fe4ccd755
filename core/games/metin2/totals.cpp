#include "core/games/metin2/totals.h"

#include "core/games/flows/open_roll.h"
#include "core/model/find.h"

#include <array>

namespace yunque::metin2 {
namespace {

constexpr Whole hpPerPoint = 40;
constexpr Whole spPerPoint = 20;
constexpr Whole startingSp = 200;

double amountOf(const Formula& formula, std::span<const double> inputs) {
    return static_cast<double>(truncated(formula.evaluate(inputs)));
}

Expr amountOf(const Formula& formula, std::span<const Expr> inputs) {
    return trunc(evaluate(formula.program(), inputs));
}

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

void addBuffs(const Data& data, const Build& build, auto& ledger) {
    for (const Buff& buff : build.buffs) {
        const auto inputs = casterInputs(data, build, buff, ledger);
        for (const BuffEffect& effect : data.buffs.at(buff.id)) {
            ledger.add(effect.stat, amountOf(effect.amount, inputs), "from_buff", buff.id);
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

void addDefense(const Stats& s, const Character& character, auto& ledger) {
    addWhole(ledger, s.totalDefense, character.level, "from_level");
    addWhole(ledger, s.totalDefense, defenseFromVitality(whole(ledger[s.vit])), "from_main_stats");
    addWhole(ledger, s.totalDefense, whole(ledger[s.armor] + 2 * ledger[s.armorUpgrade]),
             "from_armor");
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

void addPool(const Pool& pool, const Build& build, auto& ledger) {
    const auto fromPercent = percentOf(pool.base, whole(ledger[pool.percent]));
    const auto addedPoints = whole(ledger[pool.points] - build.own[pool.points]);

    addWhole(ledger, pool.total, pool.base, "from_level_and_points");
    addWhole(ledger, pool.total, least(pool.mostFromPercent, fromPercent), "from_percent");
    addWhole(ledger, pool.total, whole(ledger[pool.flat]), "from_bonuses");
    addWhole(ledger, pool.total, pool.perPoint * addedPoints, "from_added_points");
}

void addAll(const Data& data, const Build& build, auto& ledger) {
    const Stats& s = data.stats;
    addBuffs(data, build, ledger);
    addAttack(data, build.character, ledger);
    addDefense(s, build.character, ledger);
    addPool(
        {s.maxHp, s.hp, s.hpPct, s.vit, hpPerPoint, baseHp(data, build), data.limits.hpFromPercent},
        build, ledger);
    addPool({s.maxSp, s.sp, s.spPct, s.intelligence, spPerPoint, baseSp(data, build),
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
