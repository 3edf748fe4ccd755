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

private:
    void refresh();
    QString remarksLine(const Results::Remarks& found);
    QString blanksLine(const Matchup& matchup, const Results::Blanks& blanks);
    QString link(const QString& text, std::function<void()> follow);
    void fillWithZeros(const CharacterId& id, const std::vector<StatIndex>& stats) const;

    const Selection& m_selection;
    const Results& m_results;
    std::vector<std::function<void()>> m_links; ///< a link's target is its place here
};

} // namespace yunque
