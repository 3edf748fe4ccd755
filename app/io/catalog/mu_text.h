// MU Online's Item.txt as a catalogue.
#pragma once

#include "app/io/catalog/reading.h"

namespace yunque::importing {

bool isItemText(const QString& text);

/// Throws BadFile.
Catalog readItemText(const GameInfo& game, const QString& text);

} // namespace yunque::importing
