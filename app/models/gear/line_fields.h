// The rows of the two bonus editors: an item's lines, and those on a character.
#pragma once

#include "app/models/fields.h"
#include "app/models/row_model.h"

namespace yunque {

class LineFields : protected Fields {
    Q_DECLARE_TR_FUNCTIONS(LineFields)

public:
    enum Column { Name, Value, Note, Remove };

    /// Finds the list that is being edited, in a copy of the character.
    using Lines = std::function<std::vector<Line>&(Character&)>;

    /// The rows are for `model`.
    LineFields(Selection& selection, RowModel& model) : Fields(selection), m_model(model) {}

    static std::vector<Cell> headings();

    /// Its key is `prefix` and the line's place in the list. Its note is the flag on its stat.
    Row lineRow(const QString& prefix, const Lines& lines, std::size_t index,
                const Line& line) const;

    /// Appends the line, and takes the user on to its value.
    bool addLine(const QString& prefix, const Lines& lines, const Line& line) const;

protected:
    void suggestValue(const QString& key) const { Q_EMIT m_model.editSuggested(key, Value); }

private:
    RowModel& m_model;
};

} // namespace yunque
