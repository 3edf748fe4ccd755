// Imports, and characters with everything on, for the tests of app/io/guild.
#pragma once

#include "app/io/guild/guild_import.h"
#include "app/text/language.h"
#include "tests/support/plans.h"
#include "tests/support/qt_printers.h"

#include <gmock/gmock.h>

#include <random>

namespace yunque::test {

using Status = ImportEntry::Status;

inline constexpr const char* metin2 = "metin2-paraiso";
inline constexpr const char* importDay = "2026-03-14";

/// Until the end of the scope.
class Speaking {
public:
    explicit Speaking(const QString& code) { m_language.use(code); }
    ~Speaking() { m_language.use("en"); }

private:
    Language m_language;
};

GuildImport importInto(const Plan& plan, const std::vector<ImportSource>& sources);
ImportPreview previewOf(const GuildImport& import);

/// Of one source, "file".
ImportPreview imported(const Plan& plan, const QByteArray& bytes);

/// The plan after an import that must be good.
Plan merged(Plan plan, const QByteArray& bytes);

/// One a line.
std::string textOf(const std::vector<ImportRemark>& remarks);

double totalOf(const Plan& plan, std::size_t character, const std::string& stat);

/// With every slot, option, skill and buff filled by chance. Its figures are no game's.
Character fullBuild(const GameInfo& game, std::mt19937& random);

int anyUpTo(std::mt19937& random, std::size_t most);

} // namespace yunque::test
