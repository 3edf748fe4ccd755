// The selected item: its own figures as the tooltip shows them, and each kind of line that it
// takes.
#pragma once

#include "app/models/gear/lines_model.h"

namespace yunque {

class ItemModel : public LinesModel {
    Q_OBJECT

public:
    /// The row in which a rolled bonus is added.
    static constexpr const char* addBonusKey = "add/";

    /// The row of a stock item's upgrade level.
    static constexpr const char* upgradeKey = "upgrade";

    ItemModel(Planner& planner, QObject* parent);

protected:
    std::vector<Row> rows() override;
    QString subject() const override;

private:
    static constexpr const char* linePrefix = "line/";

    const Item& item() const { return *planner().selection.item(); }
    Item& itemIn(Character& edited) const;
    Lines lines() const;

    /// For an edit of the upgrade or the options, which a stock item's figures and name follow.
    void editStock(Character& edited, const std::function<void(Item&)>& edit) const;

    Cell worthHeading() const;

    /// `note` with what the line, or the built-in bonus, is worth to the goal.
    Cell withWorth(Cell note, std::optional<std::size_t> line, const std::string& stat) const;

    std::vector<Row> ownRows() const;
    Row sharedRow(const QString& sets) const;
    Row upgradeRow() const;
    Row setRow() const;
    std::optional<Row> restOfSetRow() const;
    Row figureRow(const FigureInfo& figure) const;
    Cell figureNote(const FigureInfo& figure) const;

    Row builtInSection();

    std::optional<Row> kindSection(const LineKind& kind);
    Row bonusRow(std::size_t index) const;

    Row boostRow(const LineKind& kind) const;
    Row addLineRow(const LineKind& kind);

    std::vector<Row> tickRows(const LineKind& kind) const;
    Row optionRow(const LineKind& kind, const HeldOption& held) const;
    Cell gradeField(const LineKind& kind, const HeldOption& held) const;
    Cell optionNote(const LineKind& kind, const HeldOption& held) const;
    Row addOptionRow(const LineKind& kind);
    std::vector<Choice> optionChoices(const LineKind& kind) const;
    std::vector<Line> linesIn(const HeldOption& held) const;
};

} // namespace yunque
