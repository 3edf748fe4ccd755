// The lists of characters and attacks that several boxes offer.
#pragma once

#include "app/document/planner.h"
#include "app/models/row.h"

namespace yunque {

std::vector<Choice> characterChoices(const Planner& planner);

/// The attacks that this build has at hand, and `current` in any case.
std::vector<Choice> attackChoices(const Planner& planner, const Build& build,
                                  const std::string& current = {});

} // namespace yunque
