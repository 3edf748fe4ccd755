#include "app/io/catalog/metin2_monsters.h"

#include "app/io/catalog/metin2_columns.h"
#include "app/io/catalog/reading.h"
#include "app/text/glossary.h"
#include "app/text/strings.h"
#include "core/games/rule_set.h"
#include "core/model/find.h"
#include "core/sheets/plan_check.h"
#include <QRegularExpression>

#include <cmath>

namespace yunque::importing {

namespace {

enum MobColumn { MobNumber = 0, MobRank = 2, MobType, MobBattleType, MobLevel };

/// Where each run of columns begins.
struct MobLayout {
    qsizetype width, behaviour, race, stats, damage, defense, chances, resistances, magic, poison,
        multiplier, thresholds;
    qsizetype elements = 0; ///< 0 where they are among the race flags
};

constexpr MobLayout classicMobs{71, 7, 9, 14, 18, 26, 35, 40, 48, 50, 51, 66};
constexpr MobLayout laterMobs{95, 8, 11, 16, 24, 33, 42, 48, 57, 59, 70, 85, 61};

constexpr std::array raceFlags{u"ANIMAL", u"UNDEAD", u"DEVIL", u"HUMAN", u"ORC", u"MILGYO"};
constexpr std::array elementFlags{u"ATT_ELEC", u"ATT_FIRE",  u"ATT_ICE",
                                  u"ATT_WIND", u"ATT_EARTH", u"ATT_DARK"};

std::string lowerWord(QStringView cell) {
    return cell.toString().toLower().toStdString();
}

/// Blank cells at its end count, as the width tells the layout.
qsizetype widthOf(const TextLine& line) {
    return line.text.count(u'\t') + 1;
}

class MobRow {
public:
    MobRow(const GameInfo& game, const MobLayout& layout, const TextLine& line)
        : m_game(game), m_layout(layout), m_line(line.number), m_cells(cellsOf(line.text)) {}

    bool fights() const { return isStone() || cell(MobType) == u"MONSTER"; }

    Character monster(const ItemNames& names) const {
        const int vnum = number(MobNumber);
        const QString name = valueOr(names, vnum);
        const bool named =
            !name.isEmpty() && name.count('?') < name.size() / 2 + 1 && name != u"NoNAme";
        return {.name = (named ? name : CatalogFile::tr("Monster %1").arg(vnum)).toStdString(),
                .classId = monsterClass,
                .level = std::max(1, number(MobLevel)),
                .rival = true,
                .stats = figures(),
                .monster = traits()};
    }

private:
    QStringView cell(qsizetype column) const { return m_cells.value(column); }
    int number(qsizetype column) const { return numberIn(cell(column), m_line); }
    bool isStone() const { return cell(MobType) == u"STONE"; }

    bool hasFlag(qsizetype column, QStringView flag) const {
        static const QRegularExpression separator(R"([\s,|"]+)");
        return cell(column).toString().split(separator).contains(flag);
    }

    std::map<std::string, std::string> traits() const {
        const QStringView battle = cell(MobBattleType);
        std::map<std::string, std::string> found{
            {monsterNumber, std::to_string(number(MobNumber))},
            {"rank", lowerWord(cell(MobRank))},
            {"strikes", isStone() || battle == u"SPECIAL" ? "never"
                        : battle == u"RANGE"              ? "arrow"
                        : battle == u"MAGIC"              ? "magic"
                                                          : "melee"},
        };
        for (qsizetype i = 0; i < std::ssize(raceFlags); ++i) {
            if (hasFlag(m_layout.race, raceFlags.at(i))) {
                found.try_emplace("race", m_game.monsterTraits.at("race").at(i));
            }
            if (m_layout.elements > 0 ? number(m_layout.elements + i) > 0
                                      : hasFlag(m_layout.race, elementFlags.at(i))) {
                found.try_emplace("element", m_game.monsterTraits.at("element").at(i));
            }
        }
        return found;
    }

    double multiplier() const {
        bool valid = cell(m_layout.multiplier).isEmpty();
        const double times =
            valid ? 0 : cell(m_layout.multiplier).toString().replace(',', '.').toDouble(&valid);
        return valid && std::isfinite(times) ? std::round(10000 * times)
                                             : number(m_layout.multiplier);
    }

    StatValues figures() const {
        StatValues stats{{"damage_multiplier", multiplier()}};
        const auto take = [&](qsizetype column, std::initializer_list<const char*> ids) {
            for (const char* id : ids) {
                stats[id] = number(column++);
            }
        };
        take(m_layout.stats, {"str", "dex", "vit"});
        take(m_layout.damage, {"weapon_min", "weapon_max", "hp", "regen_cycle", "regen_pct"});
        take(m_layout.defense, {"defense", "attack_speed"});
        take(m_layout.chances, {"slow", "poison", "stun", "critical", "pierce"});
        take(m_layout.resistances, {"resist_sword", "resist_two_handed", "resist_dagger",
                                    "resist_bell", "resist_fan", "resist_arrow"});
        take(m_layout.magic, {"resist_magic"});
        take(m_layout.poison, {"resist_poison"});

        qsizetype column = m_layout.thresholds;
        for (const auto& [id, flag] :
             {std::pair("rage_below", u"BERSERK"), std::pair("stone_skin_below", u"STONESKIN"),
              std::pair("haste_below", u"GODSPEED"), std::pair("deathblow", u"DEATHBLOW")}) {
            stats[id] = !isStone() && hasFlag(m_layout.behaviour, flag) ? number(column) : 0;
            ++column;
        }
        stats["immune_stun"] = hasFlag(m_layout.race + 1, u"STUN") ? 1 : 0;
        stats["immune_slow"] = hasFlag(m_layout.race + 1, u"SLOW") ? 1 : 0;
        std::erase_if(stats, [&](const auto& stat) {
            return stat.second == 0 || (isStone() && stat.first == "attack_speed");
        });
        return stats;
    }

    const GameInfo& m_game;
    const MobLayout& m_layout;
    qint64 m_line;
    Cells m_cells;
};

const MobLayout& layoutOf(const TextLine& first) {
    // A spreadsheet, or the server's own tool, may end each line with a tab.
    for (const MobLayout* layout : {&classicMobs, &laterMobs}) {
        if (widthOf(first) == layout->width || cellsOf(first.text).size() == layout->width) {
            return *layout;
        }
    }
    throw BadFile(CatalogFile::tr("Line %1 has %2 columns, and a monster file has 71 or 95.")
                      .arg(first.number)
                      .arg(widthOf(first)));
}

/// What a plan would refuse, without the work of adding the monster up.
std::optional<QString> faultOf(const GameInfo& game, const Character& monster) {
    const Result<void> valid = attempt([&] {
        for (const auto& [stat, value] : monster.stats) {
            checkValue(game.stat(stat), value);
        }
        checkRanges(game, [&](const std::string& stat) { return valueOr(monster.stats, stat); });
        if (monster.level > game.maxLevel) {
            throw Refusal({"level_out_of_range",
                           {{"found", real(monster.level)}, {"limit", real(game.maxLevel)}}});
        }
    });
    return valid ? std::nullopt : std::optional(Glossary(game).text(valid.error().message));
}

bool isPeaceful(const QString& type) {
    static const QStringList types{"NPC",   "WARP", "DOOR", "BUILDING", "PC",  "POLYMORPH_PC",
                                   "HORSE", "GOTO", "PET",  "PET_PAY",  "SHOP"};
    return types.contains(type);
}

} // namespace

bool isMobProto(const QString& text) {
    return std::ranges::any_of(linesOf(text, 5), [](const TextLine& line) {
        const Cells cells = cellsOf(line.text);
        const QStringView type = cells.value(MobType);
        return (type == u"MONSTER" || type == u"STONE" || type == u"NPC") && vnumIn(cells.front());
    });
}

Catalog readMobProto(const GameInfo& game, const QString& text, const ItemNames& names) {
    const std::vector<TextLine> lines = linesOf(text);
    const MobLayout& layout = layoutOf(lines.front());
    Catalog catalog;
    SkippedRows skipped;
    for (const TextLine& line : lines) {
        if (&line == &lines.front() && !vnumIn(cellsOf(line.text).value(MobNumber))) {
            continue;
        }
        if (widthOf(line) < layout.width) {
            &line == &lines.back() ? refuseCutOff(line.number)
                                   : refuseShortRow(line.number, widthOf(line), layout.width);
        }
        if (cellsOf(line.text).size() > layout.width) {
            throw BadFile(CatalogFile::tr("Line %1 has more than the file's %2 columns.")
                              .arg(line.number)
                              .arg(layout.width));
        }

        const MobRow row(game, layout, line);
        if (!row.fights()) {
            if (const QString type = cellsOf(line.text).value(MobType).toString();
                !isPeaceful(type)) {
                catalog.warnings << CatalogFile::tr(
                                        "Line %1 was left out: its type, “%2”, is unknown.")
                                        .arg(line.number)
                                        .arg(type);
            }

            skipped.notGear();
            continue;
        }
        Character monster = row.monster(names);
        if (!contains(game.monsterTraits.at("rank"), monster.monster.at("rank"))) {
            throw BadFile(CatalogFile::tr("Line %1 has the unknown rank “%2”.")
                              .arg(line.number)
                              .arg(qs(monster.monster.at("rank"))));
        }
        if (const std::optional<QString> fault = faultOf(game, monster)) {
            catalog.warnings
                << CatalogFile::tr("Line %1 was left out. %2").arg(line.number).arg(*fault);
        } else if (!skipped.repeats(monster.monster.at(monsterNumber), line.number)) {
            catalog.monsters.push_back(std::move(monster));
        }
    }
    skipped.reportTo(catalog);
    return catalog;
}

} // namespace yunque::importing
