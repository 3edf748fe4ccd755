// The selected item: its own figures as the tooltip shows them, and each kind of line that it
// takes.
#pragma once

#include "app/models/lines_model.h"

namespace yunque {

class ItemModel : public LinesModel {
    Q_OBJECT

public:
    /// The row in which a rolled bonus is added.
    static constexpr const char* addBonusKey = "add/";

    using LinesModel::LinesModel;

protected:
    std::vector<Row> rows() override;
    QString subject() const override;

private:
    const Item& item() const { return *planner().selection.item(); }
    Item& itemIn(Character& edited) const;
    Lines lines() const;

    std::vector<Row> ownRows() const;
    Row sharedRow(const QString& sets) const;
    Row figureRow(const FigureInfo& figure) const;
    Cell figureNote(const FigureInfo& figure) const;
    bool typeFigureText(const FigureInfo& figure, const QString& typed) const;
    Row builtInSection();

    std::optional<Row> kindSection(const LineKind& kind);
    Row bonusRow(std::size_t index) const;
    Cell gradeField(std::size_t index, const LineOption& option) const;
    Row boostRow(const LineKind& kind) const;
    Row addLineRow(const LineKind& kind);
    std::vector<Choice> lineChoices(const LineKind& kind) const;
};

} // namespace yunque
