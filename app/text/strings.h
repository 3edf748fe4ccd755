// Small conversions of text: from core's UTF-8, for searching and for showing.
#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace yunque {

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// In lower case and without accents, for searching.
QString folded(const QString& text);

/// With its first letter in upper case.
QString capitalized(QString text);

/// A tooltip that wraps, and that shows a user's "<b>" as it was typed.
QString plainTip(const QString& text);

} // namespace yunque
