// Who meets the officer's requirements.
#pragma once

#include "app/io/roster/answers/guild_scope.h"
#include "app/io/roster/answers/guild_words.h"

namespace yunque {

struct RequirementsRequest {
    const RuleSet* rules = nullptr;
    std::vector<Character> members;
    std::vector<Requirement> requirements;

    bool operator==(const RequirementsRequest&) const = default;
};

class RequirementsPost {
    Q_DECLARE_TR_FUNCTIONS(RequirementsPost)

public:
    /// One list for each member.
    using Shortfalls = std::vector<std::vector<UnmetRequirement>>;

    static RequirementsRequest requestFor(const GuildScope& scope);
    /// May throw a Refusal.
    static Shortfalls check(const RequirementsRequest& request);
    static Post of(const GuildScope& scope, const Glossary& glossary,
                   const RequirementsRequest& request, const Shortfalls& shortfalls);

private:
    static Post::Entry entryFor(const GuildWords& words, const Character& member,
                                const std::vector<UnmetRequirement>& shortfalls);
};

} // namespace yunque
