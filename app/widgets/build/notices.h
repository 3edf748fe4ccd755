// What the result rests on and the user may not know: blanks, assumptions, and what the game
// forbids.
#pragma once

#include "app/document/results.h"

#include <QLabel>

namespace yunque {

class Notices : public QLabel {
    Q_OBJECT

public:
    Notices(const Selection& selection, const Results& results);

Q_SIGNALS:
    void fillRequested(yunque::Side side, yunque::StatIndex stat);
    void zerosRequested(yunque::Side side, const std::vector<yunque::StatIndex>& stats);

private:
    void refresh();
    QString blanksLine(const Results::Figures& figures, const Results::Blanks& blanks) const;
    void follow(const QString& link);

    const Selection& m_selection;
    const Results& m_results;
};

} // namespace yunque
