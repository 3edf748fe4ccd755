#include "app/io/roster/answers/all_answers.h"

#include "app/io/roster/answers/progress_post.h"
#include "app/io/roster/answers/ranking_posts.h"
#include "app/io/roster/answers/requirements_post.h"
#include "app/io/roster/answers/war_post.h"

namespace yunque {

std::vector<Post> allAnswers(const GuildScope& scope, const Glossary& words,
                             std::shared_ptr<const Matrix> matrix) {
    const auto ranking = std::make_shared<const Ranking>(rank(scope.rankRequest(true)));
    const RankingPosts ranked(scope, words, *ranking);
    const RequirementsRequest requirements = RequirementsPost::requestFor(scope);
    std::vector<Post> posts{
        ranked.ranking(), ranked.fixes(),
        RequirementsPost::of(scope, words, requirements, RequirementsPost::check(requirements))};

    if (const std::optional<ProgressRequest> request = ProgressPost::requestFor(scope, ranking)) {
        const std::vector<MemberProgress> members = progressOf(*request);
        const std::shared_ptr<const RankedMember> followed = ProgressPost::followed(members, {});
        posts.push_back(ProgressPost::of(scope, words, *request, members));
        posts.back().trend =
            ProgressPost::trend({scope.game(), words}, *followed,
                                trendOf(ranking->yardstick, request->history, *followed));
    }
    posts.push_back(WarPost::of(scope, words, planWar(scope.warRequest(std::move(matrix)))));
    return posts;
}

} // namespace yunque
