#include "app/io/catalog/mu_items.h"

#include "core/games/mu/stock.h"
#include "core/model/find.h"

#include <array>

namespace yunque::importing {
namespace {

constexpr std::array classIds{"dark_wizard", "dark_knight", "elf",         "magic_gladiator",
                              "dark_lord",   "summoner",    "rage_fighter"};

constexpr std::array slotIds{"weapon", "offhand", "helm", "armor",   "pants", "gloves",
                             "boots",  "wings",   "pet",  "pendant", "ring",  "ring"};

std::string idOf(int group, int index) {
    return std::to_string(group) + ',' + std::to_string(index);
}

/// The game holds bows and their arrows in either hand; the planner has one slot for a weapon.
std::string slotOf(const MuRow& row) {
    if (row.group == bowGroup) {
        return row.damageMax > 0 ? "weapon" : "offhand";
    }
    return row.slot < std::ssize(slotIds) ? slotIds.at(static_cast<std::size_t>(row.slot)) : "";
}

/// Empty if all of the file's classes wear it, which then goes for those that it lacks too.
std::vector<std::string> classesOf(const MuRow& row) {
    std::vector<std::string> classes;
    const std::size_t count = std::min(row.wearers.size(), classIds.size());
    for (std::size_t index = 0; index < count; ++index) {
        if (row.wearers[index]) {
            classes.emplace_back(classIds.at(index));
        }
    }
    return classes.size() == count ? std::vector<std::string>() : classes;
}

StatValues baseFigures(const MuRow& row) {
    StatValues base;
    if (row.group < shieldGroup) {
        if (row.damageMax > 0) {
            base["weapon_min"] = row.damageMin;
            base["weapon_max"] = row.damageMax;
        }
        if (row.magicPower > 0) {
            base["magic_power"] = row.magicPower;
        }
    } else if (row.group < wingGroup) {
        base["defense"] = row.defense.value_or(0);
        if (row.group == shieldGroup) {
            base["defense_rate"] = row.defenseRate;
        }
    }
    return base;
}

void placeInHands(StockItem& item, const MuRow& row) {
    if (row.twoHanded && row.group != bowGroup) {
        item.blocks = {"offhand"};
    } else if (row.group < bowGroup) {
        item.fits = {"offhand"};
    }
}

} // namespace

MuItems::MuItems(const GameInfo& game) {
    for (const StockItem& stock : game.stock) {
        m_builtIn[stock.id()] = &stock;
    }
}

void MuItems::add(const MuRow& row) {
    if (row.slot < 0 || row.group > petGroup) {
        m_omissions.notGear();
        return;
    }
    StockItem item{.slot = slotOf(row), .classes = classesOf(row)};
    if (item.slot.empty()) {
        m_omissions.noSlot(CatalogFile::tr("slot %1").arg(row.slot));
        return;
    }
    if (item.classes.empty() && !row.wearers.empty() && !row.wearers.front()) {
        m_omissions.noClass();
        return;
    }
    const std::string id = idOf(row.group, row.index);
    if (m_omissions.repeats(id, row.line)) {
        return;
    }

    item.name = row.name.trimmed().isEmpty() ? '#' + id : row.name.trimmed().toStdString();
    if (item.slot == "weapon") {
        placeInHands(item, row);
    }
    if (row.group >= helmGroup && row.group < wingGroup) {
        item.set = setOf(row.index);
    }
    if (item.slot == "wings" || item.slot == "pet") {
        makeWingsOrPet(item, id, row);
    } else if (const StatValues base = baseFigures(row); base.empty()) {
        item.levels.push_back({id, {}});
    } else {
        mu::addLevels(item, id, base, row.dropLevel);
    }
    m_catalog.items.push_back(std::move(item));
}

Catalog MuItems::finish() {
    m_omissions.reportTo(m_catalog);
    if (!m_withoutPercents.isEmpty()) {
        m_catalog.warnings << CatalogFile::tr("The file does not say what wings and pets add or "
                                              "absorb. Type it on these: %1.")
                                  .arg(firstFew(m_withoutPercents));
    }
    return std::move(m_catalog);
}

void MuItems::makeWingsOrPet(StockItem& item, const std::string& id, const MuRow& row) {
    const StockItem* known = valueOr(m_builtIn, id);
    if (known != nullptr && known->slot == item.slot) {
        item.levels = known->levels;
    } else {
        item.levels.push_back({id, {}});
        m_withoutPercents << QString::fromStdString(item.name);
    }
    if (row.defense && item.slot == "wings") {
        const double change = *row.defense - valueOr(item.levels.front().stats, "defense");
        for (StockItem::Level& level : item.levels) {
            level.stats["defense"] += change;
        }
    }
}

/// Files disagree on the names of sets, but not on their indexes.
std::string MuItems::setOf(int index) const {
    const StockItem* armor = valueOr(m_builtIn, idOf(helmGroup + 1, index));
    return armor != nullptr ? armor->set : "set_" + std::to_string(index);
}

} // namespace yunque::importing
