// A server's own item files, read as a catalogue. See docs/catalogs.md.
#pragma once

#include "core/games/game_info.h"

#include <QCoreApplication>
#include <QStringList>

#include <map>
#include <span>
#include <string>
#include <vector>

namespace yunque {

struct Catalog {
    QString name;
    std::string game; ///< GameInfo::folder
    std::vector<StockItem> items;
    std::map<std::string, int> unknown; ///< bonus names not understood, with counts
    int skipped = 0;                    ///< rows that made no item
    QStringList warnings;

    /// By id, where the file names each level apart. A stored catalogue does not keep them.
    std::map<std::string, std::string> levelNames;

    QString encoding; ///< of the file that names the items; likewise not kept
    std::vector<Character> monsters;
};

/// The catalogues' items, then those of the game's own whose numbers they lack.
std::vector<StockItem> stockWith(const GameInfo& game, std::span<const Catalog> catalogs);

class CatalogFile {
    Q_DECLARE_TR_FUNCTIONS(CatalogFile)

public:
    /// Tells the kind of file by its content. A failure is a sentence that names the file, the
    /// cause and the line. The catalogue is named after the file and its folder. `encoding` is
    /// as `decode` takes it.
    static tl::expected<Catalog, QString> read(const GameInfo& game, const QString& path,
                                               const QString& namesPath = {},
                                               const QString& encoding = {});

    /// A likely item_names or mob_names file next to `path`, in the user's language if there is
    /// one; or empty.
    static QString namesBeside(const QString& path);

    /// One item for each of the game's numbers, with that as its id.
    static std::vector<Item> items(const Catalog& catalog);

    /// What `yunque-cli catalog --json` prints, without a last newline.
    static std::string json(const Catalog& catalog);
};

} // namespace yunque
