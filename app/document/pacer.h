// Keeps long work from showing what it has so far too often.
#pragma once

#include <QElapsedTimer>

namespace yunque {

class Pacer {
public:
    Pacer() { m_timer.start(); }

    /// True once in a while, and not at first.
    bool isDue() {
        constexpr qint64 pauseMilliseconds = 200;
        return m_timer.hasExpired(pauseMilliseconds) && m_timer.restart() > 0;
    }

private:
    QElapsedTimer m_timer;
};

} // namespace yunque
