#include "app/document/autosave.h"

namespace yunque {
namespace {

constexpr int delayMs = 2000;

} // namespace

Autosave::Autosave(const Selection& selection)
    : m_document(selection.document()), m_selection(selection) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&selection, &Selection::changed, this, &Autosave::follow);
    connect(&selection, &Selection::unsavedWorkChanged, this, &Autosave::follow);
}

Autosave::~Autosave() {
    m_writer.waitForWork();
    m_recovery->erase();
}

void Autosave::adopt(std::shared_ptr<Recovery> recovery) {
    m_writer.waitForWork();
    m_recovery->erase();
    m_recovery = std::move(recovery);
    m_hasCopy = true;
}

void Autosave::flush() {
    if (m_delay.isActive()) {
        m_delay.stop();
        write();
    }
    m_writer.waitForWork();
}

void Autosave::follow() {
    if (!m_selection.hasUnsavedWork()) {
        m_delay.stop();
        if (std::exchange(m_hasCopy, false)) {
            m_writer.start([recovery = m_recovery] { recovery->erase(); });
        }
    } else if (!m_delay.isActive()) {
        m_delay.start(delayMs); // not anew at each change, or steady typing would never be kept
    }
}

void Autosave::write() {
    m_hasCopy = true;
    m_writer.start([this, recovery = m_recovery, plan = m_selection.planWithView(),
                    origin = m_document.origin()] {
        m_writer.reply([this, written = recovery->write(plan, origin)] {
            if (!std::exchange(m_warned, !written) && !written) {
                Q_EMIT m_document.refused(
                    tr("Your unsaved work cannot be kept against a crash, so save it soon. %1")
                        .arg(written.error()));
            }
        });
    });
}

} // namespace yunque
