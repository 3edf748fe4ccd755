#include "app/models/character/identity_rows.h"

#include "app/text/numbers.h"
#include "core/edits/character_edits.h"
#include "core/model/find.h"

namespace yunque {

namespace {

Row fieldRow(const char* key, const QString& name, Cell field) {
    return {key, {{.text = name}, {}, std::move(field)}};
}

} // namespace

std::vector<Row> IdentityRows::rows() const {
    const auto rename = [](Character& edited, const std::string& name) { edited.name = name; };
    const auto setLevel = [this](Character& edited, int level) {
        changeLevel(document().rules(), edited, level);
    };
    const ClassInfo& classInfo = game().classInfo(character().classId);

    std::vector<Row> list{
        fieldRow("name", tr("Name"), textField(tr("Name"), character().name, rename)), classRow(),
        levelRow("level", tr("Level"), character().level, setLevel)};
    if (isMonster(game(), character())) {
        list.erase(list.begin() + 1); // its class
        for (auto [trait, ids] : game().monsterTraits) {
            list.push_back(monsterRow(trait, std::move(ids)));
        }
        return list;
    }
    if (!classInfo.branches.empty()) {
        list.push_back(
            traitRow("branch", tr("Branch"), "branch", &Character::branch, classInfo.branches));
    }
    if (!game().races.empty() && !classInfo.foe) {
        append(list, lineageRows(classInfo));
    }
    if (!game().sexes.empty() && !classInfo.foe) {
        list.push_back(traitRow("sex", tr("Sex"), "sex", &Character::sex, game().sexes));
    }
    list.push_back(switchRow("rival", tr("A rival: I only know its totals"),
                             tr("A rival becomes the target when you choose it in the list."),
                             &Character::rival));
    if (character().assumed && character().filledIn.empty()) {
        list.push_back(switchRow("assumed", tr("Its figures are assumed"),
                                 tr("Untick this once you have typed the real ones."),
                                 &Character::assumed));
    }
    return list;
}

std::vector<Row> IdentityRows::lineageRows(const ClassInfo& main) const {
    std::vector<std::string> classes;
    for (const ClassInfo& info : game().classes) {
        if (!info.foe && info.id != main.id) {
            classes.push_back(info.id);
        }
    }

    std::vector<Row> list;
    if (main.takesSubclass || !character().subclass.empty()) {
        list.push_back(
            traitRow("subclass", tr("Subclass"), "class", &Character::subclass, classes));
    }
    if (!character().subclass.empty()) {
        list.push_back(
            levelRow("subclass_level", tr("Subclass level"),
                     character().subclassLevel.value_or(character().level),
                     [](Character& edited, int level) { edited.subclassLevel = level; }));
    }
    list.push_back(traitRow("race", tr("Race"), "race", &Character::race, game().races));
    return list;
}

Row IdentityRows::monsterRow(const std::string& trait, std::vector<std::string> ids) const {
    const QString name = words().name("monster_trait", trait);
    if (trait == "race" || trait == "element") {
        ids.emplace_back();
    }
    const auto set = [trait](Character& edited, const std::string& id) {
        setOrErase(edited.monster, trait, id.empty() ? std::nullopt : std::optional(id));
    };
    return fieldRow(
        trait.c_str(), name,
        wordField(name, "monster_kind", valueOr(character().monster, trait), std::move(ids), set));
}

Row IdentityRows::classRow() const {
    std::vector<std::string> ids;
    for (const ClassInfo& info : game().classes) {
        if (!isMonster(game(), {.classId = info.id})) {
            ids.push_back(info.id);
        }
    }
    const auto set = [this](Character& edited, const std::string& id) {
        changeClass(document().rules(), edited, id);
    };
    return fieldRow("class", tr("Class"),
                    wordField(tr("Class"), "class", character().classId, ids, set));
}

Row IdentityRows::levelRow(const char* key, const QString& name, int current,
                           const std::function<void(Character&, int)>& set) const {
    const TakeText take = wholeWithin(
        1, game().maxLevel,
        tr("The level must be from 1 to %1, not “%2”.").arg(formatNumber(game().maxLevel)),
        [this, name, set](int level) {
            return change(name, [&](Character& edited) { set(edited, level); });
        });
    const QString level = QString::number(current);
    return fieldRow(key, name,
                    {.text = level, .numeric = true, .editor = Cell::Number{{level, take}}});
}

Row IdentityRows::traitRow(const char* key, const QString& name, const char* kind,
                           std::string Character::* trait, std::vector<std::string> ids) const {
    ids.emplace_back();
    const auto set = [this, trait](Character& edited, const std::string& id) {
        trait == &Character::branch ? changeBranch(document().typical(), edited, id)
                                    : changeTrait(game(), edited, trait, id);
    };
    return fieldRow(key, name,
                    assumedIf(character().filledIn.traits.contains(key),
                              wordField(name, kind, character().*trait, std::move(ids), set)));
}

Row IdentityRows::switchRow(const QString& key, const QString& text, const QString& tip,
                            bool Character::* member) const {
    Cell tick = checkField(text, character().*member,
                           [member](Character& edited, bool on) { edited.*member = on; });
    tick.tip = tip;
    return {key, {tick}};
}

} // namespace yunque
