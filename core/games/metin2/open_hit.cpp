#include "core/games/metin2/open_hit.h"

#include "core/games/flows/bounder.h"
#include "core/games/metin2/normal_hit.h"
#include "core/games/metin2/skill_hit.h"

namespace yunque::metin2 {
namespace {

struct OpenRating {
    Expr accuracy;
    Expr evasion;

    /// The server's single precision is this close to the true figure.
    Expr net() const { return accuracy - evasion + Expr(Interval{-1e-6, 1e-6} * scale()); }

private:
    Interval scale() const { return hull(1, accuracy.range().high); }
};

/// It has an unknown in the place of each figure of HitContext that gear can move.
struct OpenHitContext : HitContext {
    OpenHitContext(const Data& rules, const OpenMatchup& fight)
        : HitContext(rules, fight), open(fight) {
        const auto points = [&](const Expr& dexterity) {
            return clamp(quotient(4 * dexterity + 2 * level, 6), 0, data.limits.rating);
        };
        // Evasion is rearranged to read its points once, which keeps its range tight.
        rating.accuracy = (points(attacker(stats.dex).value) + 210) / 300;
        rating.evasion = 0.6 - 55.5 / (points(target(stats.dex).value) + 95);
    }

    AppliedAs<Expr> applied(StatRef ref) const {
        const StatInfo& info = data.game.stats[ref.stat];
        return {info.id, ref, info.cap ? min(open.total(ref), *info.cap) : open.total(ref)};
    }

    AppliedAs<Expr> attacker(StatIndex stat) const { return applied(ofAttacker(stat)); }
    AppliedAs<Expr> target(StatIndex stat) const { return applied(ofTarget(stat)); }

    Expr defense() const {
        const Expr percent = 100 + target(stats.defensePct).value;
        return max(0, percentOf(target(stats.totalDefense).value, percent));
    }

    Expr arrowShare() const {
        const Expr metresTooFar = situation("distance") - 5 - attacker(stats.bowRange).value;
        return clamp(100 - 5 * metresTooFar, 0, 100);
    }

    Expr netChance(StatIndex chance, StatIndex resistance) const {
        // A skill's chance is half the total up to 10 and a quarter from there: the lesser line.
        const Expr total = attacker(chance).value;
        const Expr own = skill == nullptr ? total : trunc(min(total / 2, (total + 10) / 4));
        return own - target(resistance).value;
    }

    const OpenMatchup& open;
    OpenRating rating;
};

void noteRating(Bounder& /*hit*/, const OpenHitContext& /*context*/, const OpenRating& /*rating*/) {
}

std::vector<Expr> fixedInputs(const OpenHitContext& context, const OpenRating& rating) {
    const std::vector<double> known = metin2::fixedInputs(context, Rating{});
    std::vector<Expr> inputs(known.begin(), known.end());
    inputs[Ar] = rating.net();
    inputs[Str] = context.open.total(ofAttacker(context.stats.str));
    inputs[Dex] = context.open.total(ofAttacker(context.stats.dex));
    inputs[Vit] = context.open.total(ofAttacker(context.stats.vit));
    inputs[Int] = context.open.total(ofAttacker(context.stats.intelligence));
    return inputs;
}

Expr chanceOf(const Formula& chance, const OpenHitContext& context) {
    return trunc(evaluate(chance.program(), fixedInputs(context, context.rating)));
}

} // namespace

Expr meanOf(const Data& data, const OpenMatchup& open) {
    const OpenHitContext context(data, open);
    Bounder hit(open.roll);
    if (context.skill == nullptr) {
        normalHit(hit, context);
        return hit.mean();
    }
    skillHit(hit, context);
    return hit.mean() * context.skill->hits;
}

} // namespace yunque::metin2
