#include "core/games/metin2/open_hit_context.h"

namespace yunque::metin2 {

OpenHitContext::OpenHitContext(const Data& rules, const OpenMatchup& fight, std::string id)
    : HitContext(rules, fight, std::move(id)), open(fight) {
    rating.accuracy = accuracyOf(ratingPoints(*this, attacker(stats.dex).value));

    // Evasion reads its points twice, which would widen its range. It is a ratio of two lines, so
    // two of its values and its pole give the same curve with the points read once.
    const double atZero = evasionOf(0.0);
    const double atInfinity = 2 * evasionOf(double{evasionPole}) - atZero;
    const Expr points = ratingPoints(*this, target(stats.dex).value);
    rating.evasion = atInfinity - evasionPole * (atInfinity - atZero) / (points + evasionPole);
}

AppliedAs<Expr> OpenHitContext::applied(StatRef ref) const {
    const StatInfo& info = data.game.stats[ref.stat];
    return {info.id, ref,
            info.cap && !monsters[ref.side] ? min(open.total(ref), *info.cap) : open.total(ref)};
}

} // namespace yunque::metin2
