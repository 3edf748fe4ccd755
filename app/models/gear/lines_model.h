// The base of the two bonus editors: an item's lines, and those on a character.
#pragma once

#include "app/models/plan_model.h"

namespace yunque {

class LinesModel : public PlanModel {
    Q_OBJECT

public:
    enum Column { Name, Value, Note, Remove };

    using PlanModel::PlanModel;

protected:
    /// Finds the list that is being edited, in a copy of the character.
    using Lines = std::function<std::vector<Line>&(Character&)>;

    std::vector<Cell> headings() const override;

    /// Its key is `prefix` and the line's place in the list. Its note is the flag on its stat.
    Row lineRow(const QString& prefix, const Lines& lines, std::size_t index,
                const Line& line) const;

    /// Appends the line, and takes the user on to its value.
    bool addLine(const QString& prefix, const Lines& lines, const Line& line);
};

} // namespace yunque
