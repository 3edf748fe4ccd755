// Older plans, rewritten as today's format before they are read.
#pragma once

#include "core/model/json.h"

namespace yunque {

/// Format 1 let some keys hold a value of any type. Such a value moves to "old_<key>", which is
/// kept like any unknown key.
void migrateFormatOne(Json& plan);

} // namespace yunque
