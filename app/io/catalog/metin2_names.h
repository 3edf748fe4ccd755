// Metin2's item_names.txt, and what a name says about an item's level.
#pragma once

#include <QStringList>

#include <cstddef>
#include <map>
#include <optional>

namespace yunque::importing {

using ItemNames = std::map<qint64, QString>; ///< by vnum

bool isItemNames(const QString& text);

/// Throws BadFile. Below the headings, lines without a number are named in a warning.
ItemNames readItemNames(const QString& text, QStringList* warnings = nullptr);

struct LeveledName {
    QString plain;
    std::optional<std::size_t> level;
};

/// Takes the "+9" off the end.
LeveledName splitLevel(const QString& name);

/// Whether it is what another code page, such as the Korean, looks like in Windows-1252.
bool isGarbled(const QString& name);

} // namespace yunque::importing
