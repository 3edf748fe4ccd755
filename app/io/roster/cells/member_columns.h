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

enum class ColumnKind {
    Other, ///< not one of a table's: the window computes it
    Name,
    Class,
    Level,
    Team,
    Branch,
    Sex,
    Race,
    Subclass,
    SubclassLevel,
    UsualAttack,
    Weapon,
    Total, ///< "stat/<id>": a total without buffs
    Shown, ///< "shown/<id>": that total as the game's window shows it, where the two differ
    Base,  ///< "base/<id>": the part of it that a buff multiplies
    Range, ///< "range/<id>": a figure such as "237-277"
    Skills,
    Skill, ///< "skill/<id>": one skill's level
    Buffs,
    Rotation,
    Pinned,
    Rival,
    Assumed,
    Fill, ///< whether a new member's blanks are filled in; only files have it
    Note,
    Id,
};

struct MemberColumn {
    QString id;      ///< never changes, since settings and the vocabulary name it
    QString heading; ///< unambiguous, in the user's language
    bool numeric = false;
    ColumnKind kind = ColumnKind::Other;
    std::string subject; ///< the id of its stat, figure or skill

    bool isTotal() const {
        return kind == ColumnKind::Total || kind == ColumnKind::Shown || kind == ColumnKind::Base;
    }
    bool isFigure() const { return isTotal() || kind == ColumnKind::Range; }
};

/// "own/<heading>": one of the officer's own columns, which any member may have.
QString ownColumnId(const QString& heading);
/// Empty for any other id.
QString ownHeadingOf(const QString& columnId);
/// The headings that any of them has.
QStringList ownHeadingsIn(std::span<const Character> characters);

/// What was filled in has this in front, in a cell or in one entry of a list.
inline constexpr QChar assumedMark = u'≈';

bool isAssumed(const GridCell& cell);
QString marked(const QString& text, bool assumed);
QString unmarked(const QString& text);

struct CellProblem {
    QString columnId; ///< empty if it is about the member as a whole
    QString message;
};

/// Cheap to copy, and safe to read from several threads.
class MemberColumns {
public:
    /// By column id.
    using Cells = std::map<QString, GridCell>;

    /// The rules and the stock must outlive it.
    MemberColumns(const RuleSet& rules, const Glossary& words, std::span<const StockItem> stock);

    /// Those that a member has.
    std::vector<MemberColumn> all() const;

    /// The id itself for an unknown one.
    QString heading(const QString& id) const;

    /// One for each id, from one sheet. A blank total and an unknown id give an empty cell.
    std::vector<GridCell> cells(const Character& character, const QStringList& ids) const;

    /// All or nothing. An equal value changes nothing, and an empty cell clears what it can.
    /// The result is settled and passes checkCharacter; keeping names unique is left to the caller.
    tl::expected<void, QString> apply(Character& character, const Cells& cells) const;

    /// Whether pasted cells can be meant for these columns, from left to right. An item's tooltip,
    /// a share code, or figures and classes over names cannot.
    bool fits(const Grid& pasted, const QStringList& ids) const;

    const TableContext& context() const { return *m_context; }

private:
    std::shared_ptr<const TableContext> m_context;
};

} // namespace yunque
