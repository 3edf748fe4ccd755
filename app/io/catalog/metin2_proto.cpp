#include "app/io/catalog/metin2_proto.h"

#include "app/io/catalog/metin2_codes.h"
#include "app/io/catalog/metin2_columns.h"
#include "core/model/find.h"

#include <span>

namespace yunque::importing {
namespace {

constexpr qsizetype fewestColumns = 12;

struct ProtoRow {
    qint64 vnum = 0;
    qint64 refined = 0; ///< what an upgrade turns it into
    QString name;
    GearKind kind;
    std::vector<std::string> classes;
    StatValues stats;
    int requiredLevel = 0;
};

/// A limit is its name, and then its value.
int requiredLevelIn(const Cells& cells) {
    const qsizetype name = std::max(cells.indexOf(u"LEVEL"), cells.indexOf(u"LIMIT_LEVEL"));
    return name < 0 ? 0 : std::max(0, cells.value(name + 1).toInt());
}

bool isWide(const TextLine& line) {
    return cellsOf(line.text).size() >= fewestColumns;
}

/// Rows differ in length where a server has added to some, so the last is held to the shortest.
void checkEnding(std::span<const TextLine> rows) {
    const qsizetype lastWidth = cellsOf(rows.back().text).size();
    const auto isLonger = [&](const TextLine& row) {
        return !isWide(row) || cellsOf(row.text).size() > lastWidth;
    };
    if (rows.size() > 1 && std::ranges::all_of(rows.first(rows.size() - 1), isLonger)) {
        refuseCutOff(rows.back().number);
    }
}

StatValues figuresIn(const Cells& cells, const ProtoColumns& at, std::string_view slot,
                     qint64 line) {
    const auto value = [&](std::size_t index) -> double {
        return numberIn(cells[at.values.at(index)], line);
    };
    if (slot == "weapon") {
        StatValues stats{
            {"weapon_min", value(3)}, {"weapon_max", value(4)}, {"weapon_upgrade", value(5)}};
        if (value(2) != 0) {
            stats.insert({{"magic_min", value(1)}, {"magic_max", value(2)}});
        }
        return stats;
    }
    if (slot == "arrow") {
        return {{"arrow_attack", value(3)}};
    }
    if (slot == "body" || slot == "helmet" || slot == "shield" || slot == "shoes") {
        return {{"armor", value(1)}, {"armor_upgrade", value(5)}};
    }
    return {};
}

class ProtoReader {
public:
    ProtoReader(ProtoColumns columns, const ItemNames& names)
        : m_at(std::move(columns)), m_names(names) {}

    void read(const Cells& cells, qint64 line) {
        const auto kind = gearKindOf(cells.value(m_at.type), cells.value(m_at.subtype));
        if (!kind && cells.size() <= m_at.type && vnumIn(cells.value(m_at.vnum))) {
            refuseShortRow(line, cells.size(), m_at.needed());
        }
        if (!kind) {
            m_skipped.notGear();
            return;
        }
        if (cells.size() < m_at.needed()) {
            refuseShortRow(line, cells.size(), m_at.needed());
        }
        const auto vnum = vnumIn(cells[m_at.vnum]);
        if (!vnum) {
            throw BadFile(CatalogFile::tr("Line %1 has “%2” where the item's number belongs.")
                              .arg(QString::number(line), cells[m_at.vnum].left(40)));
        }

        ProtoRow row{.vnum = *vnum,
                     .refined = vnumIn(cells.value(m_at.refined)).value_or(0),
                     .name = valueOr(m_names, *vnum, cells.value(m_at.name).toString()),
                     .kind = *kind,
                     .classes = wearersOf(cells[m_at.antiFlags]),
                     .stats = figuresIn(cells, m_at, kind->slot, line),
                     .requiredLevel = requiredLevelIn(cells)};
        addBonuses(row.stats, cells, line);
        if (kind->slot.empty()) {
            m_skipped.noSlot(QString("%1 %2").arg(cells[m_at.type], cells[m_at.subtype]));
        } else if (row.classes.empty()) {
            m_skipped.noClass();
        } else if (!m_skipped.isSenseless(row.stats, line) &&
                   !m_skipped.repeats(std::to_string(*vnum), line)) {
            m_rows.push_back(std::move(row));
        }
    }

    Catalog finish() {
        std::ranges::sort(m_rows, {}, &ProtoRow::vnum);
        for (std::span<ProtoRow> rest = m_rows; !rest.empty();) {
            const std::size_t size = familySize(rest);
            addFamily(rest.first(size));
            rest = rest.subspan(size);
        }
        m_skipped.reportTo(m_catalog);
        if (m_unnamed > 0) {
            m_catalog.warnings << CatalogFile::tr("Items that go by their number, for want of a "
                                                  "name in item_names.txt: %1.")
                                      .arg(m_unnamed);
        }
        return std::move(m_catalog);
    }

private:
    void addBonuses(StatValues& stats, const Cells& cells, qint64 line) {
        for (const ProtoColumns::Bonus& bonus : m_at.bonuses) {
            const QStringView name = cells[bonus.name];
            if (isNoBonus(name)) {
                continue;
            }
            const int value = numberIn(cells[bonus.value], line);
            const std::string_view stat = statOfBonus(name);
            if (stat.empty()) {
                const std::string own =
                    (isNumber(name) ? "APPLY_" : "") + name.toString().toStdString();
                ++m_catalog.unknown[own];
                stats[own] += value;
            } else if (value != 0) {
                stats[std::string(stat)] += value;
            }
        }
    }

    /// Names tell the level best, since a chain of upgrades runs on from one family into the next.
    static std::size_t familySize(std::span<const ProtoRow> rows) {
        const auto isLevel = [&](std::size_t level) {
            if (const auto named = splitLevel(rows[level].name).level) {
                return *named == level;
            }
            return static_cast<std::size_t>(rows[level].vnum % 10) == level &&
                   (level == 0 || rows[level - 1].refined == rows[level].vnum);
        };
        const ProtoRow& first = rows.front();
        std::size_t size = 0;
        while (size < rows.size() && rows[size].vnum == first.vnum + static_cast<qint64>(size) &&
               rows[size].kind.slot == first.kind.slot && rows[size].kind.type == first.kind.type &&
               rows[size].classes == first.classes && isLevel(size)) {
            ++size;
        }
        return std::max<std::size_t>(size, 1);
    }

    bool hasName(const ProtoRow& row) const {
        return m_names.contains(row.vnum) || (!row.name.isEmpty() && !isGarbled(row.name));
    }

    void addFamily(std::span<ProtoRow> rows) {
        StockItem& item = m_catalog.items.emplace_back();
        item.slot = rows.front().kind.slot;
        item.type = rows.front().kind.type;
        item.requiredLevel = rows.front().requiredLevel;
        if (rows.front().classes.size() < metin2Classes) {
            item.classes = rows.front().classes;
        }
        item.levels.reserve(rows.size());
        for (ProtoRow& row : rows) {
            item.levels.push_back({std::to_string(row.vnum), std::move(row.stats)});
            if (!hasName(row)) {
                continue;
            }
            m_catalog.levelNames[item.levels.back().id] = row.name.toStdString();
            if (item.name.empty()) {
                item.name = (rows.size() > 1 ? splitLevel(row.name).plain : row.name).toStdString();
            }
        }
        if (item.name.empty()) {
            item.name = '#' + item.id();
            ++m_unnamed;
        }
    }

    ProtoColumns m_at;
    const ItemNames& m_names;
    std::vector<ProtoRow> m_rows;
    SkippedRows m_skipped;
    Catalog m_catalog;
    int m_unnamed = 0;
};

} // namespace

bool isItemProto(const QString& text) {
    return std::ranges::any_of(linesOf(text, 10), isWide);
}

Catalog readItemProto(const QString& text, const ItemNames& names) {
    const std::vector<TextLine> lines = linesOf(text);
    std::span<const TextLine> rows(std::ranges::find_if(lines, isWide), lines.end());
    checkEnding(rows);

    Cells headings = cellsOf(rows.front().text);
    if (std::ranges::any_of(headings, isNumber)) {
        headings.clear();
    } else {
        rows = rows.subspan(1);
    }
    if (rows.empty()) {
        refuseCutOff(lines.back().number);
    }

    ProtoReader reader(findColumns(headings, rows.front()), names);
    for (const TextLine& row : rows) {
        reader.read(cellsOf(row.text), row.number);
    }
    return reader.finish();
}

} // namespace yunque::importing
