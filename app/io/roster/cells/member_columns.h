// The columns of the guild table: what each shows of a member, and what typing in it does.
#pragma once

#include "app/io/spreadsheet/grid.h"
#include "app/text/glossary.h"
#include "core/games/rule_set.h"

#include <QStringList>

#include <map>
#include <memory>
#include <span>

namespace yunque {

struct TableContext;

/// Ids are "name", "class", "level", "team", "branch", "sex", "race", "subclass",
/// "subclass_level", "usual_attack", "weapon", "skills", "buffs", "pinned", "rival", "assumed",
/// "note" and "id", as the game has them, and:
///   "stat/<id>"   a total without buffs
///   "shown/<id>"  that total as the game's window shows it, where the two differ
///   "base/<id>"   the part of it that a buff multiplies
///   "range/<id>"  a figure such as "237-277"
///   "skill/<id>"  one skill's level
struct MemberColumn {
    QString id;
    QString heading; ///< unambiguous, in the user's language
    bool numeric = false;
};

struct CellProblem {
    QString columnId; ///< empty if it is about the member as a whole
    QString message;
};

/// Cheap to copy, and safe to read from several threads.
class MemberColumns {
public:
    using Cells = std::map<QString, GridCell>;

    /// The rules and the stock must outlive it.
    MemberColumns(const RuleSet& rules, const Glossary& words, std::span<const StockItem> stock);

    std::vector<MemberColumn> all() const;

    /// The id itself for an unknown one.
    QString heading(const QString& id) const;

    /// One for each id, from one sheet. A blank total and an unknown id give an empty cell.
    std::vector<GridCell> cells(const Character& character, const QStringList& ids) const;

    /// All or nothing. An equal value changes nothing, and an empty cell clears what it can.
    /// The result passes checkCharacter; keeping names unique is left to the caller.
    tl::expected<void, QString> apply(Character& character, const Cells& cells) const;

    /// As `apply`, but names every cell that it cannot read.
    std::vector<CellProblem> applyOrList(Character& character, const Cells& cells) const;

    const TableContext& context() const { return *m_context; }

private:
    std::shared_ptr<const TableContext> m_context;
};

} // namespace yunque
