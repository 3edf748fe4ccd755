// The ideal set: what is asked of it, its pieces beside the worn ones, and the steps towards it.
#pragma once

#include "app/document/designer.h"
#include "app/models/advice/options_model.h"

namespace yunque {

class IdealOptionsModel : public OptionsModel {
    Q_OBJECT

public:
    using OptionsModel::OptionsModel;

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    const View::Ideal& options() const { return selection().view().ideal; }
    bool set(const std::function<void(View::Ideal&)>& edit) const;
    Row valuesRow() const;
    std::vector<Row> pairRows() const;
    std::vector<Row> lockRows() const;
    Cell lock(const QString& text, std::vector<std::string> View::Ideal::* list,
              const std::string& id) const;
};

class IdealPiecesModel : public PlanModel {
    Q_OBJECT

public:
    IdealPiecesModel(Selection& selection, const Designer& designer);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Row pieceSection(const Item& worn, const Item& ideal) const;

    const Designer& m_designer;
};

class NextStepsModel : public PlanModel {
    Q_OBJECT

public:
    NextStepsModel(Selection& selection, const Designer& designer);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    const Designer& m_designer;
};

class SpreadModel : public PlanModel {
    Q_OBJECT

public:
    SpreadModel(Selection& selection, const Designer& designer);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    const Designer& m_designer;
};

} // namespace yunque
