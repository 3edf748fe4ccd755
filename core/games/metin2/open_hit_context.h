// HitContext while one side's gear is open, so that the search runs the steps of the hit itself.
#pragma once

#include "core/games/flows/bounder.h"
#include "core/games/flows/open_gear.h"
#include "core/games/metin2/hit_context.h"

namespace yunque::metin2 {

struct OpenRating {
    Expr accuracy;
    Expr evasion;

    /// The server's single precision is this close to the true figure.
    Expr net() const {
        return accuracy - evasion + Expr(Interval{-1e-6, 1e-6} * hull(1, accuracy.range().high));
    }
};

/// It has an unknown in the place of each figure of HitContext that gear can move.
struct OpenHitContext : HitContext {
    using Number = Expr;

    OpenHitContext(const Data& rules, const OpenMatchup& fight, std::string id);

    Expr total(StatRef ref) const { return open.total(ref); }
    AppliedAs<Expr> applied(StatRef ref) const;
    AppliedAs<Expr> attacker(StatIndex stat) const { return applied(ofAttacker(stat)); }
    AppliedAs<Expr> target(StatIndex stat) const { return applied(ofTarget(stat)); }

    const OpenMatchup& open;
    OpenRating rating;
};

// What is only shown has no part in a bound.
inline void noteRating(Bounder& /*hit*/, const OpenHitContext& /*context*/,
                       const OpenRating& /*rating*/) {}
inline void noteBout(Bounder& /*hit*/, const OpenHitContext& /*context*/) {}

} // namespace yunque::metin2
