// The sentence for each message code that is the same in every game. Those of one game are in its
// texts files.
#pragma once

#include <QString>

#include <string_view>

namespace yunque {

struct Sentence {
    std::string_view code;
    const char* text;
};

/// Of what a calculation or a search reports, and not a plan. Null for any other code.
const Sentence* analysisSentence(std::string_view code);

/// Translated, with {named} places for the arguments. An unknown code comes back as it is.
QString sentenceFor(std::string_view code);

} // namespace yunque
