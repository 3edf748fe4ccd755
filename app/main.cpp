#include "app/text/regex_setup.h"
#include "app/widgets/window/main_window.h"
#include "app/widgets/window/package_check.h"
#include "app/widgets/window/plan_opener.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

int main(int argc, char** argv) {
    yunque::prepareRegularExpressions();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Yunque");
    QApplication::setApplicationName("Yunque");
    QApplication::setApplicationVersion(YUNQUE_VERSION);
    QApplication::setDesktopFileName("yunque");
#ifndef Q_OS_MACOS // there it would replace the bundle's icon in the Dock
    QApplication::setWindowIcon(QIcon(":/yunque.svg"));
#endif

    // Before the parser, whose help is in the language that this installs.
    yunque::Preferences preferences;

    QCommandLineOption check("check-package", {}, "picture");
    check.setFlags(QCommandLineOption::HiddenFromHelp);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(check);
    parser.addPositionalArgument("plan", "*.yunque", "[plan...]");
    parser.process(application);

    yunque::MainWindow window(preferences);
    yunque::PlanOpener opener(window);
    window.show();

    QTimer::singleShot(0, &opener, [&] {
        opener.start(parser.positionalArguments());
        if (opener.firstIsFree() && !parser.isSet(check)) {
            window.welcome();
        }
    });
    if (parser.isSet(check)) {
        yunque::checkPackageAndExit(window, parser.value(check));
    }
    return QApplication::exec();
}
