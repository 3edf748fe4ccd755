#include "app/widgets/window/plan_opener.h"

#include "app/widgets/window/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QFileOpenEvent>

namespace yunque {
namespace {

void bringForward(QWidget& window) {
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
}

} // namespace

PlanOpener::PlanOpener(MainWindow& first) : m_first(first) {
    qApp->installEventFilter(this);
}

void PlanOpener::start(const QStringList& paths) {
    m_waiting = paths + m_waiting;
    m_first.offerRecoveries();
    if (m_waiting.isEmpty() && firstIsFree() && QFileInfo::exists(MainWindow::lastPlan())) {
        m_waiting << MainWindow::lastPlan();
    }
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
    for (MainWindow* window : MainWindow::all()) {
        if (window->isVisible() && window->files().isOpen(path)) {
            bringForward(*window);
            return;
        }
    }
    if (firstIsFree()) {
        bringForward(m_first);
        m_first.files().open(path);
    } else {
        m_first.openAnother([&](PlanFiles& files) { return files.open(path); });
    }
}

bool PlanOpener::firstIsFree() const {
    const Document& document = m_first.planner().document;
    return m_first.isVisible() && document.path().isEmpty() &&
           !m_first.planner().selection.hasUnsavedWork() &&
           QApplication::activeModalWidget() == nullptr;
}

} // namespace yunque
