// What an item or a value would change: damage dealt, damage taken and edge together.
#pragma once

#include "app/document/advisor.h"

#include <QLabel>

namespace yunque {

/// Hidden while nothing is being tried.
class ChangesLabel : public QLabel {
    Q_OBJECT

public:
    ChangesLabel(const Document& document, const Advisor::Changes& changes,
                 const QString& objectName);

private:
    void follow();
    static QString textOf(const Advisor::Change& change, bool stale);

    const Document& m_document;
    const Advisor::Changes& m_changes;
};

} // namespace yunque
