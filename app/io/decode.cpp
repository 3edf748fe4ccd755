#include "app/io/decode.h"

#include <QTextCodec>

namespace yunque {

DecodedText decode(const QByteArray& bytes, const QString& encoding) {
    // No statistical detector is asked: ICU's takes "Daño de Media 41%" in UTF-8 for Latin-1.
    const QByteArray usual = bytes.isValidUtf8() ? "UTF-8" : "windows-1252";
    const QTextCodec* codec = QTextCodec::codecForUtfText(
        bytes, QTextCodec::codecForName(encoding.isEmpty() ? usual : encoding.toUtf8()));
    return {codec->toUnicode(bytes), QString::fromLatin1(codec->name())};
}

bool isEncoding(const QString& name) {
    return !name.isEmpty() && QTextCodec::codecForName(name.toUtf8()) != nullptr;
}

QStringList usualEncodings() {
    return {"UTF-8",        "UTF-16LE",     "UTF-16BE",     "windows-1250", "windows-1251",
            "windows-1252", "windows-1253", "windows-1254", "windows-1256", "windows-1258",
            "windows-949",  "Shift_JIS",    "GB18030",      "Big5",         "macintosh"};
}

} // namespace yunque
