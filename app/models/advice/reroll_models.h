// Which piece to change, and the odds of the lines that the player is after.
#pragma once

#include "app/document/designer.h"
#include "app/models/advice/options_model.h"
#include "app/models/results/plot.h"

namespace yunque {

/// A piece's row has its slot as its key.
class RerollsModel : public PlanModel {
    Q_OBJECT

public:
    RerollsModel(Selection& selection, const Designer& designer);

    /// The slot that the view has chosen, or else that of the first row. Empty without one.
    std::string chosenSlot() const;

    /// The gain to expect of that piece, by the number of changes.
    QString verdict() const;
    QString caption() const;
    Plot plot() const;

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    /// The most to gain first.
    std::vector<const RerollOdds*> ranked() const;
    const Item& itemOf(const RerollOdds& odds) const;
    const RerollOdds* chosenOdds() const;

    const Designer& m_designer;
};

class WantedLinesModel : public OptionsModel {
    Q_OBJECT

public:
    WantedLinesModel(Selection& selection, const RerollsModel& pieces);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Row addLineRow(const Rolls& rolls);

    const RerollsModel& m_pieces;
};

} // namespace yunque
