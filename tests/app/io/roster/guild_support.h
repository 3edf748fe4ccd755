// Imports into a plan, and what they gave.
#pragma once

#include "app/io/roster/guild_import.h"
#include "tests/support/plans.h"
#include "tests/support/qt_printers.h"

#include <gmock/gmock.h>

namespace yunque::test {

using Status = ImportEntry::Status;

inline constexpr const char* metin2 = "metin2-paraiso";
inline constexpr const char* importDay = "2026-03-14";

GuildImport importInto(const Plan& plan, const std::vector<ImportSource>& sources);
ImportPreview previewOf(const GuildImport& import);

/// Of one source, "file".
ImportPreview imported(const Plan& plan, const QByteArray& bytes);

/// The plan after an import that must be good.
Plan merged(Plan plan, const QByteArray& bytes);

/// One a line.
std::string textOf(const std::vector<ImportRemark>& remarks);

double totalOf(const Plan& plan, std::size_t character, const std::string& stat);

} // namespace yunque::test
