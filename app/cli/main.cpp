#include "app/cli/command_line.h"
#include "app/cli/standard_streams.h"
#include "app/text/regex_setup.h"

#include <QCoreApplication>
#include <QTextStream>

int main(int argc, char** argv) {
    yunque::prepareStandardStreams();
    yunque::prepareRegularExpressions();
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    QTextStream errors(stderr);
    return yunque::CommandLine(out, errors).run(QCoreApplication::arguments());
}
