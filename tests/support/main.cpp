// The tests of app/ need no display, touch no real settings, and fail on any warning from Qt.
// YUNQUE_TEST_PLATFORM names a Qt platform, such as "windows", to run them on a real screen.
#include "app/text/regex_setup.h"

#include <QLocale>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QUuid>

#include <gtest/gtest.h>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
#include <QCoreApplication>
using Application = QCoreApplication;
#endif

namespace {

void failOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    const bool ofThePlatform = message.startsWith("This plugin does not support") ||
                               message.startsWith("Populating font family aliases") ||
                               message.startsWith("EnableNonClientDpiScaling") || // Wine lacks it

                               message.contains("XDG_RUNTIME_DIR") || message.contains("locale");
    if (type != QtDebugMsg && type != QtInfoMsg && !ofThePlatform) {
        ADD_FAILURE() << message.toStdString();
    }
}

void removeDataOf(const QString& name) {
    for (const auto kind :
         {QStandardPaths::AppDataLocation, QStandardPaths::AppLocalDataLocation}) {
        if (QDir folder(QStandardPaths::writableLocation(kind)); folder.dirName() == name) {
            folder.removeRecursively();
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    yunque::prepareRegularExpressions();
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("YUNQUE_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    QLocale::setDefault(QLocale::c());
#ifdef Q_OS_WIN
    // There the offscreen platform has no fonts but those of this folder.
    qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif

    const QTemporaryDir data;
    qputenv("XDG_DATA_HOME", data.path().toUtf8());

    const Application application(argc, argv);
    Application::setAttribute(Qt::AA_DontUseNativeDialogs);
    Application::setOrganizationName("Yunque");
    qInstallMessageHandler(failOnWarning);

    // Windows and macOS ignore XDG_DATA_HOME, so there the name keeps this run's data apart.
    const QString name = "tests-" + QUuid::createUuid().toString(QUuid::Id128);
    Application::setApplicationName(name);

    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    const int status = RUN_ALL_TESTS();
    removeDataOf(name);
    return status;
}
