// The list under a search field. Case, accents and the order of the words do not matter.
#pragma once

#include "app/models/row_model.h"

#include <cstddef>

namespace yunque {

class ChoiceModel final : public RowModel {
    Q_OBJECT

public:
    explicit ChoiceModel(std::vector<Choice> choices, QObject* parent = nullptr);

    /// Lists first what is called just that, then what has those words in its own text, then what
    /// has them among its keywords; and marks the first.
    void search(const QString& text);

    /// The marked row is the one that Enter picks. There is none at first.
    void mark(int row);
    void markText(const QString& text);
    int markedRow() const { return m_marked; }

    /// Null if there is none.
    const Choice* marked() const;

protected:
    std::vector<Cell> headings() const override { return {{}, {}}; }
    std::vector<Row> rows() override;
    QString subject() const override { return m_search; }

private:
    std::vector<Choice> m_all;
    std::vector<QString> m_folded;
    std::vector<Choice> m_found;
    std::size_t m_unlisted = 0;
    QString m_search;
    int m_marked = -1;
};

} // namespace yunque
