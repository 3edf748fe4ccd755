// The pages of the manual, with the sections of the one that is open.
#pragma once

#include "app/models/row_model.h"

#include <QUrl>

namespace yunque {

class ManualModel : public RowModel {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        QUrl url; ///< a section's has a fragment
        bool open = false;
    };

    void show(std::vector<Entry> entries);

Q_SIGNALS:
    void chosen(const QUrl& url);

protected:
    std::vector<Cell> headings() const override { return {{}}; }
    std::vector<Row> rows() override;

private:
    std::vector<Entry> m_entries;
};

} // namespace yunque
