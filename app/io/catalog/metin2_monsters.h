// Metin2's mob_proto.txt, in its layouts of 71 and of 95 columns.
#pragma once

#include "app/io/catalog/catalog_file.h"
#include "app/io/catalog/metin2_names.h"

namespace yunque::importing {

/// Whether one of its first rows is that of a monster, a stone or an NPC.
bool isMobProto(const QString& text);

/// Throws BadFile.
Catalog readMobProto(const GameInfo& game, const QString& text, const ItemNames& names);

} // namespace yunque::importing
