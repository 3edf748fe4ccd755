// The skills that a character just has or has not, each beside the condition on which it counts.
#pragma once

#include "app/models/fields.h"

namespace yunque {

class PassiveRows : Fields {
    Q_DECLARE_TR_FUNCTIONS(PassiveRows)

public:
    using Fields::Fields;

    std::vector<Row> sections() const;

private:
    Row passiveRow(const PassiveInfo& passive) const;
    Cell conditionField(const PassiveInfo& passive) const;
    QString gainText(const PassiveInfo& passive) const;
};

} // namespace yunque
