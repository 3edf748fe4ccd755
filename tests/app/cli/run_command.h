// Runs the command line inside the test's own process.
#pragma once

#include "app/cli/command_line.h"

namespace yunque::test {

struct CommandResult {
    int status = 0;
    std::string out;
    std::string errors;
};

inline CommandResult runCommand(const QStringList& words) {
    QString out;
    QString errors;
    QTextStream outStream(&out);
    QTextStream errorStream(&errors);
    const int status = CommandLine(outStream, errorStream).run(QStringList{"yunque-cli"} + words);
    return {status, out.toStdString(), errors.toStdString()};
}

} // namespace yunque::test
