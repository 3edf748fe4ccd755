// Defence with its set bonus, HP, and what every player starts with.
#pragma once

#include "core/games/flows/open_gear.h"
#include "core/games/mu/data.h"

namespace yunque::mu {

/// The set of which most pieces are worn.
struct WornSet {
    std::string id;                   ///< empty if no piece names one
    const ArmorSet* set = nullptr;    ///< null if the guide does not list it
    std::vector<std::string> missing; ///< slots

    Whole bonus() const { return set != nullptr && missing.empty() ? set->bonus : 0; }
};

WornSet wornSet(const Data& data, const Build& build);

void derive(const Data& data, const Build& build, Ledger& ledger);
void derive(const Data& data, const Build& build, OpenLedger& ledger);

} // namespace yunque::mu
