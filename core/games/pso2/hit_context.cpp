#include "core/games/pso2/hit_context.h"

#include "core/model/find.h"

namespace yunque::pso2 {
namespace {

Attack attackOf(const Data& data, const Matchup& matchup, bool lastHit) {
    const auto key = [&](const char* id) { return valueOr(matchup.situation, id); };
    const Type ofWeapon = valueOr(data.weapons, matchup.attacker.build->typeIn("weapon"), Striking);
    const auto evenly = [&](std::size_t type, double power, int hits) {
        return Attack{type > Technique ? ofWeapon : static_cast<Type>(type),
                      {Fraction::decimal(power)},
                      {{hits, Fraction(1, hits)}}};
    };

    if (matchup.attack == normalAttack) {
        return {.type = ofWeapon, .power = {100}, .shares = {{}}, .swing = true};
    }
    if (matchup.attack == customAttack) {
        return evenly(static_cast<std::size_t>(key("type")), key("power"),
                      std::max(1, static_cast<int>(key("hits"))));
    }
    if (const OwnAttack* own =
            findBy(matchup.attacker.character().ownAttacks, &OwnAttack::name, matchup.attack)) {
        return evenly(own->type.empty() ? std::string::npos
                                        : std::string_view("srt").find(own->type),
                      own->power, own->hits);
    }

    Attack attack = data.attacks.at(matchup.attack);
    attack.power = {attack.power[std::min(static_cast<std::size_t>(key("disc_level")),
                                          attack.power.size() - 1)]};
    if (attack.lastHit && lastHit) {
        attack.type = *attack.lastHit;
        attack.shares = {attack.shares.back()};
    } else if (attack.lastHit) {
        attack.shares.pop_back();
    }
    return attack;
}

/// The total is a product of doubles, so the parts are multiplied anew, unless it was replaced.
Fraction productOf(const Fighter& fighter, StatIndex stat) {
    const Build& build = *fighter.build;
    if (fighter.totals[stat] != build.summed[stat] ||
        findBy(build.pins, &Pin::stat, stat) != nullptr) {
        return over(Fraction::decimal(fighter.totals[stat]), 100);
    }
    Fraction product = 1;
    for (const Source& source : build.sources) {
        if (source.stat == stat) {
            product = product * over(Fraction::decimal(source.value), 100);
        }
    }
    return product;
}

bool allows(const HitContext& context, SkillRule::Only only) {
    const Stats& s = context.data.stats;
    switch (only) {
    case SkillRule::Only::NormalAttack:
        return context.matchup.attack == normalAttack;
    case SkillRule::Only::RareWeapon:
        return context.attacker(s.rarity) >= context.data.constants.masteryFrom ||
               context.attacker(s.crafted) > 0;
    case SkillRule::Only::Shifta:
        return findBy(context.matchup.attacker.build->buffs, &Buff::id, "shifta") != nullptr;
    case SkillRule::Only::Wand:
        return context.matchup.attacker.build->typeIn("weapon") == "wand";
    default:
        return true;
    }
}

std::optional<Boost> boostOf(const HitContext& context, const PassiveInfo& skill) {
    const Situation& situation = context.matchup.situation;
    const SkillRule& rule = context.data.skills.at(skill.id);
    const auto applies = [&](const Gain& gain) {
        const bool onThisType =
            gain.on.empty() || gain.on == "critical" ||
            gain.on.find(std::string_view("srt").at(context.attack.type)) != std::string::npos;
        return onThisType && !(gain.on == "t" && context.attack.swing) &&
               holds(gain.when, situation);
    };
    const auto gain = std::ranges::find_if(skill.gains, applies);
    if (gain == skill.gains.end() || !holds(skill.when, situation) || !allows(context, rule.only)) {
        return std::nullopt;
    }

    const Stats& s = context.data.stats;
    return Boost{
        .id = skill.id,
        .times = over(
            Fraction::decimal(gain->percent) + rule.perElement * context.attacker(s.element), 100),
        .attack = Fraction::decimal(gain->attack),
        .weapon = rule.fromTechnique * context.attacker(s.weapon[Technique]),
        .criticalOnly = gain->on == "critical",
    };
}

} // namespace

HitContext::HitContext(const Data& rules, const Matchup& fight, bool lastHit)
    : data(rules), matchup(fight), attack(attackOf(rules, fight, lastHit)),
      weapon(attacker(data.stats.weapon.at(attack.type))),
      body(attacker(data.stats.attack.at(attack.type))),
      multiplier(productOf(fight.attacker, data.stats.multiplier)),
      criticalMultiplier(productOf(fight.attacker, data.stats.criticalMultiplier)) {
    for (const PassiveInfo* skill : fight.attacker.build->passives) {
        if (std::optional<Boost> boost = boostOf(*this, *skill)) {
            weapon = Fraction() < boost->weapon ? weapon + boost->weapon : weapon;
            body = body + boost->attack;
            boosts.push_back(*std::move(boost));
        }
    }
}

bool HitContext::isOn(const std::string& key) const {
    return valueOr(matchup.situation, key) != 0;
}

bool HitContext::isUnarmed() const {
    return matchup.attacker.build->itemIn("weapon") == nullptr &&
           attacker(data.stats.weapon.at(attack.type)) == 0;
}

Fraction HitContext::dexBonus() const {
    if (data.era == Era::Late) {
        return 0;
    }
    if (attacker(data.stats.red) > 0) {
        return data.constants.redDex;
    }
    return attacker(data.stats.rarity) >= data.constants.rareFrom ? weapon * data.constants.rareDex
                                                                  : 0;
}

bool HitContext::ignoresDex() const {
    return data.era == Era::Late && attacker(data.stats.rarity) >= data.constants.rareFrom &&
           attacker(data.stats.crafted) <= 0;
}

std::optional<Whole> HitContext::dexForCeiling() const {
    if (ignoresDex() || isUnarmed()) {
        return std::nullopt;
    }
    return (over(weapon * data.constants.ceiling, 2) - dexBonus() + target(data.stats.dex))
        .roundedUp();
}

std::vector<HitContext> contextsOf(const Data& data, const Matchup& matchup) {
    std::vector<HitContext> contexts{HitContext(data, matchup)};
    if (contexts.front().attack.lastHit) {
        contexts.emplace_back(data, matchup, true);
    }
    return contexts;
}

} // namespace yunque::pso2
