// What the user was asking of a plan.
#pragma once

#include "core/yunque.h"

#include <string>

namespace yunque {

using api::MatchupRequest;
using api::Roll;

/// The keys of a JSON object that this version does not read, as JSON text, kept for the next save.
using OtherKeys = std::string;

/// What the window was showing. No result depends on it.
struct View {
    MatchupRequest matchup;
    OtherKeys otherKeys;

    bool operator==(const View&) const = default;
};

} // namespace yunque
