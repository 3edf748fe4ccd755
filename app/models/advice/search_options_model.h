// What the Best set tab searches for: how many sets, minimums, locked slots and other rivals.
#pragma once

#include "app/models/advice/options_model.h"

namespace yunque {

class SearchOptionsModel : public OptionsModel {
    Q_OBJECT

public:
    using OptionsModel::OptionsModel;

protected:
    std::vector<Cell> headings() const override { return {{}, {}, {}}; }
    std::vector<Row> rows() override;

private:
    const View::Search& options() const { return selection().view().search; }
    bool set(const std::function<void(View::Search&)>& edit) const;

    Cell tick(const QString& text, std::vector<std::string> View::Search::* list,
              const std::string& id) const;
    Row topRow() const;

    std::vector<Row> lockRows() const;
    std::vector<Row> rivalRows() const;
};

} // namespace yunque
