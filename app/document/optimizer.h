// The gear search over the edited character's bag, for the advisor's goal. While its page is on
// screen it starts anew at every change, and its results stream in.
#pragma once

#include "app/document/advisor.h"
#include "core/requests/answers.h"

namespace yunque {

class Optimizer : public QObject {
    Q_OBJECT

public:
    Optimizer(const Document& document, const Selection& selection, Advisor& advisor);

    void setActive(bool active);

    const SearchOptions& options() const { return m_options; }
    void setOptions(SearchOptions options);

    /// What the results are of. It wears the set that they are compared with.
    const Character& character() const { return m_character; }
    Goal goal() const { return m_goal; }
    double wornScore() const { return m_wornScore; }
    const SearchResult& result() const { return m_result; }
    const std::optional<Problem>& problem() const { return m_problem; }

    void start();

    /// Keeps the best so far.
    void cancel();
    bool busy() const { return m_job.busy(); }

Q_SIGNALS:
    void optionsChanged();
    void resultChanged();

private:
    void follow();

    const Document& m_document;
    const Selection& m_selection;
    const Advisor& m_advisor;
    bool m_active = false;
    SearchOptions m_options;
    Character m_character;
    Goal m_goal = Goal::Damage;
    double m_wornScore = 0;
    SearchResult m_result;
    std::optional<Problem> m_problem;
    LatestJob m_job;
};

} // namespace yunque
