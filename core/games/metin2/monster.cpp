#include "core/games/metin2/monster.h"

#include "core/model/find.h"

namespace yunque::metin2 {

std::optional<Monster> monsterOf(const Data& data, const Character& character) {
    if (character.classId != monsterClass) {
        return std::nullopt;
    }
    using Strikes = Monster::Strikes;
    const auto trait = [&](const char* id) { return valueOr(character.monster, id); };
    const std::string strikes = trait("strikes");
    return Monster{
        strikes == "never"   ? Strikes::Never
        : strikes == "magic" ? Strikes::Magic
        : strikes == "arrow" ? Strikes::Arrow
                             : Strikes::Melee,
        data.game.findStat("vs_" + trait("race")),
        data.game.findStat("resist_" + trait("element")),
        whole(valueOr(data.poisonByRank, trait("rank"), data.poisonByRank.at("pawn"))),
    };
}

double regainedBy(const Data& data, const Fighter& monster) {
    const auto total = [&](StatIndex stat) { return whole(monster.totals[stat]); };
    return real(greatest(1, percentOf(total(data.stats.maxHp), total(data.stats.regenPct)))) /
           real(greatest(1, total(data.stats.regenCycle)));
}

Effect effectAgainst(const Data& data, const Monster& monster, StatIndex stat) {
    const Stats& s = data.stats;
    if (stat == s.vsMonster || stat == monster.race || stat == monster.element) {
        return Effect::Modelled;
    }

    const bool ofClass = std::ranges::any_of(data.classes, [&](const auto& one) {
        return one.first != monsterClass &&
               (stat == one.second.strongAgainst || stat == one.second.resistance);
    });
    const bool ofBlade =
        stat != s.resistArrow && std::ranges::any_of(data.weapons, [&](const auto& one) {
            return stat == one.second.resistance;
        });
    return ofClass || ofBlade || stat == s.vsHuman || stat == s.petAttack || stat == s.petResist
               ? Effect::None
               : data.game.stats[stat].effect;
}

std::vector<ChartInfo> monsterCharts(const Data& data, const Matchup& matchup) {
    const Stats& s = data.stats;
    const Side player =
        isMonster(data.game, matchup.target.character()) ? Side::Attacker : Side::Target;
    const Monster monster = *monsterOf(data, matchup.fighter(opposite(player)).character());
    const bool magic = monster.strikes == Monster::Strikes::Magic;
    const ChartInfo shield{
        {player, monster.element.value_or(magic ? s.resistMagic : s.resistAverage)}};
    if (player == Side::Target && !matchup.isWholeFight()) {
        return {shield,
                {ofTarget(magic                                        ? s.resistSkill
                          : monster.strikes == Monster::Strikes::Arrow ? s.dodge
                                                                       : s.block)},
                {ofTarget(s.totalDefense)}};
    }
    const bool isHit = matchup.isWholeFight() && monster.strikes != Monster::Strikes::Never;
    return {{{player, monster.race.value_or(s.vsMonster)}},
            {{player, s.critical}},
            isHit ? shield : ChartInfo{{player, s.pierce}}};
}

} // namespace yunque::metin2
