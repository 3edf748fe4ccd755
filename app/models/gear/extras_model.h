// The bonus lines that are not on an item: pets, mounts, potions and the like.
#pragma once

#include "app/models/gear/lines_model.h"

namespace yunque {

class ExtrasModel : public LinesModel {
    Q_OBJECT

public:
    using LinesModel::LinesModel;

protected:
    std::vector<Row> rows() override;

private:
    std::vector<Row> listRows(const QString& prefix, const Lines& lines,
                              const std::vector<Line>& shown);
};

} // namespace yunque
