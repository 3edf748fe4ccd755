// The examples and typical rivals that ship with each game, with their names in the user's
// language.
#pragma once

#include "app/text/glossary.h"
#include "core/edits/typical.h"

#include <vector>

namespace yunque {

struct Example {
    QString title;
    QString path;
    std::string ruleSet;
};

/// The first is the one that the program opens on.
std::vector<Example> examplesOf(const GameInfo& game, const Glossary& words);

Plan loadExample(const Example& example, const Glossary& words);

/// The rules must outlive it.
Typical typicalOf(const RuleSet& rules, const Glossary& words);

/// Typical::offered, under the built-in rules.
std::vector<Character> typicalRivals(const GameInfo& game, const Glossary& words);

} // namespace yunque
