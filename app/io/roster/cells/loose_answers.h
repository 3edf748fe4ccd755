// Cells as players answer a form: "sura mn", "lvl 104", "20000 aprox", "dagas 75 +9".
#pragma once

#include "app/io/roster/cells/member_columns.h"

namespace yunque {

class HeadingIndex;

class LooseAnswers {

public:
    /// The context must outlive it.
    explicit LooseAnswers(const TableContext& context) : m_context(context) {}

    /// Without the words around the number, if they only say "about" or name the column.
    /// "None" of a percent is 0.
    GridCell figure(const HeadingIndex& index, const MemberColumn& column,
                    const GridCell& cell) const;

    struct ClassAnswer {
        QString classId;
        QString rest; ///< its branch or subclass, or words that are not known
    };
    /// Nothing unless the text names a class, or a branch that tells the class.
    std::optional<ClassAnswer> classIn(const QString& text) const;

    /// The type that a weapon's name tells, of those that the member can wield; or else the
    /// typical character's. Empty in a game whose weapons have none.
    std::string weaponTypeFor(const QString& name, const Character& member) const;

    /// What a cell of this column may hold, for a member of that class; empty for free text.
    QStringList choices(const MemberColumn& column, const std::string& classId) const;

private:
    const TableContext& m_context;
};

} // namespace yunque
