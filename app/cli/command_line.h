// yunque-cli: reads the arguments and runs their command.
#pragma once

#include "app/cli/console.h"

namespace yunque {

class CommandLine {
public:
    CommandLine(QTextStream& out, QTextStream& errors) : m_console(out, errors) {}

    /// `words` starts with the program's name. Returns an ExitStatus.
    int run(const QStringList& words);

private:
    Console m_console;
};

} // namespace yunque
