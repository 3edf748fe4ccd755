// Who improved.
#pragma once

#include "app/io/roster/answers/guild_scope.h"
#include "app/io/roster/answers/guild_words.h"
#include "app/io/roster/answers/progress.h"

namespace yunque {

class ProgressPost {
    Q_DECLARE_TR_FUNCTIONS(ProgressPost)

public:
    /// Nothing for an empty history.
    static std::optional<ProgressRequest> requestFor(const GuildScope& scope,
                                                     std::shared_ptr<const Ranking> ranking);
    static Post withoutHistory(const GuildScope& scope);
    static Post of(const GuildScope& scope, const Glossary& glossary,
                   const ProgressRequest& request, const std::vector<MemberProgress>& members);

    /// The one whose line is drawn: `chosen`, or else who rose most. Null if there is nobody.
    static std::shared_ptr<const RankedMember> followed(const std::vector<MemberProgress>& members,
                                                        const CharacterId& chosen);
    static Post::Trend trend(const GuildWords& words, const RankedMember& member,
                             const std::vector<TrendPoint>& points);

private:
    static Post::Entry entryFor(const GuildScope& scope, const GuildWords& words,
                                const MemberProgress& member);
    static QString changesIn(const GuildScope& scope, const GuildWords& words,
                             const Character& before, const Character& now);
};

} // namespace yunque
