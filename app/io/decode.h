// Text files in the encodings that people really have.
#pragma once

#include <QString>

namespace yunque {

/// UTF-16 and UTF-8, with or without a BOM; whatever is neither is read as Windows-1252.
QString decodeText(const QByteArray& bytes);

} // namespace yunque
