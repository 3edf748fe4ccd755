// What a program must do before it uses a QRegularExpression.
#pragma once

#include <QByteArray>

namespace yunque {

/// With MinGW, a thread that has run a just-in-time compiled expression frees its stack through a
/// pointer that has itself been freed (GCC bug 83562). The program may then crash, or never exit.
inline void prepareRegularExpressions() {
#ifdef __MINGW32__
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
}

} // namespace yunque
