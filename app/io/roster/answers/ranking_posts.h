// Who is strongest, and what each should fix first.
#pragma once

#include "app/io/roster/answers/guild_scope.h"
#include "app/io/roster/answers/guild_words.h"

namespace yunque {

class RankingPosts {
    Q_DECLARE_TR_FUNCTIONS(RankingPosts)

public:
    /// All three must outlive it.
    RankingPosts(const GuildScope& scope, const Glossary& words, const Ranking& ranking)
        : m_scope(scope), m_words(scope.game(), words), m_ranking(ranking) {}

    Post ranking() const;
    /// For a ranking that was made with fixes.
    Post fixes() const;

private:
    std::vector<const RankedMember*> rated() const;
    /// Lists those without a rating after `entries`.
    Post finished(Post post, std::vector<Post::Entry> entries) const;
    std::vector<Post::Column> rankingColumns() const;
    Post::Entry rankingEntry(const RankedMember& member, std::size_t place,
                             const Rating& best) const;
    Post::Entry fixEntry(const RankedMember& member, double largestGain) const;
    QString lineText(const RankedMember& member, const Weight& line) const;

    const GuildScope& m_scope;
    GuildWords m_words;
    const Ranking& m_ranking;
};

} // namespace yunque
