// What only the rows of a table together can tell: who answered twice, and which team they are.
#pragma once

#include "app/io/roster/member_list.h"
#include "app/io/roster/member_row.h"

namespace yunque {

class RowGroups {
    Q_DECLARE_TR_FUNCTIONS(RowGroups)

public:
    /// One row for each member. The later answer counts, by its time or else its place, and an
    /// earlier one fills its blanks.
    static std::vector<MemberRow> latestAnswers(std::vector<MemberRow> rows);

    /// The team of most of those whom the plan knows. If it knows few and `suggests` is set, the
    /// officer's own; or for a bare list, the rivals'.
    static QString likelyTeam(std::span<const MemberRow> rows, const MemberList& members,
                              bool isBare, bool suggests);

    static QString ours() { return tr("Ours"); }
    static QString theirs() { return tr("Theirs"); }
};

} // namespace yunque
