// Who takes whom.
#pragma once

#include "app/io/roster/answers/guild_scope.h"
#include "app/io/roster/answers/guild_words.h"

namespace yunque {

class WarPost {
    Q_DECLARE_TR_FUNCTIONS(WarPost)

public:
    static constexpr int rivalColumn = 2;
    static constexpr int edgeColumn = 4;

    /// The pairs are the entries of its first part, in their order.
    static Post of(const GuildScope& scope, const Glossary& glossary, const War& war);

private:
    static Post::Entry entryFor(const GuildWords& words, const WarRequest& request,
                                const WarPair& pair, bool withDraws);
    static std::vector<Post::Part> benches(const GuildScope& scope, const GuildWords& words,
                                           const War& war);
    static QString noteOn(const War& war);
};

} // namespace yunque
