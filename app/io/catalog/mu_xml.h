// MU Online's ItemList.xml as a catalogue.
#pragma once

#include "app/io/catalog/reading.h"

namespace yunque::importing {

bool isItemListXml(const QString& text);

/// Throws BadFile.
Catalog readItemListXml(const GameInfo& game, const QString& text);

} // namespace yunque::importing
