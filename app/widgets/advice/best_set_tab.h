// The best sets in the edited character's bag, beside the one that it wears.
#pragma once

#include "app/document/optimizer.h"

#include <QWidget>

namespace yunque {

class StatusCard;

class BestSetTab : public QWidget {
    Q_OBJECT

public:
    BestSetTab(Selection& selection, Advisor& advisor, Optimizer& optimizer);

private:
    QWidget* makeResults(Advisor& advisor);
    void follow();
    QString status(const SearchResult& result) const;
    QString detail(const SearchResult& result) const;

    /// Of the present search; null if it has none.
    const Problem* problem() const;

    Selection& m_selection;
    Optimizer& m_optimizer;
    StatusCard* m_status;
};

} // namespace yunque
