// Lets GoogleTest show a QString as text.
#pragma once

#include <QString>

#include <ostream>

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name
inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}
