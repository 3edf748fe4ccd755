#include "app/io/decode.h"

#include <QStringDecoder>

namespace yunque {
namespace {

/// Without a BOM, UTF-16 shows in the zero half of each Latin letter.
QStringConverter::Encoding likelyEncoding(const QByteArray& bytes) {
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 200);
    qsizetype zeroFirst = 0;
    qsizetype zeroSecond = 0;
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        zeroFirst += bytes[2 * pair] == 0 ? 1 : 0;
        zeroSecond += bytes[2 * pair + 1] == 0 ? 1 : 0;
    }
    if (2 * std::max(zeroFirst, zeroSecond) <= pairs) {
        return QStringConverter::Utf8;
    }
    return zeroFirst > zeroSecond ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

/// Qt has this codec only where it was built with ICU.
QString fromWindows1252(const QByteArray& bytes) {
    // It is Latin-1 but for these, from 0x80 on.
    constexpr QStringView own = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0) {
            character = own[character.unicode() - 0x80];
        }
    }
    return text;
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    const QStringConverter::Encoding encoding = marked.value_or(likelyEncoding(bytes));
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() && !marked && encoding == QStringConverter::Utf8
               ? fromWindows1252(bytes)
               : text;
}

} // namespace yunque
