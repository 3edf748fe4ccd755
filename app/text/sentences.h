// The sentence for each message code that is the same in every game. Those of one game are in its
// words files.
#pragma once

#include <QString>

#include <string_view>

namespace yunque {

/// Translated, with {named} places for the arguments. An unknown code comes back as it is.
QString sentenceFor(std::string_view code);

} // namespace yunque
