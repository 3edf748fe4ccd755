// The names on a command line, as the plan spells them.
#pragma once

#include "app/cli/arguments.h"

namespace yunque {

/// Unicode has two spellings of "ñ", and a keyboard types only one. An exact match comes first.
Arguments withNamesAsIn(const Plan& plan, Arguments arguments);

} // namespace yunque
