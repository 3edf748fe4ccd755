#include "app/models/character/character_model.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/edits/copying.h"
#include "core/edits/shown_totals.h"
#include "core/model/find.h"

#include <array>

namespace yunque {

std::vector<Cell> CharacterModel::headings() const {
    return {{.text = tr("Stat")}, {.text = tr("Own")}, {.text = tr("In the game")}};
}

std::vector<Row> CharacterModel::monsterRows() const {
    static const std::array ids{"hp",
                                "defense",
                                "str",
                                "dex",
                                "vit",
                                "weapon_min",
                                "weapon_max",
                                "damage_multiplier",
                                "attack_speed",
                                "regen_pct",
                                "regen_cycle",
                                "critical",
                                "pierce",
                                "poison",
                                "resist_sword",
                                "resist_two_handed",
                                "resist_dagger",
                                "resist_bell",
                                "resist_fan",
                                "resist_arrow",
                                "resist_magic",
                                "resist_poison",
                                "rage_below",
                                "stone_skin_below",
                                "haste_below",
                                "deathblow",
                                "stun",
                                "slow",
                                "immune_stun",
                                "immune_slow"};
    std::vector<Row> figures{hintRow("hint", words().name("hint", "monster_totals"))};
    for (const char* id : ids) {
        const auto set = [id](Character& edited, std::optional<double> value) {
            setOrErase(edited.stats, id, value);
        };
        figures.push_back({id,
                           {label("stat", id),
                            {},
                            statField(game().stat(id), valueOr(character().stats, id), set)}});
    }
    return {section("identity", tr("Monster"), m_identity.rows()),
            section("main", tr("Stats"), std::move(figures))};
}

std::vector<Row> CharacterModel::rows() {
    return isMonster(game(), character()) ? monsterRows() : playerRows();
}

std::vector<Row> CharacterModel::playerRows() {
    if (m_addedFor != subject()) {
        m_addedFor = subject();
        m_added.clear();
    }
    const std::vector<StatIndex> read = selection().statsRead(selection().editedSide());
    const auto shown = attempt([&] { return shownTotals(document().rules(), character()); });

    std::vector<Row> main;
    std::vector<Row> relevant;
    std::vector<Row> others;
    for (StatIndex index = 0; index < game().stats.size(); ++index) {
        const StatInfo& stat = game().stats[index];
        const bool given =
            character().stats.contains(stat.id) || character().pinned.contains(stat.id);
        if (findBy(game().setFigures, &FigureInfo::stat, stat.id) != nullptr ||
            findBy(game().setFigures, &FigureInfo::upTo, stat.id) != nullptr) {
            continue;
        }

        std::vector<Row>* list = nullptr;
        if (stat.role == StatRole::Primary || stat.typed) {
            list = &main;
        } else if (stat.role != StatRole::Figure && contains(read, index)) {
            list = &relevant;
        } else if (given || contains(m_added, index)) {
            list = &others;
            if (!contains(m_added, index)) {
                m_added.push_back(index);
            }
        }
        if (list != nullptr) {
            list->push_back(statRow(index, shown ? (*shown)[index] : std::nullopt));
        }
    }
    for (const auto& [id, value] : character().stats) {
        if (!game().findStat(id)) {
            others.push_back(unknownStatRow(id));
        }
    }
    for (const FigureInfo& figure : game().setFigures) {
        main.insert(main.begin(),
                    {qs(figure.id), {label("figure", figure.id), {}, setFigureField(figure)}});
    }
    main.insert(
        main.begin(),
        hintRow("hint", words().name("hint", character().rival ? "rival_totals" : "totals")));
    others.push_back(addStatRow());

    const bool attacks = selection().editedSide() == Side::Attacker;
    return {
        section("identity", tr("Character"), m_identity.rows()),
        statsSection(std::move(main)),
        section("relevant",
                selection().isWholeFight() ? tr("What counts in this fight")
                : attacks                  ? tr("What this attack uses")
                                           : tr("What counts against this attack"),
                std::move(relevant)),
        section("others", tr("Other totals"), std::move(others)),
    };
}

Row CharacterModel::statsSection(std::vector<Row> rows) const {
    Row stats = section("main", tr("Stats"), std::move(rows));
    stats.cells.push_back({.text = character().rival ? QString() : tr("Own"),
                           .tip = tr("The character's own, without gear or bonuses."),
                           .numeric = true});
    stats.cells.push_back({.text = tr("In the game"),
                           .tip = tr("The total as the game shows it, gear included."),
                           .numeric = true});
    return stats;
}

Row CharacterModel::statRow(StatIndex index, std::optional<double> shown) const {
    const StatInfo& stat = game().stats[index];

    Cell name = label(words().has("shown", stat.id) ? "shown" : "stat", stat.id);
    if (const Cell flag = flagCell(flagsOn(stat.id), true); !flag.icon.isEmpty()) {
        name.icon = flag.icon;
        name.iconTone = flag.tone;
        name.tip = flag.tip;
    }

    Cell own;
    const bool multiplies = stat.unit == Unit::Multiplier;
    if (multiplies || (!character().rival && stat.role != StatRole::Derived)) {
        own = statField(stat, findValue(character().stats, stat.id),
                        [id = stat.id](Character& edited, std::optional<double> value) {
                            setOrErase(edited.stats, id, value);
                        });
    }

    Cell total =
        statField(stat, shown, [this, index](Character& edited, std::optional<double> value) {
            copyTotal(document().rules(), edited, index, value);
        });
    if (multiplies && !character().pinned.contains(stat.id)) {
        total = figureCell(formatTimes(sheet().fighter.totals[index]), Tone::Muted);
    }
    total.tip = name.tip;
    if (character().pinned.contains(stat.id)) {
        total.icon = "pin";
        total.tip = tr("This total is pinned, so gear does not change it. Clear it to unpin it.");
    }
    const bool assumed = character().filledIn.stats.contains(stat.id);
    return {qs(stat.id),
            {name, assumedIf(assumed && character().stats.contains(stat.id) && own.isField(), own),
             assumedIf(assumed, total)}};
}

Row CharacterModel::unknownStatRow(const std::string& id) const {
    const Cell name{.text = qs(id), .icon = iconOf(FlagKind::Unknown), .tone = Tone::Warning};
    const Cell value = statField(statInfo(id), character().stats.at(id),
                                 [id](Character& edited, std::optional<double> typed) {
                                     setOrErase(edited.stats, id, typed);
                                 });
    return {"unknown/" + qs(id), {name, {}, value}};
}

Row CharacterModel::addStatRow() {
    const auto add = [this](const std::string& id) {
        m_added.push_back(game().indexOf(id));
        refresh();
        Q_EMIT editSuggested(qs(id), Shown);
        return true;
    };
    return addRow("add", tr("Add another total (type to search)"),
                  [this, add] { return bonusChoices({}, add); });
}

} // namespace yunque
