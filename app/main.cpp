#include "app/widgets/window/main_window.h"

#include <QApplication>
#include <QTimer>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Yunque");
    QApplication::setApplicationName("Yunque");
    QApplication::setApplicationVersion(YUNQUE_VERSION);

    yunque::Preferences preferences;
    yunque::MainWindow window(preferences);
    window.show();

    QTimer::singleShot(0, &window, [&window] { window.start(QApplication::arguments().value(1)); });
    return QApplication::exec();
}
