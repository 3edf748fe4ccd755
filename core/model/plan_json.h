// A plan to and from the text of a .yunque file. See docs/plan-format.md.
#pragma once

#include "core/model/message.h"
#include "core/model/plan.h"

#include <optional>
#include <string>
#include <string_view>

namespace yunque {

inline constexpr int planFormat = 2;

/// Checks the form only; openPlan also checks what it says against the game.
Result<Plan> readPlan(std::string_view text);

std::string writePlan(const Plan& plan);

std::string writeItemJson(const Item& item);

/// "all", "min", "mid" or "max".
std::string idOf(Roll roll);
std::optional<Roll> rollFromId(std::string_view id);

} // namespace yunque
