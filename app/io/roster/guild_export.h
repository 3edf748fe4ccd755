// A plan as a guild table, and an empty one to hand round.
#pragma once

#include "app/io/spreadsheet/grid.h"
#include "app/text/glossary.h"
#include "core/games/rule_set.h"

namespace yunque {

/// Headings, then a row for each character, with the columns that some of them need. It imports
/// into an empty plan as the same matchups, and into its own plan as no change.
Grid guildTable(const Plan& plan, const RuleSet& rules, const Glossary& words);

/// One row of headings.
Grid blankTemplate(const RuleSet& rules, const Glossary& words);

struct TableContext;

/// Whether a table was exported before exports said that their blanks are to stay blank. `ids` are
/// those of the first row's columns. `hasOwnForm` says that it is a workbook or has UTF-8's mark.
bool isEarlierExport(const TableContext& context, const Grid& grid, const QStringList& ids,
                     bool hasOwnForm);

} // namespace yunque
