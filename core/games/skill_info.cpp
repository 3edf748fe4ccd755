#include "core/games/skill_info.h"

#include "core/model/find.h"

namespace yunque {

bool holds(const Condition& condition, const Situation& situation) {
    return std::ranges::all_of(condition, [&](const auto& part) {
        return contains(part.second, valueOr(situation, part.first));
    });
}

} // namespace yunque
