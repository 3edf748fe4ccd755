// Keeps a copy of unsaved work, a moment after each change and off the window's thread. The copy
// goes when the work is saved or knowingly discarded.
#pragma once

#include "app/document/background.h"
#include "app/document/selection.h"
#include "app/io/plans/recovery.h"

#include <QTimer>

namespace yunque {

class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(const Selection& selection);

    /// A window that closes in order has asked about its work, so the copy goes too.
    ~Autosave() override;

    /// The copy that the document has just been recovered from becomes its own.
    void adopt(std::shared_ptr<Recovery> recovery);

    /// Does now what is due, and waits for it.
    void flush();

private:
    void follow();
    void write();

    Document& m_document;
    const Selection& m_selection;
    std::shared_ptr<Recovery> m_recovery = std::make_shared<Recovery>();
    bool m_hasCopy = false; ///< or one is on its way
    bool m_warned = false;
    QTimer m_delay;
    Background m_writer{1}; ///< one thread, so that writes and erasures keep their order
};

} // namespace yunque
