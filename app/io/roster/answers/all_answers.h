// The five answers at once, for a report that has no window to take them from.
#pragma once

#include "app/io/roster/answers/guild_scope.h"
#include "app/io/roster/answers/post.h"
#include "app/text/glossary.h"

namespace yunque {

/// The matrix is of the plan's characters. May throw a Refusal.
std::vector<Post> allAnswers(const GuildScope& scope, const Glossary& words,
                             std::shared_ptr<const Matrix> matrix);

} // namespace yunque
