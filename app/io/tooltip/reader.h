// Reads a whole text: first what the item is, then line by line what it holds. A line is understood
// whole, or adds nothing.
#pragma once

#include "app/io/tooltip/knowledge.h"
#include "app/io/tooltip/tooltip.h"

namespace yunque::paste {

/// Every line that is not blank is among the parts.
PastedItem readItem(const Knowledge& known, const QString& text, const std::string& slot = {});

} // namespace yunque::paste
