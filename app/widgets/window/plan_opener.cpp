#include "app/widgets/window/plan_opener.h"

#include "app/widgets/window/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QFileOpenEvent>

namespace yunque {
namespace {

MainWindow* windowShowing(const QString& path) {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        auto* window = qobject_cast<MainWindow*>(widget);
        if (window != nullptr && window->isVisible() && QFileInfo::exists(path) &&
            QFileInfo(window->planner().document.path()) == QFileInfo(path)) {
            return window;
        }
    }
    return nullptr;
}

} // namespace

PlanOpener::PlanOpener(MainWindow& first, Preferences& preferences)
    : m_first(first), m_preferences(preferences) {
    qApp->installEventFilter(this);
}

void PlanOpener::start(const QStringList& paths) {
    m_waiting = paths + m_waiting;
    m_first.start(m_waiting.isEmpty() ? QString() : m_waiting.takeFirst());
    m_ready = true;
    openWaiting();
}

bool PlanOpener::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    m_waiting << static_cast<QFileOpenEvent*>(event)->file();
    QMetaObject::invokeMethod(this, &PlanOpener::openWaiting, Qt::QueuedConnection);
    return true;
}

void PlanOpener::openWaiting() {
    if (!m_ready) {
        return;
    }
    m_ready = false;
    while (!m_waiting.isEmpty()) {
        open(m_waiting.takeFirst());
    }
    m_ready = true;
}

void PlanOpener::open(const QString& path) {
    MainWindow* window = windowShowing(path);
    if (window == nullptr && firstIsFree()) {
        window = &m_first;
        window->files().open(path);
    }
    if (window == nullptr) {
        window = new MainWindow(m_preferences);
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->show();
        if (!window->files().open(path)) {
            window->close();
            return;
        }
    }
    window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
    window->raise();
    window->activateWindow();
}

bool PlanOpener::firstIsFree() const {
    Document& document = m_first.planner().document;
    return m_first.isVisible() && document.path().isEmpty() && document.undoStack().isClean() &&
           QApplication::activeModalWidget() == nullptr;
}

} // namespace yunque
