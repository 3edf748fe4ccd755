#include "app/document/autosave.h"

namespace yunque {
namespace {

constexpr int delayMs = 2000;

} // namespace

Autosave::Autosave(const Selection& selection)
    : m_document(selection.document()), m_selection(selection) {
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, this, &Autosave::follow);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &Autosave::follow);
}

Autosave::~Autosave() {
    m_writer.waitForDone();
    m_recovery->erase();
}

void Autosave::adopt(std::shared_ptr<Recovery> recovery) {
    m_writer.waitForDone();
    m_recovery->erase();
    m_recovery = std::move(recovery);
}

void Autosave::flush() {
    if (m_delay.isActive()) {
        m_delay.stop();
        write();
    }
    m_writer.waitForDone();
}

void Autosave::follow() {
    if (m_document.undoStack().isClean()) {
        m_delay.stop();
        m_writer.start([recovery = m_recovery] { recovery->erase(); });
    } else if (!m_delay.isActive()) {
        m_delay.start(delayMs); // not anew at each change, or steady typing would never be kept
    }
}

void Autosave::write() {
    m_writer.start([this, recovery = m_recovery, plan = m_selection.planWithView(),
                    origin = m_document.origin()] {
        QMetaObject::invokeMethod(
            this,
            [this, written = recovery->write(plan, origin)] {
                if (!std::exchange(m_warned, !written) && !written) {
                    Q_EMIT m_document.refused(
                        tr("Your unsaved work cannot be kept against a crash, so save it soon. %1")
                            .arg(written.error()));
                }
            },
            Qt::QueuedConnection);
    });
}

} // namespace yunque
