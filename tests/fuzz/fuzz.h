// What the fuzz targets share. Each defines `fuzz`, and must neither crash, throw nor hang.
#pragma once

#include "app/io/roster/guild_import.h"

namespace yunque::test {

/// The input's first byte picks the game, and `bytes` is the rest.
void fuzz(const RuleSet& rules, const QByteArray& bytes);

/// Stops the run, so that the fuzzer keeps the input.
void require(bool holds, const char* promise);

const Glossary& wordsOf(const RuleSet& rules);

/// Imports into an empty plan. Whatever is let in must save and open again.
void importAndReopen(const RuleSet& rules, const QByteArray& bytes);

} // namespace yunque::test
