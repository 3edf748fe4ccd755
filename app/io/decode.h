// The one place where a file's bytes become text.
#pragma once

#include <QStringList>

namespace yunque {

struct DecodedText {
    QString text;
    QString encoding; ///< the one that was used: "UTF-8", "windows-1252"
};

/// A byte order mark wins over `encoding`. With neither, the bytes are UTF-8 if they are valid as
/// such, and otherwise Windows-1252. `encoding` must be empty or pass isEncoding.
DecodedText decode(const QByteArray& bytes, const QString& encoding = {});

inline QString decodeText(const QByteArray& bytes, const QString& encoding = {}) {
    return decode(bytes, encoding).text;
}

bool isEncoding(const QString& name);

/// Those that a preview offers.
QStringList usualEncodings();

} // namespace yunque
