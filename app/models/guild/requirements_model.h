// The officer's minimums, to add, change and remove.
#pragma once

#include "app/document/guild.h"
#include "app/models/row_model.h"

namespace yunque {

/// A requirement's row has its place as its key.
class RequirementsModel : public RowModel {
    Q_OBJECT

public:
    enum Column { Figure, Class, Least, Remove };

    RequirementsModel(Selection& selection, const Guild& guild);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Row requirementRow(std::size_t place);
    std::vector<Choice> classChoices(std::size_t place);
    /// The level, and then the stats that most members gave.
    std::vector<Choice> figureChoices();
    bool add(const std::string& stat, std::vector<double> given);
    bool change(const std::function<void(std::vector<Requirement>&)>& edit);

    Document& m_document;
    const Guild& m_guild;
};

} // namespace yunque
