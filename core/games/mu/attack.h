// What one attack brings to a hit: its range, and what the skill does after defence.
#pragma once

#include "core/games/mu/stock_range.h"

namespace yunque::mu {

template <class Number>
struct AttackFigures {
    Range<Number> range;
    Number addedFirst = 0;
    Number percent = 100;
    Number againstPlayers = 0; ///< the 380 option
    int hits = 1;
};

/// A pinned or borrowed total takes the place of the typed range, as if it had been typed now.
inline bool isReplaced(const Matchup& /*matchup*/, const Range<Whole>& total,
                       const Range<Whole>& derived, StatIndex /*stat*/) {
    return total.low != derived.low || total.high != derived.high;
}

inline bool isReplaced(const OpenMatchup& open, const Range<Expr>& total,
                       const Range<Expr>& derived, StatIndex stat) {
    return open.side == Side::Attacker
               ? findBy(open.attacker.build->pins, &Pin::stat, stat) != nullptr
               : total.low.range().low != derived.low.range().low ||
                     total.high.range().low != derived.high.range().low;
}

inline Whole byKey(const Skill& skill, const std::vector<double>& values,
                   const Situation& situation, Whole usual) {
    return values.empty()
               ? usual
               : whole(values.at(static_cast<std::size_t>(valueOr(situation, skill.key))));
}

/// What a skill adds to each end of the stock range.
template <class Number>
Range<Number> addedBy(const Skill& skill, const Wearer<Number>& wearer,
                      const Situation& situation) {
    const Number horseLevel =
        wearer.overGear([&](const std::string& /*slot*/, const Item& item, bool /*second*/) {
            return item.stats.contains("horse") ? item.upgrade.value_or(0) : 0;
        });
    const Number added =
        skill.power + wearer.sumOf(skill.added) + skill.perHorseLevel * horseLevel +
        byKey(skill, skill.addedByKey, situation, 0) + wearer.total(wearer.data.stats.skillDamage);
    return Range<Number>{added, added + skill.power / 2}.percent(skill.share, skill.share);
}

template <class Number>
AttackFigures<Number> attackIn(const Data& data, const auto& matchup, const std::string& id) {
    if (id == rotationAttack) {
        throw Refusal({"rotation_is_no_hit"});
    }
    const Wearer<Number> wearer = attackerIn(data, matchup);
    const Character& character = wearer.build.character;
    const bool onPlayer = data.classOf(matchup.target.character()) != nullptr;
    const Skill* skill = id == normalAttack ? nullptr : &data.skills.at(id);
    AttackFigures<Number> figures{
        .range = {wearer.total(data.stats.damageMin), wearer.total(data.stats.damageMax)},
        .percent = whole(valueOr(matchup.situation, "skill_pct"))};
    if (onPlayer) {
        figures.againstPlayers = greatest(0, wearer.total(data.stats.pvpDamage));
    }

    if (skill != nullptr) {
        const Number percent =
            percentOf(wearer.sumOf(skill->percent.at(character.classId)),
                      byKey(*skill, skill->percentByKey, matchup.situation, 100));
        figures.percent = percentOf(percent, onPlayer ? 100 : skill->onMonsters);
        figures.addedFirst = greatest(0, wearer.sumOf(skill->addedFirst));
        figures.hits = skill->hits;
    }

    const Kind kind = skill != nullptr
                          ? skill->kind
                          : static_cast<Kind>(valueOr(matchup.situation, "damage_kind"));
    if (kind != Kind::Usual && data.classOf(character) != nullptr) {
        const StockRange stock(wearer);
        const Range<Number> plain = stock.of(Kind::Usual);
        const Range<Number> now = stock.of(
            kind, skill == nullptr ? Range<Number>() : addedBy(*skill, wearer, matchup.situation));
        figures.range = isReplaced(matchup, figures.range, rangeInUse(wearer, plain, plain),
                                   data.stats.damageMax)
                            ? scaled(figures.range, plain, now)
                            : rangeInUse(wearer, now, plain);
    }
    return figures;
}

/// Whether added critical damage counts on an excellent hit too: 1 or 0.
template <class Number>
Number isPhysical(const Data& data, const auto& matchup, const std::string& id) {
    const Kind kind = id == normalAttack
                          ? static_cast<Kind>(valueOr(matchup.situation, "damage_kind"))
                          : data.skills.at(id).kind;
    const ClassData* player = data.classOf(matchup.attacker.character());
    if (kind == Kind::Usual && player != nullptr && player->castsByEnergy) {
        return ifPositive(whole(matchup.total(ofAttacker(data.stats.ene)) -
                                matchup.total(ofAttacker(data.stats.str))),
                          0, 1);
    }
    return kind == Kind::Physical || (kind == Kind::Usual && (player == nullptr || !player->casts))
               ? 1
               : 0;
}

} // namespace yunque::mu
