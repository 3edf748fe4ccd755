// The base of the models that follow the selection, and whose edits go to the edited character.
#pragma once

#include "app/models/fields.h"
#include "app/models/row_model.h"

namespace yunque {

class PlanModel : public RowModel, protected Fields {
    Q_OBJECT

public:
    explicit PlanModel(Selection& selection) : Fields(selection) {
        connect(&selection, &Selection::changed, this, &RowModel::refresh);
    }

    int beginTyping() override { return document().beginTyping(); }
    void endTyping(int run, bool keep) override { document().endTyping(run, keep); }

protected:
    QString subject() const override { return selection().subject(); }
};

} // namespace yunque
