#include "core/games/pso2/open_hit.h"

#include "core/games/flows/bounder.h"
#include "core/games/pso2/hit_context.h"

namespace yunque::pso2 {
namespace {

/// The same matchup with every skill that gear can turn on counted, and no element.
Matchup withEverySkill(const Stats& stats, Matchup matchup) {
    matchup.attacker.totals[stats.crafted] = 1;
    matchup.attacker.totals[stats.element] = 0;
    return matchup;
}

class OpenHitContext {
public:
    OpenHitContext(const Data& data, const OpenMatchup& open, bool lastHit)
        : m_data(data), m_open(open), m_plain(withEverySkill(data.stats, open)),
          m_context(data, m_plain, lastHit),
          m_weapon(own(data.stats.weapon.at(m_context.attack.type))),
          m_body(own(data.stats.attack.at(m_context.attack.type))),
          m_factor(own(data.stats.multiplier) / 100),
          m_criticalFactor(own(data.stats.criticalMultiplier) / 100) {
        for (const Boost& boost : m_context.boosts) {
            add(boost);
        }
    }

    Expr mean() const {
        const Expr least = damageAt(lowestRoll());
        const Expr most = damageAt(m_weapon);
        const Expr critical =
            openProbability(m_data.constants.baseCritical + own(m_data.stats.critical));

        Expr sum;
        for (const Share& hit : m_context.attack.shares) {
            const double power = realOf(m_context.attack.power.front() * hit.share) / 100 *
                                 factorIf("just_attack", m_data.constants.justAttack);
            const OpenRoll plain =
                OpenRoll::rolled(rounded(least * power), rounded(most * power), m_open.roll);
            sum = sum +
                  hit.count * mix(critical, rounded(most * power * m_criticalFactor), plain.mean);
        }
        return sum;
    }

private:
    Expr own(StatIndex stat) const { return m_open.total(ofAttacker(stat)); }
    Expr reaches(StatIndex stat, Whole level) const { return isPositive(own(stat) - level + 1); }

    double factorIf(const std::string& key, const Fraction& factor) const {
        return m_context.isOn(key) ? realOf(factor) : 1;
    }

    void add(const Boost& boost) {
        const Stats& s = m_data.stats;
        const SkillRule& rule = m_data.skills.at(std::string(boost.id));
        const Expr counts =
            rule.only == SkillRule::Only::RareWeapon
                ? max(reaches(s.rarity, m_data.constants.masteryFrom), reaches(s.crafted, 1))
                : 1;
        const Expr times = realOf(boost.times) + realOf(rule.perElement) * own(s.element) / 100;

        Expr& factor = boost.criticalOnly ? m_criticalFactor : m_factor;
        factor = factor * mix(counts, times, 1);
        m_body = m_body + counts * realOf(boost.attack);
        m_weapon =
            m_weapon + counts * max(0, realOf(rule.fromTechnique) * own(s.weapon[Technique]));
    }

    Expr lowestRoll() const {
        const Stats& s = m_data.stats;
        const Constants& constants = m_data.constants;
        const Expr rare = reaches(s.rarity, constants.rareFrom);
        const Expr ceiling = realOf(constants.ceiling) * m_weapon;
        const Expr gap = own(s.dex) - m_open.total(ofTarget(s.dex));

        Expr roll;
        if (m_data.era == Era::Early) {
            const Expr bonus = mix(reaches(s.red, 1), constants.redDex,
                                   rare * m_weapon * realOf(constants.rareDex));
            roll = min(ceiling, 2 * (gap + bonus));
        } else {
            const Expr raised = max(2 * gap, realOf(constants.floor) * m_weapon);
            const bool ordered =
                !(constants.ceiling < constants.floor) && m_weapon.range().low >= 0;
            const Expr byDex = ordered ? min(ceiling, raised)
                                       : ifPositive(inexact(2 * gap - ceiling), ceiling, raised);
            roll = mix(rare * (1 - reaches(s.crafted, 1)), ceiling, byDex);
        }

        if (m_open.attacker.build->itemIn("weapon") != nullptr) {
            return roll;
        }
        const Expr attack = own(s.weapon.at(m_context.attack.type));
        return ifPositive(max(attack, 0 - attack), roll, 0);
    }

    /// Before the attack's power and the rounding.
    Expr damageAt(const Expr& roll) const {
        const Constants& constants = m_data.constants;
        const Type type = m_context.attack.type;
        const double element = factorIf("weak_element", constants.weakElement);
        const double part = factorIf("weak_point", constants.weakPoint);
        const double scale = m_data.era == Era::Late ? realOf(constants.lateScale) : 1;
        const Expr net = m_body + roll - m_open.total(ofTarget(m_data.stats.defense.at(type)));

        if (m_data.era == Era::Early || type == Technique) {
            return net * (scale * element * part / 5) * m_factor;
        }
        const Expr fromElement = m_weapon * own(m_data.stats.element) * (element / 100);
        return (net * part + fromElement) * (scale / 5) * m_factor;
    }

    Expr rounded(const Expr& damage) const {
        return max(1, floor(inexact(damage + (m_data.era == Era::Early ? 1 : 0.5))));
    }

    const Data& m_data;
    const OpenMatchup& m_open;
    Matchup m_plain;
    HitContext m_context;
    Expr m_weapon;
    Expr m_body;
    Expr m_factor;
    Expr m_criticalFactor;
};

} // namespace

Expr meanOf(const Data& data, const OpenMatchup& open) {
    const Expr mean = OpenHitContext(data, open, false).mean();
    return HitContext(data, open).attack.lastHit ? mean + OpenHitContext(data, open, true).mean()
                                                 : mean;
}

double realOf(const Fraction& x) {
    constexpr Whole parts = 1'000'000'000'000;
    const Whole units = x.roundedDown();
    const Whole rest = ((x - units) * parts).roundedHalfUp();
    return static_cast<double>(units) + static_cast<double>(rest) / static_cast<double>(parts);
}

Expr inexact(const Expr& x) {
    const double slip = 1e-7 + 1e-9 * x.range().magnitude();
    return x + Expr(Interval{-slip, slip});
}

} // namespace yunque::pso2
