// An item as text that reads back as the same item.
#pragma once

#include "app/io/tooltip/knowledge.h"

namespace yunque::paste {

/// Like a tooltip where that says it all, and otherwise with every field stated.
QString writeItem(const Knowledge& known, Item item);

} // namespace yunque::paste
