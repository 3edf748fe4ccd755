// yunque-cli: reads the arguments and the plan, asks core, and prints the answer.
#pragma once

#include "app/cli/arguments.h"
#include "app/text/glossary.h"

#include <QTextStream>

namespace yunque {

struct ImportSource;

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine(QTextStream& out, QTextStream& errors) : m_out(out), m_errors(errors) {}

    /// Returns the exit status: 0 done, 1 bad input, 2 bad usage.
    int run(const QStringList& words);

private:
    static constexpr int done = 0;
    static constexpr int badInput = 1;
    static constexpr int badUsage = 2;

    int answer(const Arguments& typed);

    // command_line_files.cpp: the commands that read or write something other than a plan.
    int import(const Arguments& arguments);
    int exportPlan(const Plan& plan, const Glossary& words, const Arguments& arguments);
    int share(const Plan& plan, const Glossary& words, const Arguments& arguments);
    int readGear(const Arguments& arguments);
    int readCatalog(const GameInfo& game, const Glossary& words, const Arguments& arguments);
    tl::expected<Plan, QString> planToImportInto(const Arguments& arguments,
                                                 const std::vector<ImportSource>& sources) const;
    void warn(const QString& message);

    template <typename Answer>
    int print(const Result<Answer>& answer, const Glossary& words, bool json);

    int fail(const QString& message, int status);

    QTextStream& m_out;
    QTextStream& m_errors;
};

} // namespace yunque
