// The monsters that a command line names, as monster:VNUM.
#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "core/model/plan.h"

namespace yunque {

/// Adds them to the plan, from --monsters or those that ship, and gives the arguments their names.
/// A failure is a sentence.
tl::expected<void, QString> summonMonsters(Plan& plan, Arguments& arguments, Console& console);

} // namespace yunque
