#include "core/games/metin2/totals.h"

#include "core/model/find.h"

#include <array>

namespace yunque::metin2 {
namespace {

constexpr Whole hpPerPoint = 40;
constexpr Whole spPerPoint = 20;
constexpr Whole startingSp = 200;

void add(Ledger& ledger, StatIndex stat, Whole value, const char* origin) {
    ledger.add(stat, static_cast<double>(value), origin);
}

std::array<double, InputCount> casterInputs(const Data& data, const Build& build, const Buff& buff,
                                            const Ledger& ledger) {
    const auto stat = [&](StatIndex index) {
        return buff.caster ? valueOr(*buff.caster, data.game.stats[index].id) : ledger[index];
    };
    const double level = build.character.level;

    std::array<double, InputCount> inputs{};
    inputs[K] = static_cast<float>(static_cast<double>(data.power.at(buff.level)) / 100);
    inputs[Level] = buff.caster ? valueOr(*buff.caster, "level", level) : level;
    inputs[Str] = stat(data.stats.str);
    inputs[Dex] = stat(data.stats.dex);
    inputs[Vit] = stat(data.stats.vit);
    inputs[Int] = stat(data.stats.intelligence);
    return inputs;
}

void addBuffs(const Data& data, const Build& build, Ledger& ledger) {
    for (const Buff& buff : build.buffs) {
        const auto inputs = casterInputs(data, build, buff, ledger);
        for (const BuffEffect& effect : data.buffs.at(buff.id)) {
            const Whole amount = truncated(effect.amount.evaluate(inputs));
            ledger.add(effect.stat, static_cast<double>(amount), "from_buff", buff.id);
        }
    }
}

void addAttack(const Data& data, const Character& character, Ledger& ledger) {
    const Stats& s = data.stats;
    const Whole strength = whole(ledger[s.str]);
    const Whole horse = whole(ledger[s.horseLevel]);
    const Whole levelPart = 2 * Whole{character.level};

    // For warriors and suras the second stat is strength too, which makes this 2·str.
    const Whole second = whole(ledger[data.classes.at(character.classId).secondStat]);
    const Whole onFoot = (4 * strength + 2 * second) / 3;
    const Whole classPart = horse > 0 ? std::max(onFoot, 2 * strength) : onFoot;

    add(ledger, s.totalAttack, levelPart, "from_level");
    add(ledger, s.totalAttack, classPart, "from_main_stats");
    if (horse > 0) {
        const bool weaponsSura = character.classId == "sura" && character.branch == "weapons";
        add(ledger, s.totalAttack, (levelPart + classPart) * horse / (weaponsSura ? 60 : 30),
            "from_mount");
    }
    add(ledger, s.totalAttack, whole(ledger[s.attack]), "from_bonuses");
}

void addDefense(const Stats& s, const Character& character, Ledger& ledger) {
    add(ledger, s.totalDefense, character.level, "from_level");
    add(ledger, s.totalDefense, defenseFromVitality(whole(ledger[s.vit])), "from_main_stats");
    add(ledger, s.totalDefense, whole(ledger[s.armor] + 2 * ledger[s.armorUpgrade]), "from_armor");
    add(ledger, s.totalDefense, whole(ledger[s.defense]), "from_bonuses");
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

void addPool(const Pool& pool, const Build& build, Ledger& ledger) {
    const Whole fromPercent = percentOf(pool.base, whole(ledger[pool.percent]));
    const Whole addedPoints = whole(ledger[pool.points] - build.own[pool.points]);

    add(ledger, pool.total, pool.base, "from_level_and_points");
    add(ledger, pool.total, std::min(pool.mostFromPercent, fromPercent), "from_percent");
    add(ledger, pool.total, whole(ledger[pool.flat]), "from_bonuses");
    add(ledger, pool.total, pool.perPoint * addedPoints, "from_added_points");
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

} // namespace yunque::metin2
