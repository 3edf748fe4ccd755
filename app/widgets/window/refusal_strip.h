// Says why an edit was not made, without stopping the user with a dialog.
#pragma once

#include "app/document/document.h"

#include <QFrame>

namespace yunque {

/// It goes away at the next change that is made, or when it is closed.
class RefusalStrip : public QFrame {
    Q_OBJECT

public:
    explicit RefusalStrip(const Document& document);
};

} // namespace yunque
