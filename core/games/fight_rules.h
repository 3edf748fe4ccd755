// What a game with whole fights provides. Each call is about one side: what the matchup's attacker
// does to its target.
#pragma once

#include "core/games/matchup.h"

#include <algorithm>
#include <concepts>

namespace yunque {

class Expr;
struct OpenMatchup;

/// One for each side of a fight.
template <class T>
struct BySide {
    T attacker{};
    T target{};

    T& operator[](Side side) { return side == Side::Attacker ? attacker : target; }
    const T& operator[](Side side) const { return side == Side::Attacker ? attacker : target; }
};

template <std::floating_point Real>
Real ifPositive(Real x, Real then, Real otherwise) {
    return x > 0 ? then : otherwise;
}

/// What one side's attacks come to over a long fight, in HP a second or a round.
template <class Number>
struct PressureAs {
    Number dps = 0;
    Number healed = 0;    ///< what they give back to their maker
    Number reflected = 0; ///< what they cost their maker

    /// A monster is poisoned once in its life, and meanwhile regains nothing.
    struct OnePoison {
        Number tries = 0; ///< that take, a second
        Number dps = 0;
        double seconds = 0;
    };
    std::optional<OnePoison> onMonster;
};

using Pressure = PressureAs<double>;

/// The HP that one loses a second, which counts as at least 1.
template <class Number>
Number lossOf(const PressureAs<Number>& own, const PressureAs<Number>& rival) {
    using std::max;
    return max(Number(1), rival.dps + (own.reflected - own.healed));
}

/// The share of a monster's HP that goes in a second, over the whole of the kill; 0 for never. The
/// kill comes before its poison, during it or after it.
template <class Number>
Number killRateOf(const PressureAs<Number>& player, const Number& regained, double hp) {
    using std::max;
    using std::min;
    const auto& [tries, ticks, seconds] = *player.onMonster;
    const Number plain = max(Number(0), player.dps - regained);
    const Number poisoned = player.dps + ticks;
    const Number gained = min(player.dps, regained) + ticks;

    const Number during = poisoned * tries / max(Number(1e-12), hp * tries + gained);
    const Number left = hp - gained * seconds;
    const Number after = plain / max(Number(1e-9), left);
    return max(plain / hp, ifPositive(left, min(during, after), during));
}

/// One source of a side's damage.
struct FightPart {
    enum class Kind { Normal, Skill, Poison, Burning, LifeSteal, Reflect };

    enum class Use {
        Used,
        TooWeak,    ///< normal hits would do more in its time
        LeftOut,    ///< the character's `rotation` does not list it
        OtherClass, ///< this and the next two: the game forbids it
        NeedsWeapon,
        Mounted,
    };

    Kind kind = Kind::Skill;
    std::string id; ///< an attack's; for the other kinds, a word of the kind "fight_part"
    Use use = Use::Used;
    double damage = 0;    ///< the mean of a cast, a hit or a tick; 0 for what is forbidden
    double cooldown = 0;  ///< in seconds; for normal hits, from one to the next
    double busy = 0;      ///< the seconds for which a cast keeps its caster from anything else
    double perSecond = 0; ///< casts, hits or ticks
    double share = 0;     ///< of all that the rival takes, what is reflected to it included

    double dps() const { return damage * perSecond; }
};

struct Offense {
    Pressure pressure;

    /// Normal hits, every skill that it could use, and then whatever else does any damage.
    std::vector<FightPart> parts;
};

/// An attack's hits arrive.
struct Landing {
    Whole at = 0; ///< in ms
    std::string attack;
};

/// Within one ms, a character takes all gains, then all landings and losses, then all drains.
struct HpChange {
    Whole at = 0;
    Whole gain = 0;
    Whole loss = 0;
    Whole drain = 0; ///< it leaves at least 1 HP
};

/// What one side does in a duel from a fresh start, for as long as it is followed.
struct Schedule {
    Whole length = 0;              ///< in ms, its last one included
    std::vector<Landing> landings; ///< in order of time
    std::vector<HpChange> onTarget;
    std::vector<HpChange> onAttacker;
};

/// Immutable. Any call may throw a Refusal.
class FightRules {
public:
    virtual ~FightRules() = default;

    /// As that of `offense`, without the work for skills that are not used.
    virtual Pressure pressure(const Matchup& matchup) const = 0;
    virtual Offense offense(const Matchup& matchup) const = 0;

    /// For the gear search: `pressure` while one side's gear is still open.
    virtual PressureAs<Expr> openPressure(const OpenMatchup& open) const = 0;

    /// Potions heal that percent of the attacker's HP a second. Refuses where there is no duel.
    virtual Schedule schedule(const Matchup& /*matchup*/, int /*potions*/) const {
        throw Refusal({"no_duel"});
    }
    virtual int usualPotions() const { return 0; }

    /// Every total that the attacker's side of the fight reads, some more than once.
    virtual std::vector<StatRef> reads(const Matchup& matchup) const = 0;

    /// As RuleSet::flags does for a hit.
    virtual std::vector<Flag> flags(const Matchup& matchup) const = 0;
};

} // namespace yunque
