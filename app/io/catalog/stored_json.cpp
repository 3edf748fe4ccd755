#include "app/io/catalog/stored_json.h"

#include "app/text/glossary.h"
#include "app/text/strings.h"
#include "core/games/game_data.h"

namespace yunque {
namespace {

/// That of a catalogue with monsters. Any other is still written as format 1.
constexpr int catalogFormat = 2;

Json writeStats(const StatValues& stats) {
    Json object = Json::object();
    for (const auto& [stat, value] : stats) {
        object[stat] = jsonNumber(value);
    }
    return object;
}

Json writeStock(const StockItem& stock) {
    Json object{{"name", stock.name}, {"slot", stock.slot}};
    const auto putUnlessEmpty = [&](const char* key, const auto& value) {
        if (!value.empty()) {
            object[key] = value;
        }
    };
    putUnlessEmpty("type", stock.type);
    putUnlessEmpty("set", stock.set);
    putUnlessEmpty("outfit", stock.outfit);
    putUnlessEmpty("classes", stock.classes);
    putUnlessEmpty("fits", stock.fits);
    putUnlessEmpty("blocks", stock.blocks);
    if (stock.requiredLevel > 0) {
        object["level"] = stock.requiredLevel;
    }
    for (const auto& [kind, gains] : stock.withKind) {
        object["with_kind"][kind] = writeStats(gains);
    }
    object["levels"] = writeEach(stock.levels, [](const StockItem::Level& level) {
        return Json{{"id", level.id}, {"stats", writeStats(level.stats)}};
    });
    return object;
}

StockItem readStock(const JsonNode& node) {
    StockItem stock = readStockItem(node);
    stock.name = node["name"].text();
    stock.slot = node["slot"].text();
    stock.set = node["set"].textOr();
    stock.outfit = node["outfit"].textOr();
    for (const JsonNode& kind : node["with_kind"].members()) {
        stock.withKind[kind.key()] = kind.numbersByKey();
    }
    stock.levels = readEach(node["levels"].elements(), [](const JsonNode& level) {
        return StockItem::Level{level["id"].text(), level["stats"].numbersByKey()};
    });
    return stock;
}

Json writeMonster(const Character& monster) {
    return {{"name", monster.name},
            {"level", monster.level},
            {"monster", monster.monster},
            {"stats", writeStats(monster.stats)}};
}

Character readMonster(const JsonNode& node) {
    Character monster{.name = node["name"].text(),
                      .classId = monsterClass,
                      .level = node["level"].whole(),
                      .rival = true,
                      .stats = node["stats"].numbersByKey()};
    for (const JsonNode& trait : node["monster"].members()) {
        monster.monster[trait.key()] = trait.text();
    }
    return monster;
}

tl::expected<Catalog, QString> readCatalog(const JsonNode& root) {
    const int format = root["format"].whole();
    if (format > catalogFormat) {
        return tl::unexpected(
            CatalogFile::tr("It has format %1, and this version reads up to %2. Update Yunque.")
                .arg(format)
                .arg(catalogFormat));
    }
    if (format < 1) {
        throw Refusal({"format_unknown", {{"found", static_cast<double>(format)}}});
    }

    Catalog catalog{
        .name = qs(root["name"].text()),
        .game = root["game"].text(),
        .items = readEach(root["items"].elements(), readStock),
        .skipped = root["skipped"].whole(),
        .monsters = readEach(root["monsters"].elements(), readMonster),
    };
    for (const JsonNode& bonus : root["unknown"].members()) {
        catalog.unknown[bonus.key()] = bonus.whole();
    }
    for (const std::string& warning : root["warnings"].texts()) {
        catalog.warnings << qs(warning);
    }
    for (const StockItem& stock : catalog.items) {
        if (stock.levels.empty()) {
            return tl::unexpected(CatalogFile::tr("“%1” has no levels.").arg(qs(stock.name)));
        }
    }
    return catalog;
}

} // namespace

tl::expected<Catalog, QString> readStoredCatalog(const QByteArray& bytes) {
    const Result<Json> json = attempt([&] { return parseJson(bytes.toStdString()); });
    if (!json) {
        return tl::unexpected(CatalogFile::tr("It is damaged or cut off. Import its items again."));
    }
    try {
        return readCatalog(JsonNode(*json));
    } catch (const Refusal& refusal) {
        return tl::unexpected(Glossary().text(refusal.problem()));
    }
}

QByteArray writeStoredCatalog(const Catalog& catalog) {
    Json object{{"format", catalog.monsters.empty() ? 1 : catalogFormat},
                {"game", catalog.game},
                {"name", catalog.name.toStdString()}};
    object["unknown"] = catalog.unknown;
    object["skipped"] = catalog.skipped;
    object["warnings"] =
        writeEach(catalog.warnings, [](const QString& warning) { return warning.toStdString(); });
    object["items"] = writeEach(catalog.items, writeStock);
    putUnlessEmpty(object, "monsters", writeEach(catalog.monsters, writeMonster));
    return QByteArray::fromStdString(object.dump() + '\n');
}

} // namespace yunque
