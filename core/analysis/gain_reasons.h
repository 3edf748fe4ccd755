// Why one more line of a bonus gains nothing, loses, or gains without bound. `without` and `with`
// are the character's fighter before and after that line. Every call may throw a Refusal.
#pragma once

#include "core/analysis/goal.h"

namespace yunque {

/// Why a line gains nothing.
enum class NoGain {
    Unread,      ///< nothing in this matchup reads it, or too little to change a whole number
    NoEffect,    ///< the stat never counts against this kind of rival
    NotModelled, ///< it may well count, by how much is not known
    Unpublished, ///< the guide says that it counts, and gives no figure
    Pinned,
    Capped,  ///< there is enough of it already
    Refused, ///< the matchup cannot be computed with it
};

struct NoGainReason {
    NoGain kind;
    Message message;
};

/// Whether the stat counts against none of the rivals.
bool isUseless(const Objective& objective, StatIndex stat);

NoGainReason whyNothing(const Objective& objective, const Fighter& without, const Sheet& with,
                        StatIndex stat);

std::optional<Message> whyLoss(const Objective& objective, const Fighter& without,
                               const Fighter& with, StatIndex stat);

/// Whether, in whole fights, it heals all that each rival does to it.
bool outlastsAll(const Objective& objective, const Fighter& own);

} // namespace yunque
