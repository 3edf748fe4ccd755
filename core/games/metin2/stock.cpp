#include "core/games/metin2/stock.h"

#include "core/games/game_data.h"
#include "core/model/find.h"

namespace yunque::metin2 {
namespace {

/// A stat is one number, a number for each level, or the name of a curve that has those.
std::vector<double> valuesOf(const JsonNode& stat, const JsonNode& curves) {
    if (stat.json().is_number()) {
        return {stat.number()};
    }
    return stat.json().is_string() ? curves[stat.text()].numbers() : stat.numbers();
}

/// The game numbers a family's levels one after another, from its key.
StockItem readFamily(const JsonNode& node, const JsonNode& curves) {
    std::map<std::string, std::vector<double>> stats;
    std::size_t levels = 1;
    for (const JsonNode& stat : node["stats"].members()) {
        stats[stat.key()] = valuesOf(stat, curves);
        levels = std::max(levels, stats[stat.key()].size());
    }

    StockItem item = readStockItem(node);
    item.levels.resize(levels);
    for (std::size_t level = 0; level < levels; ++level) {
        item.levels[level].id = std::to_string(std::stoul(node.key()) + level);
        for (const auto& [stat, values] : stats) {
            // An upgrade of 0 is known to be 0, whereas a bonus of 0 is no bonus yet.
            const double value = values.at(values.size() == 1 ? 0 : level);
            if (value != 0 || stat.ends_with("_upgrade")) {
                item.levels[level].stats[stat] = value;
            }
        }
    }
    return item;
}

} // namespace

std::vector<StockItem> readStock(const JsonNode& root) {
    const JsonNode curves = root["curves"];
    return readEach(root["items"].members(),
                    [&](const JsonNode& node) { return readFamily(node, curves); });
}

std::vector<StockRange> rangesOf(const std::vector<StockItem>& stock) {
    std::vector<StockRange> ranges;
    for (const StockItem& item : stock) {
        if (item.slot != "weapon") {
            continue;
        }
        for (const StockItem::Level& level : item.levels) {
            ranges.push_back({item.type, valueOr(level.stats, "weapon_min"),
                              valueOr(level.stats, "weapon_max"),
                              valueOr(level.stats, "weapon_upgrade")});
        }
    }
    return ranges;
}

} // namespace yunque::metin2
