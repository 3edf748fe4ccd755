// The officer's five questions, computed as the plan changes.
#pragma once

#include "app/document/computed.h"
#include "app/document/selection.h"
#include "app/io/roster/answers/progress.h"
#include "app/io/roster/answers/requirements_post.h"

#include <array>

namespace yunque {

class GuildAnswers {
    Q_DECLARE_TR_FUNCTIONS(GuildAnswers)

public:
    enum class Question { Ranking, Fixes, Requirements, Progress, Pairs };
    static constexpr std::array questions{Question::Ranking, Question::Fixes,
                                          Question::Requirements, Question::Progress,
                                          Question::Pairs};

    /// `matrix` gives everyone against everyone once `matrixWork` has it, and else null.
    GuildAnswers(const Selection& selection, Workers& workers, Computation& matrixWork,
                 std::function<std::shared_ptr<const Matrix>()> matrix);

    /// It holds until the plan or the view changes.
    GuildScope scope() const { return {m_selection.document().plan(), m_selection.view()}; }

    /// All that must run for its answer.
    std::vector<Computation*> workFor(Question question);
    /// Whether `post` is whole and up to date. Its work must be wanted.
    bool isReady(Question question);
    /// From the last results, which may be stale.
    Post post(Question question) const;

    /// Null before the first.
    const War* war() const { return m_war.value(); }
    /// The member whose progress is drawn; empty if none is.
    CharacterId followed() const;

private:
    struct TrendRequest {
        ProgressRequest progress;
        std::shared_ptr<const RankedMember> member;

        bool operator==(const TrendRequest&) const = default;
    };

    std::optional<TrendRequest> trendRequest() const;
    Post progressPost() const;
    Post pending(const Problem* problem) const;

    const Selection& m_selection;
    Computation& m_matrixWork;
    Computed<RankRequest, Ranking> m_ranking;
    Computed<RankRequest, Ranking> m_fixes;
    Computed<RequirementsRequest, RequirementsPost::Shortfalls> m_shortfalls;
    Computed<ProgressRequest, std::vector<MemberProgress>> m_progress;
    Computed<TrendRequest, std::vector<TrendPoint>> m_trend;
    Computed<WarRequest, War> m_war;
};

} // namespace yunque
