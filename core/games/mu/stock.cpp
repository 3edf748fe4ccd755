#include "core/games/mu/stock.h"

#include "core/games/game_data.h"
#include "core/model/find.h"

#include <cmath>

namespace yunque::mu {
namespace {

constexpr int topLevel = 15;
constexpr int firstArmorGroup = 7;

double gainAt(int level) {
    const int steeper = level < 10 ? 0 : (level - 9) * (level - 8) / 2;
    return 3 * level + steeper;
}

StatValues excellentGains(const StatValues& base, bool shield, int dropLevel) {
    const auto share = [&](double times, double value) {
        return dropLevel > 0 ? std::floor(times * value / dropLevel) : 0;
    };
    StatValues gains;
    for (const auto& [stat, value] : base) {
        if (stat != "defense") {
            gains[stat] = share(25, stat == "weapon_max" ? valueOr(base, "weapon_min") : value) + 5;
        } else if (!shield) {
            gains[stat] = share(12, value) + std::floor(dropLevel / 5.0) + 4;
        }
    }
    return gains;
}

void addOutfit(std::vector<StockItem>& stock, const JsonNode& node,
               const std::vector<std::string>& slots) {
    for (const JsonNode& piece : node["defense"].members()) {
        const auto group =
            firstArmorGroup + (std::ranges::find(slots, piece.key()) - slots.begin());
        StockItem item = readStockItem(node);
        item.slot = piece.key();
        item.set = node["set"].textOr(node.key());
        item.outfit = node.key();
        addLevels(item, std::to_string(group) + ',' + std::to_string(node["index"].whole()),
                  {{"defense", piece.number()}}, node["drop_level"][piece.key()].whole());
        stock.push_back(std::move(item));
    }
}

/// Wings and pets list what each level adds to their figures, or name a curve that does.
StockItem readGrowing(const JsonNode& node, const JsonNode& curves) {
    StockItem item = readStockItem(node);
    const int top = node["top_level"].exists() ? node["top_level"].whole() : 0;
    for (int level = 0; level <= top; ++level) {
        StatValues stats = node["stats"].numbersByKey();
        for (const JsonNode& gain : node["per_level"].members()) {
            stats[gain.key()] += gain.json().is_string() ? curves[gain.text()].numbers().at(level)
                                                         : std::floor(level * gain.number());
        }
        item.levels.push_back({node.key(), std::move(stats)});
    }
    return item;
}

} // namespace

void addLevels(StockItem& item, const std::string& id, const StatValues& base, int dropLevel) {
    const bool shield = base.contains("defense_rate");
    for (int level = 0; level <= topLevel; ++level) {
        StatValues stats = base;
        for (auto& [stat, value] : stats) {
            value += shield && stat == "defense" ? level : gainAt(level);
        }
        item.levels.push_back({id, std::move(stats)});
    }
    item.withKind["excellent"] = excellentGains(base, shield, dropLevel);
}

std::vector<StockItem> readStock(const JsonNode& root) {
    std::vector<StockItem> stock;
    for (const JsonNode& node : root["outfits"].members()) {
        addOutfit(stock, node, {"helm", "armor", "pants", "gloves", "boots"});
    }
    for (const JsonNode& node : root["items"].members()) {
        if (node["drop_level"].exists()) {
            addLevels(stock.emplace_back(readStockItem(node)), node.key(),
                      node["stats"].numbersByKey(), node["drop_level"].whole());
        } else {
            stock.push_back(readGrowing(node, root["curves"]));
        }
    }
    return stock;
}

} // namespace yunque::mu
