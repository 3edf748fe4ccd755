#include "app/io/catalog/catalog_file.h"

#include "app/io/catalog/metin2_proto.h"
#include "app/io/catalog/mu_text.h"
#include "app/io/catalog/mu_xml.h"
#include "app/io/decode.h"
#include "app/io/files.h"
#include "app/io/spreadsheet/grid.h"
#include "app/text/glossary.h"
#include "app/text/language.h"
#include "core/model/find.h"
#include "core/model/json.h"
#include "core/model/plan_json.h"
#include "core/sheets/stock_items.h"

#include <QDir>

#include "app/io/catalog/metin2_monsters.h"
#include <iterator>
#include <set>

namespace yunque {
namespace {

/// Gives the file's text to `read`, and puts the file's name before the cause of a failure.
template <class Read>
tl::expected<std::invoke_result_t<Read, DecodedText>, QString>
withText(const QString& path, const QString& encoding, const Read& read) {
    const auto failure = [&](const QString& cause) {
        return tl::unexpected(
            CatalogFile::tr("Cannot import %1. %2").arg(Files::shown(path), cause));
    };

    const auto bytes = Files::read(path);
    if (!bytes) {
        return failure(bytes.error());
    }
    DecodedText file = decode(*bytes, encoding);
    file.text.replace("\r\n", "\n").replace('\r', '\n').replace(QChar::Nbsp, ' ');
    if (QStringView(file.text).trimmed().isEmpty()) {
        return failure(CatalogFile::tr("It is empty."));
    }
    if (QStringView(file.text).left(200).count(QChar::Null) > 1) {
        return failure(CatalogFile::tr("It is not text in %1. If it is text in another encoding, "
                                       "such as UTF-16LE, choose that one.")
                           .arg(file.encoding));
    }
    try {
        return read(file);
    } catch (const importing::BadFile& bad) {
        return failure(bad.cause());
    }
}

/// A spreadsheet may have saved the file with commas or semicolons.
QString tabbed(const QString& text) {
    const auto sheets =
        text.contains('\t') ? tl::unexpected(QString()) : GridFile::readSheets(text.toUtf8());
    if (!sheets) {
        return text;
    }
    QString table;
    for (const std::vector<GridCell>& row : sheets->front().grid) {
        for (const GridCell& cell : row) {
            table += cell.text + '\t';
        }
        table += '\n';
    }
    return table;
}

void requireGame(const GameInfo& game, const char* folder, const QString& title) {
    if (game.folder != folder) {
        throw importing::BadFile(CatalogFile::tr("It holds items of %1, and the game chosen is %2.")
                                     .arg(title, Glossary(game).name("game", game.id)));
    }
}

Catalog readAnyKind(const GameInfo& game, const QString& text, const importing::ItemNames& names) {
    const bool xml = importing::isItemListXml(text);
    if (xml || importing::isItemText(text)) {
        requireGame(game, "mu", "MU Online");
        Catalog catalog =
            xml ? importing::readItemListXml(game, text) : importing::readItemText(game, text);
        if (!names.empty()) {
            catalog.warnings << CatalogFile::tr(
                "The file of names was not used: this file names its own items.");
        }
        return catalog;
    }
    const QString table = tabbed(text);
    if (importing::isMobProto(table)) {
        requireGame(game, "metin2", "Metin2");
        return importing::readMobProto(game, table, names);
    }
    if (importing::isItemProto(table)) {
        requireGame(game, "metin2", "Metin2");
        return importing::readItemProto(table, names);
    }
    throw importing::BadFile(
        importing::isItemNames(table)
            ? CatalogFile::tr("It holds only names. Import item_proto.txt, with this file as its "
                              "names.")
            : CatalogFile::tr("From line 1 on, it is neither Metin2's item_proto.txt, with tabs "
                              "between its columns, nor MU Online's Item.txt or ItemList.xml."));
}

/// Every server's file has the same name, so the folder tells them apart.
QString nameFor(const QString& path) {
    const QFileInfo file(path);
    return path == Files::standardInput ? Files::shown(path)
                                        : file.absoluteDir().dirName() + '/' + file.fileName();
}

} // namespace

std::vector<StockItem> stockWith(const GameInfo& game, std::span<const Catalog> catalogs) {
    std::vector<StockItem> stock;
    for (const Catalog& catalog : catalogs) {
        append(stock, catalog.items);
    }
    std::set<std::string> numbers;
    for (const StockItem& item : stock) {
        numbers.insert(item.id());
    }
    std::ranges::copy_if(game.stock, std::back_inserter(stock),
                         [&](const StockItem& item) { return !numbers.contains(item.id()); });
    return stock;
}

tl::expected<Catalog, QString> CatalogFile::read(const GameInfo& game, const QString& path,
                                                 const QString& namesPath,
                                                 const QString& encoding) {
    QString namesEncoding;
    QStringList namesWarnings;
    const auto readNames = [&](const DecodedText& file) {
        namesEncoding = file.encoding;
        return importing::readItemNames(tabbed(file.text), &namesWarnings);
    };
    const auto names =
        namesPath.isEmpty() ? importing::ItemNames() : withText(namesPath, encoding, readNames);
    if (!names) {
        return tl::unexpected(names.error());
    }
    return withText(path, encoding, [&](const DecodedText& file) {
        Catalog catalog = readAnyKind(game, file.text, *names);
        catalog.warnings << namesWarnings;
        catalog.encoding = namesEncoding.isEmpty() ? file.encoding : namesEncoding;
        if (catalog.items.empty() && catalog.monsters.empty()) {
            throw importing::BadFile(
                tr("None of its rows is gear that the planner has a slot for."));
        }
        catalog.name = nameFor(path);
        catalog.game = game.folder;
        return catalog;
    });
}

QString CatalogFile::namesBeside(const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    const QString language = currentLanguageCode();
    const QString kind = QFileInfo(path).fileName().startsWith("mob", Qt::CaseInsensitive)
                             ? "mob_names"
                             : "item_names";
    const QStringList endings{"[_.-]" + language, "", "[_.-]en", "*"};
    for (const QString& ending : endings) {
        const QStringList found = folder.entryList({kind + ending + ".txt"}, QDir::Files);
        if (path != Files::standardInput && !found.isEmpty()) {
            return folder.filePath(found.front());
        }
    }
    return {};
}

std::vector<Item> CatalogFile::items(const Catalog& catalog) {
    std::vector<Item> items;
    for (const StockItem& stock : catalog.items) {
        const bool numberedApart = stock.levels.back().id != stock.id();
        const int count = numberedApart ? static_cast<int>(stock.levels.size()) : 1;
        for (int level = 0; level < count; ++level) {
            Item& item = items.emplace_back(makeItem(stock, level));
            item.id = item.catalogId;
            item.name = valueOr(catalog.levelNames, item.id,
                                stock.name + (numberedApart ? " +" + std::to_string(level) : ""));
        }
    }
    return items;
}

std::string CatalogFile::json(const Catalog& catalog) {
    const auto writeItem = [](const Item& item) { return Json::parse(writeItemJson(item)); };
    Json object = Json::object();
    object["unknown"] = catalog.unknown;
    object["skipped"] = catalog.skipped;
    object["items"] = writeEach(items(catalog), writeItem);
    if (!catalog.monsters.empty()) {
        object["monsters"] =
            Json::parse(writePlan({.characters = catalog.monsters})).at("characters");
    }
    return object.dump(2);
}

} // namespace yunque
