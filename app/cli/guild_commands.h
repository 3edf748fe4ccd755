// The commands that are about a plan's members: `import`, `rank`, `export` and `share`.
#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/io/roster/guild_files.h"

namespace yunque {

class GuildCommands {
    Q_DECLARE_TR_FUNCTIONS(GuildCommands)

public:
    /// Both must outlive it.
    GuildCommands(Console& console, const Arguments& arguments)
        : m_console(console), m_arguments(arguments) {}

    ExitStatus import();
    ExitStatus rankMembers(const Plan& given, const Glossary& words);
    ExitStatus exportPlan(const Plan& plan, const Glossary& words);
    ExitStatus share(const Plan& plan, const Glossary& words);

private:
    tl::expected<Plan, QString> existingPlan() const;
    tl::expected<Plan, QString> newPlan(const std::vector<ImportSource>& sources) const;

    /// `unopened` has a sentence for each file that is not in the preview.
    ExitStatus finishImport(Plan plan, const ImportPreview& preview, const QStringList& unopened);

    tl::expected<void, QString> saveTable(const Plan& plan, const Glossary& words) const;
    tl::expected<void, QString> saveReport(const Plan& plan, const Glossary& words) const;

    Console& m_console;
    const Arguments& m_arguments;
};

} // namespace yunque
