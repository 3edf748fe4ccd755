#include "core/games/game_info.h"

namespace yunque {

std::optional<StatIndex> GameInfo::findStat(std::string_view statId) const {
    const auto found = statIndices.find(statId);
    return found == statIndices.end() ? std::nullopt : std::optional(found->second);
}

StatIndex GameInfo::indexOf(std::string_view statId) const {
    if (const std::optional<StatIndex> index = findStat(statId)) {
        return *index;
    }
    throw Refusal({"unknown_stat", {{"name", std::string(statId)}}});
}

void checkRanges(const GameInfo& game, const std::function<double(const std::string&)>& valueOf) {
    for (const SlotInfo& slot : game.slots) {
        for (const FigureInfo& figure : slot.figures) {
            if (!figure.upTo.empty() && valueOf(figure.stat) > valueOf(figure.upTo)) {
                throw Refusal({"min_above_max",
                               {{"min", statTerm(figure.stat)},
                                {"min_id", figure.stat},
                                {"low", valueOf(figure.stat)},
                                {"max", statTerm(figure.upTo)},
                                {"max_id", figure.upTo},
                                {"high", valueOf(figure.upTo)}}});
            }
        }
    }
}

} // namespace yunque
