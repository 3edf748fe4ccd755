// The damage range that the stock game gives, and how it scales one that was typed, as docs/mu.md
// has them.
#pragma once

#include "core/games/mu/wearer.h"
#include "core/model/find.h"

namespace yunque::mu {

using yunque::ifPositive;

/// Far past any game's figure, so that a product of two fits in 64 bits.
inline Whole asFactor(Whole x) {
    constexpr Whole largest = 1'000'000'000;
    return std::clamp(x, -largest, largest);
}

inline Expr asFactor(const Expr& x) {
    return x;
}

template <class Number>
struct Range {
    Number low = 0;
    Number high = 0;

    Range plus(const Number& toLow, const Number& toHigh) const {
        return {low + toLow, high + toHigh};
    }
    Range percent(const Number& ofLow, const Number& ofHigh) const {
        return {percentOf(asFactor(low), asFactor(ofLow)),
                percentOf(asFactor(high), asFactor(ofHigh))};
    }
    Range inOrder() const { return {least(high, low), high}; }
};

template <class Number>
Range<Number> ifPositive(const Number& test, const Range<Number>& then,
                         const Range<Number>& otherwise) {
    return {ifPositive(test, then.low, otherwise.low), ifPositive(test, then.high, otherwise.high)};
}

/// Of a player, never a monster. The wearer must outlive it.
template <class Number>
class StockRange {
public:
    explicit StockRange(const Wearer<Number>& wearer)
        : m_wearer(wearer), m_stats(wearer.data.stats),
          m_class(*wearer.data.classOf(wearer.build.character)) {}

    /// `skill` is what a skill adds to each end.
    Range<Number> of(Kind kind, const Range<Number>& skill = {}) const {
        if (kind == Kind::Usual && m_class.castsByEnergy) {
            return ifPositive(m_wearer.total(m_stats.ene) - m_wearer.total(m_stats.str),
                              of(Kind::Wizardry, skill), of(Kind::Physical, skill));
        }
        if (kind == Kind::Curse) {
            return curse(skill).inOrder();
        }
        return (kind == Kind::Wizardry || (kind == Kind::Usual && m_class.casts)
                    ? wizardry(skill)
                    : physical().plus(skill.low, skill.high))
            .inOrder();
    }

    /// Whether any stat of the usual kind's base is above 0.
    bool hasBase() const {
        const bool casts =
            m_class.casts ||
            (m_class.castsByEnergy && m_wearer.total(m_stats.ene) > m_wearer.total(m_stats.str));
        return std::ranges::any_of((casts ? m_wearer.data.magic : physicalBase()).high.terms,
                                   [&](const Terms::Term& term) {
                                       return std::ranges::any_of(term.stats, [&](StatIndex stat) {
                                           return m_wearer.total(stat) > 0;
                                       });
                                   });
    }

private:
    static constexpr const char* offhandSlot = "offhand";

    /// -1 for an empty hand.
    int groupIn(const char* slot) const {
        const Item* item = m_wearer.build.itemIn(slot);
        return item == nullptr ? -1 : groupOf(*item, m_class.usualGroup);
    }

    const BaseRange& physicalBase() const {
        const bool bow = groupIn(weaponSlot) == bowGroup || groupIn(offhandSlot) == bowGroup;
        return bow && m_class.withBow ? *m_class.withBow : m_class.range;
    }

    Range<Number> baseOf(const BaseRange& base) const {
        return {m_wearer.sumOf(base.low), m_wearer.sumOf(base.high)};
    }

    Number harmony(Added which) const {
        return m_wearer.overGear([&](const std::string& /*slot*/, const Item& item,
                                     bool /*second*/) { return addedOn(item, which); });
    }

    /// That of `hand`, which may be empty, and of all that is not in a hand.
    Number additional(std::string_view hand) const {
        return m_wearer.loose(m_stats.addedDamage) +
               m_wearer.overGear([&](const std::string& slot, const Item& item, bool /*second*/) {
                   return slot == hand || (slot != weaponSlot && slot != offhandSlot)
                              ? addedOn(item, Added::Additional)
                              : 0;
               });
    }

    Range<Number> boosted(const Range<Number>& range, const Number& levels,
                          const Number& percent) const {
        const Number byLevel = levels * (m_wearer.build.character.level / 20);
        return range.plus(byLevel, byLevel).percent(100 + percent, 100 + percent);
    }

    Range<Number> boostedBy(const Range<Number>& range, const char* slot,
                            bool second = false) const {
        return boosted(range, m_wearer.in(slot, m_stats.levelDamage, second),
                       m_wearer.in(slot, m_stats.damagePct, second));
    }

    Range<Number> byJewels(const Range<Number>& range) const {
        const auto own = [&](StatIndex stat) {
            return m_wearer.loose(stat) + m_wearer.overGear([&](const std::string& slot,
                                                                const Item& item, bool /*second*/) {
                const bool counted = slot == weaponSlot || slot == offhandSlot ||
                                     slot == "pendant" || slot == "ring";
                return counted ? 0 : amountOn(item, m_wearer.data.game.stats[stat]);
            });
        };
        return boosted(boostedBy(boostedBy(boostedBy(range, "pendant"), "ring"), "ring", true),
                       own(m_stats.levelDamage), own(m_stats.damagePct));
    }

    Range<Number> oneHand(const char* slot) const {
        const bool staff = groupIn(slot) == staffGroup;
        const Number both = additional(staff ? "" : slot) + harmony(Added::HarmonyDamage);
        const auto end = [&](StatIndex ofWeapon, StatIndex added) {
            return m_wearer.in(slot, ofWeapon) + m_wearer.loose(ofWeapon) + both +
                   m_wearer.total(added);
        };
        const Range<Number> sum = baseOf(physicalBase())
                                      .plus(end(m_stats.weaponMin, m_stats.addedMin),
                                            end(m_stats.weaponMax, m_stats.addedMax));
        return byJewels(staff ? sum : boostedBy(sum, slot));
    }

    Range<Number> physical() const {
        const auto isBlade = [&](const char* slot) {
            return groupIn(slot) >= 0 && groupIn(slot) < bowGroup;
        };
        if (m_class.twoWeapons.empty() || !isBlade(weaponSlot) || !isBlade(offhandSlot)) {
            return oneHand(groupIn(weaponSlot) < 0 ? offhandSlot : weaponSlot);
        }
        const auto share = [&](const char* slot) {
            return oneHand(slot).percent(whole(m_class.twoWeapons.front()),
                                         whole(m_class.twoWeapons.back()));
        };
        const Range<Number> second = share(offhandSlot);
        return share(weaponSlot).plus(second.low, second.high);
    }

    /// `slot` is that of the staff or the book, or empty.
    Range<Number> risen(const Range<Number>& range, std::string_view slot) const {
        const Number levels =
            m_wearer.overGear([&](const std::string& place, const Item& item, bool /*second*/) {
                return place == slot ? item.upgrade.value_or(0) : 0;
            });
        const Number percent =
            100 +
            quotient(m_wearer.in(slot, m_stats.magicPower) + m_wearer.loose(m_stats.magicPower),
                     2) +
            2 * levels;
        return range.percent(percent, percent);
    }

    bool hasMagicIn(const char* slot) const {
        return groupIn(slot) >= 0 && amountOn(*m_wearer.build.itemIn(slot),
                                              m_wearer.data.game.stats[m_stats.magicPower]) > 0;
    }

    Range<Number> wizardry(const Range<Number>& skill) const {
        const bool casts = hasMagicIn(weaponSlot) &&
                           (groupIn(weaponSlot) == staffGroup || groupIn(weaponSlot) == 0);
        const char* caster = casts ? weaponSlot : "";
        const Number added = additional(caster) + harmony(Added::HarmonyWizardry);
        Range<Number> range = baseOf(m_wearer.data.magic).plus(added, added);
        for (const char* slot : {weaponSlot, offhandSlot}) {
            range = groupIn(slot) == staffGroup ? boostedBy(range, slot) : range;
        }
        return risen(byJewels(range).plus(skill.low, skill.high), caster);
    }

    Range<Number> curse(const Range<Number>& skill) const {
        const char* book = groupIn(offhandSlot) == staffGroup ? offhandSlot : "";
        const Number added = additional(book);
        return risen(baseOf(m_wearer.data.magic).plus(added + skill.low, added + skill.high), book);
    }

    const Wearer<Number>& m_wearer;
    const Stats& m_stats;
    const ClassData& m_class;
};

/// What `typed` becomes now that the stock range has gone from `then` to `now`.
template <class Number>
Range<Number> scaled(const Range<Number>& typed, const Range<Number>& then,
                     const Range<Number>& now) {
    const auto byHigh = [&](const Number& end) {
        return quotient(asFactor(end) * asFactor(now.high), greatest(1, then.high));
    };
    const Range<Number> moved{
        ifPositive(then.low,
                   quotient(asFactor(typed.low) * asFactor(now.low), greatest(1, then.low)),
                   byHigh(typed.low)),
        byHigh(typed.high)};
    return ifPositive(then.high, moved.inOrder(), typed);
}

/// The range in use, given the stock range `now`. `plain` gives that of no skill, for a range that
/// does not say when it was typed.
template <class Number>
Range<Number> rangeInUse(const Wearer<Number>& wearer, const Range<Number>& now,
                         const Range<Number>& plain) {
    const Range<Number> typed{wearer.summed(wearer.data.stats.damageMin),
                              wearer.summed(wearer.data.stats.damageMax)};
    const std::optional<TypedAt>& at = wearer.build.typedAt;
    const Range<Number> then = at ? Range<Number>{whole(at->low), whole(at->high)} : plain;
    return ifPositive(typed.high, scaled(typed, then, now), now);
}

} // namespace yunque::mu
