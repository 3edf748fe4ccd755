#include "app/models/character_model.h"

#include "app/io/built_in_plans.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/analysis/shown_totals.h"
#include "core/model/gear_edits.h"

namespace yunque {

void CharacterModel::fillWithZeros(Side side, const std::vector<StatIndex>& stats) {
    const auto fill = [&](Character& edited) {
        for (const StatIndex stat : stats) {
            if (game().stats[stat].role == StatRole::Bonus) {
                edited.stats.try_emplace(game().stats[stat].id, 0);
            }
        }
    };
    planner().document.editCharacter(planner().selection.indexOf(side), tr("fill blanks with 0"),
                                     fill);
}

std::vector<Cell> CharacterModel::headings() const {
    return {{.text = tr("Stat")}, {.text = tr("Own")}, {.text = tr("In the game")}};
}

std::vector<Row> CharacterModel::rows() {
    if (m_addedFor != subject()) {
        m_addedFor = subject();
        m_added.clear();
    }
    const Selection& selection = planner().selection;
    const std::vector<StatIndex> read = selection.statsRead(selection.editedSide());
    const auto shown =
        attempt([&] { return shownTotals(planner().document.rules(), character()); });

    std::vector<Row> main;
    std::vector<Row> relevant;
    std::vector<Row> others;
    for (StatIndex index = 0; index < game().stats.size(); ++index) {
        const StatInfo& stat = game().stats[index];
        const bool given =
            character().stats.contains(stat.id) || character().pinned.contains(stat.id);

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
    main.insert(
        main.begin(),
        hintRow("hint", words().name("hint", character().rival ? "rival_totals" : "totals")));
    if (!character().rival && sheet().fighter.build->worn.empty()) {
        main.front().cells.front().tone = Tone::Warning;
    }
    others.push_back(addStatRow());

    Row stats = section("main", tr("Stats"), std::move(main));
    stats.cells.push_back({.text = character().rival ? QString() : tr("Own"),
                           .tip = tr("The character's own, without gear or bonuses."),
                           .numeric = true});
    stats.cells.push_back({.text = tr("In the game"),
                           .tip = tr("The total as the game shows it, gear included."),
                           .numeric = true});

    const bool attacks = selection.editedSide() == Side::Attacker;
    return {
        section("identity", tr("Character"), identityRows()),
        std::move(stats),
        section("relevant",
                attacks ? tr("What this attack uses") : tr("What counts against this attack"),
                std::move(relevant)),
        section("others", tr("Other totals"), std::move(others)),
    };
}

std::vector<Row> CharacterModel::identityRows() const {
    const auto row = [](const char* key, const QString& name, Cell field) {
        return Row{key, {{.text = name}, {}, std::move(field)}};
    };
    const auto rename = [](Character& edited, const std::string& name) { edited.name = name; };
    const ClassInfo& classInfo = *findBy(game().classes, &ClassInfo::id, character().classId);

    std::vector<Row> list{
        row("name", tr("Name"), textField(tr("Name"), character().name, rename)),
        row("class", tr("Class"), classField()),
        row("level", tr("Level"), levelField()),
    };
    if (!classInfo.branches.empty()) {
        list.push_back(
            row("branch", tr("Branch"),
                optionalField(tr("Branch"), "branch", &Character::branch, classInfo.branches)));
    }
    if (!game().sexes.empty()) {
        list.push_back(
            row("sex", tr("Sex"), optionalField(tr("Sex"), "sex", &Character::sex, game().sexes)));
    }
    list.push_back(switchRow("rival", tr("A rival: I only know its totals"),
                             tr("A rival becomes the target when you choose it in the list."),
                             &Character::rival));
    if (character().rival || character().assumed) {
        list.push_back(switchRow("assumed", tr("Its figures are assumed"),
                                 tr("Untick this once you have typed the real ones."),
                                 &Character::assumed));
    }
    return list;
}

Cell CharacterModel::classField() const {
    const auto choices = [this] {
        std::vector<std::string> ids;
        for (const ClassInfo& info : game().classes) {
            ids.push_back(info.id);
        }
        return wordChoices("class", ids);
    };
    return pickField(tr("Class"), words().name("class", character().classId), choices,
                     [this](Character& edited, const std::string& id) { changeClass(edited, id); });
}

void CharacterModel::changeClass(Character& edited, const std::string& classId) const {
    if (classId == edited.classId) {
        return;
    }

    // A typical rival that nobody has touched becomes the typical one of the new class.
    const std::vector<Character> typical = typicalRivals(game(), words());
    const auto typicalOf = [&](const std::string& id) {
        Character rival = *findBy(typical, &Character::classId, id);
        rival.id = edited.id;
        return rival;
    };
    if (edited == typicalOf(edited.classId)) {
        edited = typicalOf(classId);
        edited.name = unusedName(edited.name, planner().document.plan().characters);
        return;
    }

    correct(edited, [&](Character& corrected) {
        corrected.classId = classId;
        corrected.branch.clear();
        corrected.usualAttack.clear();
        std::erase_if(corrected.buffs, [&](const Buff& buff) {
            const BuffInfo* info = findBy(game().buffs, &BuffInfo::id, buff.id);
            return info != nullptr && !buff.caster && info->classId != classId;
        });
    });
}

Cell CharacterModel::levelField() const {
    const auto apply = [this](const QString& typed) {
        const std::optional<double> level = parseWhole(typed);
        if (!level || *level < 1 || *level > game().maxLevel) {
            planner().document.refuse(tr("The level must be from 1 to %1, not “%2”.")
                                          .arg(formatNumber(game().maxLevel), typed));
            return false;
        }
        return change(tr("Level"), [&](Character& edited) {
            correct(edited,
                    [&](Character& corrected) { corrected.level = static_cast<int>(*level); });
        });
    };
    const QString level = QString::number(character().level);
    return {.text = level,
            .numeric = true,
            .editor = Cell::Editor::Number,
            .editText = level,
            .apply = apply};
}

Cell CharacterModel::optionalField(const QString& what, const char* kind,
                                   std::string Character::* member,
                                   const std::vector<std::string>& ids) const {
    const auto choices = [this, kind, ids] {
        std::vector<Choice> list = wordChoices(kind, ids);
        list.push_back({.text = tr("not set")});
        return list;
    };
    return pickField(what, words().name(kind, character().*member), choices,
                     [member](Character& edited, const std::string& id) { edited.*member = id; });
}

Row CharacterModel::switchRow(const QString& key, const QString& text, const QString& tip,
                              bool Character::* member) const {
    const auto apply = [this, text, member](const QString& on) {
        return change(text, [&](Character& edited) { edited.*member = on == "true"; });
    };
    return {key,
            {{.text = text,
              .tip = tip,
              .editor = Cell::Editor::Check,
              .checked = character().*member,
              .apply = apply}}};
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
    if (!character().rival && stat.role != StatRole::Derived) {
        own = statField(stat, findValue(character().stats, stat.id),
                        [id = stat.id](Character& edited, std::optional<double> value) {
                            setOrErase(edited.stats, id, value);
                        });
    }

    Cell total =
        statField(stat, shown, [this, index](Character& edited, std::optional<double> value) {
            typeShownTotal(planner().document.rules(), edited, index, value);
        });
    total.tip = name.tip;
    if (character().pinned.contains(stat.id)) {
        total.icon = "pin";
        total.tip = tr("This total is pinned, so gear does not change it. Clear it to unpin it.");
    }
    return {qs(stat.id), {name, own, total}};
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
    return addRow(
        "add", tr("Add another total (type to search)"), [this] { return bonusChoices({}); },
        [this](const QString& id) {
            m_added.push_back(game().indexOf(id.toStdString()));
            refresh();
            Q_EMIT editSuggested(id, Shown);
            return true;
        });
}

void CharacterModel::correct(Character& edited, const Document::Edit& edit) const {
    if (edited.rival) {
        keepingTypedTotals(planner().document.rules(), edited, edit);
    } else {
        edit(edited);
    }
}

} // namespace yunque
