// yunque-cli: reads the arguments and the plan, asks core, and prints the answer.
#pragma once

#include "app/cli/arguments.h"
#include "app/text/glossary.h"

#include <QTextStream>

namespace yunque {

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine(QTextStream& out, QTextStream& errors) : m_out(out), m_errors(errors) {}

    /// Returns the exit status: 0 done, 1 bad input, 2 bad usage.
    int run(const QStringList& words);

private:
    int answer(const Arguments& arguments);

    template <typename Answer>
    int print(const Result<Answer>& answer, const Glossary& words, bool json);

    int fail(const QString& message, int status);

    QTextStream& m_out;
    QTextStream& m_errors;
};

} // namespace yunque
