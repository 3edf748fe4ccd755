// A pasted text as lines, each without the time and the speaker that a chat puts before it.
#pragma once

#include "app/io/tooltip/identity.h"

namespace yunque::paste {

/// Those that are not blank.
std::vector<TextLine> splitLines(const Knowledge& known, const QString& text);

} // namespace yunque::paste
