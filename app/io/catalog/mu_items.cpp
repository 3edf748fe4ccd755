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

int required(const MuRow& row, MuColumn column) {
    if (const std::optional<int> found = row.number(column)) {
        return *found;
    }
    throw BadFile(
        CatalogFile::tr("Line %1 lacks the attribute %2.").arg(row.line).arg(nameOf(column)));
}

/// Empty if all of the file's classes wear it, which then goes for those that it lacks too. Nothing
/// if none of the planner's does.
std::optional<std::vector<std::string>> classesOf(const MuRow& row) {
    constexpr int lastEvolution = 9;
    std::vector<std::string> classes;
    std::size_t columns = 0;
    for (std::size_t index = 0; index < classIds.size(); ++index) {
        const auto column =
            static_cast<MuColumn>(static_cast<std::size_t>(MuColumn::Wizard) + index);
        const std::optional<int> evolution = row.number(column);
        if (evolution > lastEvolution) {
            throw BadFile(CatalogFile::tr("Line %1 has %2 in the column of a class, so its columns "
                                          "are not where they seem.")
                              .arg(row.line)
                              .arg(*evolution));
        }
        columns += evolution ? 1U : 0U;
        if (evolution > 0) {
            classes.emplace_back(classIds.at(index));
        }
    }
    if (classes.size() == columns) {
        return std::vector<std::string>();
    }
    return classes.empty() ? std::nullopt : std::optional(classes);
}

void placeInHands(StockItem& item, const MuRow& row) {
    // Without a flag for it, such weapons are the wide ones.
    const bool wide = row.number(MuColumn::Width) >= 2;
    if (row.number(MuColumn::TwoHanded).value_or(wide ? 1 : 0) != 0 && row.group != bowGroup) {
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
    if (row.group > petGroup || row.group < 0 || valueOr(row.fields, MuColumn::Slot) == "*" ||
        row.number(MuColumn::Slot).value_or(0) < 0) {
        m_skipped.notGear();
        return;
    }
    const int index = required(row, MuColumn::Index);
    const std::string id = idOf(row.group, index);
    const std::optional<std::vector<std::string>> classes = classesOf(row);
    StockItem item{.slot = slotOf(row, id)};
    if (item.slot.empty()) {
        const std::optional<int> slot = row.number(MuColumn::Slot);
        m_skipped.noSlot(slot ? CatalogFile::tr("slot %1").arg(*slot)
                              : CatalogFile::tr("section %1").arg(row.group));
        return;
    }
    if (!classes) {
        m_skipped.noClass();
        return;
    }
    const StatValues base = baseFigures(row);
    if (m_skipped.isSenseless(base, row.line) || m_skipped.repeats(id, row.line)) {
        return;
    }

    const QString name = valueOr(row.fields, MuColumn::Name).trimmed();
    item.name = name.isEmpty() ? '#' + id : name.toStdString();
    item.classes = *classes;
    if (item.slot == "weapon") {
        placeInHands(item, row);
    }
    if (row.group >= helmGroup && row.group < wingGroup) {
        item.set = setOf(index);
    }
    if (item.slot == "wings" || item.slot == "pet") {
        makeWingsOrPet(item, id, row);
    } else if (base.empty()) {
        item.levels.push_back({id, {}});
    } else {
        mu::addLevels(item, id, base, row.number(MuColumn::DropLevel).value_or(0));
    }
    m_catalog.items.push_back(std::move(item));
}

/// The game holds bows and their arrows in either hand; the planner has one slot for a weapon.
std::string MuItems::slotOf(const MuRow& row, const std::string& id) const {
    if (row.group == bowGroup) {
        return row.number(MuColumn::DamageMax) > 0 ? "weapon" : "offhand";
    }
    // The oldest files have no column for it.
    const StockItem* known = valueOr(m_builtIn, id);
    const std::optional<int> given = row.number(MuColumn::Slot);
    if (!given && row.group >= wingGroup) {
        return known == nullptr ? "" : known->slot;
    }
    const int slot = given.value_or(std::max(0, row.group - staffGroup));
    return slot < std::ssize(slotIds) ? slotIds.at(static_cast<std::size_t>(slot)) : "";
}

StatValues MuItems::baseFigures(const MuRow& row) {
    const auto figure = [&](MuColumn column) {
        m_found[column] = m_found[column] || row.fields.contains(column);
        return row.number(column).value_or(0);
    };
    StatValues base;
    if (row.group >= wingGroup) {
        return base;
    }
    figure(MuColumn::DropLevel);
    if (row.group >= shieldGroup) {
        base["defense"] = figure(MuColumn::Defense);
        if (row.group == shieldGroup) {
            base["defense_rate"] = figure(MuColumn::DefenseRate);
        }
        return base;
    }
    const int least = figure(MuColumn::DamageMin);
    if (const int most = figure(MuColumn::DamageMax); least != 0 || most != 0) {
        base = {{"weapon_min", least}, {"weapon_max", most}};
    }
    const int magic = row.group == staffGroup ? figure(MuColumn::MagicPower)
                                              : row.number(MuColumn::MagicPower).value_or(0);
    if (magic > 0) {
        base["magic_power"] = magic;
    }
    return base;
}

Catalog MuItems::finish() {
    for (const auto& [column, found] : m_found) {
        const QString lack =
            CatalogFile::tr("No item has a column that reads as %1.").arg(nameOf(column));
        if (!found &&
            contains(std::array{MuColumn::DamageMin, MuColumn::DamageMax, MuColumn::Defense},
                     column)) {
            throw BadFile(lack);
        }
        if (!found) {
            m_catalog.warnings << lack;
        }
    }
    m_skipped.reportTo(m_catalog);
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
    if (item.slot == "wings" && row.fields.contains(MuColumn::Defense)) {
        const double change =
            *row.number(MuColumn::Defense) - valueOr(item.levels.front().stats, "defense");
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
