// The tests of app/ need no display, touch no real settings, and fail on any warning from Qt.
#include <QSettings>
#include <QTemporaryDir>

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
                               message.contains("XDG_RUNTIME_DIR") || message.contains("locale");
    if (type != QtDebugMsg && type != QtInfoMsg && !ofThePlatform) {
        ADD_FAILURE() << message.toStdString();
    }
}

} // namespace

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");

    const QTemporaryDir data;
    qputenv("XDG_DATA_HOME", data.path().toUtf8());

    const Application application(argc, argv);
    Application::setAttribute(Qt::AA_DontUseNativeDialogs);
    Application::setOrganizationName("Yunque");
    qInstallMessageHandler(failOnWarning);

    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    return RUN_ALL_TESTS();
}
