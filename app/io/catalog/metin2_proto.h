// Metin2's item_proto.txt as a catalogue, with an item's upgrade levels gathered into one family.
#pragma once

#include "app/io/catalog/metin2_names.h"
#include "app/io/catalog/reading.h"

namespace yunque::importing {

bool isItemProto(const QString& text);

/// Throws BadFile.
Catalog readItemProto(const QString& text, const ItemNames& names);

} // namespace yunque::importing
