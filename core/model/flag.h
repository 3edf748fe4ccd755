// A remark on a build or a hit. A flag never stops the calculation.
#pragma once

#include "core/model/message.h"

#include <optional>
#include <string>

namespace yunque {

enum class Side { Attacker, Target };

constexpr Side opposite(Side side) {
    return side == Side::Attacker ? Side::Target : Side::Attacker;
}

/// The gravest first.
enum class FlagKind { NotAllowed, Capped, Saturated, NoEffect, Unknown, Advice };

/// For the few flags that other code must tell from the rest.
enum class FlagTopic { Other, ItemType, ItemClass, UnusedSituation, AssumedFigures, WeaponFigures };

struct Flag {
    FlagKind kind = FlagKind::Advice;
    Message message;
    std::string stat;
    std::string itemId;
    std::optional<double> limit;
    std::optional<double> excess;
    std::optional<Side> side; ///< set in the flags of a matchup
    FlagTopic topic = FlagTopic::Other;
};

} // namespace yunque
