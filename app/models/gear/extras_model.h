// The bonus lines that are not on an item, in named groups that switch on and off: a pet, a mount,
// potions and the like.
#pragma once

#include "app/models/gear/line_fields.h"
#include "app/models/plan_model.h"

namespace yunque {

class ExtrasModel : public PlanModel {
    Q_OBJECT

public:
    using PlanModel::PlanModel;

protected:
    std::vector<Cell> headings() const override { return LineFields::headings(); }
    std::vector<Row> rows() override;

private:
    /// The character's own lines, or its worn set's.
    struct List {
        QString prefix;
        LineFields::Lines lines;
        const std::vector<Line>& shown;
    };

    std::vector<Row> listRows(const List& list);
    std::vector<Row> groupRows(const List& list, const std::string& group);
    Row groupHeading(const List& list, const std::string& group) const;
    Row newGroupRow(const List& list);
    bool isTypedElsewhere(const List& list, const Line& line) const;

    /// The one that has been named and has no line yet.
    QString m_newGroupIn;
    std::string m_newGroup;

    LineFields m_lines{selection(), *this};
};

} // namespace yunque
