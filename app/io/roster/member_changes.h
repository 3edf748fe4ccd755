// What differs between two states of a member, in a table's terms.
#pragma once

#include "app/io/roster/cells/member_columns.h"
#include "app/io/roster/import_preview.h"

namespace yunque {

class MemberChanges {
    Q_DECLARE_TR_FUNCTIONS(MemberChanges)

public:
    /// Never empty.
    static std::vector<ImportChange> between(const MemberColumns& columns, const Character& before,
                                             const Character& after);
};

} // namespace yunque
