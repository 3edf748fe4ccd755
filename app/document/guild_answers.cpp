#include "app/document/guild_answers.h"

#include "app/document/pacer.h"
#include "app/io/roster/answers/progress_post.h"
#include "app/io/roster/answers/ranking_posts.h"
#include "app/io/roster/answers/war_post.h"

namespace yunque {

namespace {

Ranking rankingOf(const RankRequest& request, const Running<Ranking>& running) {
    Pacer pacer;
    const auto progress = [&](const Ranking& soFar) {
        running.progress =
            static_cast<double>(soFar.members.size()) / static_cast<double>(request.members.size());
        // Fixes take long enough to be worth showing as they come, unless that would shorten the
        // list.
        if (request.withFixes &&
            (running.earlier == nullptr ||
             running.earlier->members.size() < soFar.members.size()) &&
            pacer.isDue()) {
            running.report(soFar);
        }
    };
    return rank(request, {running.earlier, running.cancelled, progress});
}

RequirementsPost::Shortfalls unmetOf(const RequirementsRequest& request,
                                     const Running<RequirementsPost::Shortfalls>& /*running*/) {
    return RequirementsPost::check(request);
}

std::vector<MemberProgress> changesOf(const ProgressRequest& request,
                                      const Running<std::vector<MemberProgress>>& running) {
    return progressOf(request, running.cancelled);
}

War warOf(const WarRequest& request, const Running<War>& running) {
    const auto progress = [&](const War& soFar, double share) {
        running.progress = share;
        running.report(soFar);
    };
    return planWar(request, {running.earlier, running.cancelled, progress});
}

} // namespace

GuildAnswers::GuildAnswers(const Selection& selection, Workers& workers, Computation& matrixWork,
                           std::function<std::shared_ptr<const Matrix>()> matrix)
    : m_selection(selection), m_matrixWork(matrixWork),
      m_ranking(
          workers, Priority::Detail, [this] { return scope().rankRequest(false); }, rankingOf),
      m_fixes(
          workers, Priority::Detail, [this] { return scope().rankRequest(true); }, rankingOf),
      m_shortfalls(
          workers, Priority::Detail, [this] { return RequirementsPost::requestFor(scope()); },
          unmetOf),
      m_progress(
          workers, Priority::Detail,
          [this] { return ProgressPost::requestFor(scope(), m_ranking.shared()); }, changesOf),
      m_trend(
          workers, Priority::Detail, [this] { return trendRequest(); },
          [](const TrendRequest& request, const Running<std::vector<TrendPoint>>& running) {
              return trendOf(request.progress.ranking->yardstick, request.progress.history,
                             *request.member, running.cancelled);
          }),
      m_war(
          workers, Priority::Detail,
          [this, matrix = std::move(matrix)] {
              const std::shared_ptr<const Matrix> made = matrix();
              return made ? std::optional(scope().warRequest(made)) : std::nullopt;
          },
          warOf) {
    QObject::connect(&m_ranking, &Computation::stateChanged, &m_progress, &Computation::update);
    QObject::connect(&m_progress, &Computation::stateChanged, &m_trend, &Computation::update);
    QObject::connect(&matrixWork, &Computation::stateChanged, &m_war, &Computation::update);
}

std::vector<Computation*> GuildAnswers::workFor(Question question) {
    switch (question) {
    case Question::Ranking:
        return {&m_ranking};
    case Question::Fixes:
        return {&m_fixes};
    case Question::Requirements:
        return {&m_shortfalls};
    case Question::Progress:
        return {&m_ranking, &m_progress, &m_trend};
    default:
        return {&m_matrixWork, &m_war};
    }
}

bool GuildAnswers::isReady(Question question) {
    if (question == Question::Progress && !scope().since()) {
        return true;
    }
    return (question != Question::Pairs || m_war.fresh()) &&
           std::ranges::none_of(workFor(question), [](const Computation* work) {
               return work->busy() || work->stale();
           });
}

Post GuildAnswers::post(Question question) const {
    const GuildScope asked = scope();
    const Glossary& words = m_selection.words();
    switch (question) {
    case Question::Ranking:
        return m_ranking.value() == nullptr
                   ? pending(m_ranking.problem())
                   : RankingPosts(asked, words, *m_ranking.value()).ranking();
    case Question::Fixes:
        return m_fixes.value() == nullptr ? pending(m_fixes.problem())
                                          : RankingPosts(asked, words, *m_fixes.value()).fixes();
    case Question::Requirements:
        return m_shortfalls.value() == nullptr
                   ? pending(m_shortfalls.problem())
                   : RequirementsPost::of(asked, words, *m_shortfalls.input(),
                                          *m_shortfalls.value());
    case Question::Progress:
        return progressPost();
    default:
        return m_war.value() == nullptr ? pending(m_war.problem())
                                        : WarPost::of(asked, words, *m_war.value());
    }
}

CharacterId GuildAnswers::followed() const {
    const std::optional<TrendRequest> request = trendRequest();
    return request ? request->member->character.id : CharacterId();
}

std::optional<GuildAnswers::TrendRequest> GuildAnswers::trendRequest() const {
    const std::vector<MemberProgress>* members = m_progress.freshValue();
    if (members == nullptr || members->empty()) {
        return std::nullopt;
    }
    return TrendRequest{*m_progress.input(),
                        ProgressPost::followed(*members, m_selection.view().guild.followed)};
}

Post GuildAnswers::progressPost() const {
    const GuildScope asked = scope();
    if (!asked.since()) {
        return ProgressPost::withoutHistory(asked);
    }
    if (m_progress.value() == nullptr) {
        return pending(m_ranking.problem());
    }
    Post post =
        ProgressPost::of(asked, m_selection.words(), *m_progress.input(), *m_progress.value());
    if (m_trend.value() != nullptr) {
        post.trend = ProgressPost::trend({asked.game(), m_selection.words()},
                                         *m_trend.input()->member, *m_trend.value());
    }
    return post;
}

Post GuildAnswers::pending(const Problem* problem) const {
    return {.title = problem == nullptr ? tr("Computing…") : tr("There is no answer"),
            .lack = problem == nullptr ? tr("The answer follows as soon as it is computed.")
                                       : m_selection.words().text(*problem)};
}

} // namespace yunque
