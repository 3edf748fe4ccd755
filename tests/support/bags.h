// Seeded bags for the gear search, and the exhaustive search that it must agree with.
#pragma once

#include "core/search/search.h"

namespace yunque::test {

/// A warrior with this many items in each of eight slots, each with five lines, and a ninja.
Plan rollBenchmarkPlan(unsigned seed, int perSlot);

/// The first character's bag against all the others.
SearchRequest requestFor(const Plan& plan, Goal goal, MatchupRequest matchup = {});

/// A bag of at most a few hundred sets, in any game and for any goal, full of awkward cases.
SearchRequest rollSmallRequest(unsigned seed);

/// The same in Metin2 and MU, by whole fights.
SearchRequest rollSmallFightRequest(unsigned seed);

/// By makeSheet, in the request's set with these items.
Fighter dressedIn(const SearchRequest& request, const std::vector<SetEntry>& items);

/// Every set that the search may choose from, in the order of ties, until `visit` returns false.
/// It shares no code with the search.
void forEachSet(const SearchRequest& request,
                const std::function<bool(const std::vector<SetEntry>&)>& visit);

/// All that meet the minimums, best first.
std::vector<FoundSet> rankEverySet(const SearchRequest& request);

} // namespace yunque::test
