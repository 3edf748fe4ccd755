#include "core/games/game_info.h"

#include "core/model/find.h"

#include <algorithm>
#include <cmath>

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

StatInfo GameInfo::statOrPlain(const std::string& statId) const {
    const std::optional<StatIndex> index = findStat(statId);
    return index ? stats[*index] : StatInfo{.id = statId};
}

const ClassInfo& GameInfo::classInfo(const std::string& classId) const {
    if (const ClassInfo* info = findBy(classes, &ClassInfo::id, classId)) {
        return *info;
    }
    throw Refusal(
        {"unknown_class", {{"name", classId}, {"known", listed(classes, &ClassInfo::id)}}});
}

void checkSize(const StatInfo& stat, double value, const std::string& path) {
    if (std::isnan(value) || std::abs(value) > stat.largest()) {
        throw Refusal({"value_too_large", {{"stat", statTerm(stat.id)}, {"limit", stat.largest()}}},
                      path);
    }
}

void checkRanges(const GameInfo& game, const std::function<double(const std::string&)>& valueOf) {
    const auto check = [&](const FigureInfo& figure) {
        if (!figure.upTo.empty() && valueOf(figure.stat) > valueOf(figure.upTo)) {
            throw Refusal({"min_above_max",
                           {{"min", statTerm(figure.stat)},
                            {"min_id", figure.stat},
                            {"low", valueOf(figure.stat)},
                            {"max", statTerm(figure.upTo)},
                            {"max_id", figure.upTo},
                            {"high", valueOf(figure.upTo)}}});
        }
    };
    for (const SlotInfo& slot : game.slots) {
        std::ranges::for_each(slot.figures, check);
    }
    std::ranges::for_each(game.setFigures, check);
}

} // namespace yunque
