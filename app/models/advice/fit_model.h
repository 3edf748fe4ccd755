// Reading a rival: the hits seen, the stats in doubt, and the values that fit.
#pragma once

#include "app/document/rival_reading.h"
#include "app/models/plan_model.h"

#include <QTimer>

namespace yunque {

class FitModel : public PlanModel {
    Q_OBJECT

public:
    FitModel(Selection& selection, const RivalReading& reading);

protected:
    std::vector<Cell> headings() const override { return {{}, {}, {}, {}}; }
    std::vector<Row> rows() override;
    QString subject() const override { return {}; }

private:
    Row hitsRow();
    Row sideRow();
    Row unknownRow(std::size_t place);
    Cell rangeField(std::size_t place);
    Cell stepField(std::size_t place);
    std::vector<Row> fitRows();
    QString summary() const;
    Row fitRow(std::size_t rank);
    QString valueText(std::size_t place, Whole value) const;

    const View::ReadRival& asked() const { return selection().view().readRival; }
    std::vector<FitRange> ranges() const { return RivalReading::rangesOf(game(), asked()); }
    bool setRanges(const std::vector<FitRange>& changed) const;

    const Computed<RivalReading::Input, std::vector<Fit>>& m_fits;
    QTimer m_ticks; ///< shows the progress
};

} // namespace yunque
