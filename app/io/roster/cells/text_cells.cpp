#include "app/io/roster/cells/text_cells.h"

#include "app/io/roster/cells/cell_numbers.h"
#include "app/io/roster/cells/list_cells.h"
#include "app/io/roster/cells/weapon_cell.h"
#include "app/text/strings.h"
#include "core/analysis/resolved_matchup.h"
#include "core/model/find.h"

#include <array>

namespace yunque {
namespace {

struct Field {
    const char* id;
    std::string Character::* member;
    const char* kind; ///< of the words to choose from; null for free text
};

constexpr std::array fields{
    Field{"name", &Character::name, nullptr},
    Field{"team", &Character::team, nullptr},
    Field{"note", &Character::note, nullptr},
    Field{"id", &Character::id, nullptr},
    Field{"class", &Character::classId, "class"},
    Field{"subclass", &Character::subclass, "class"},
    Field{"branch", &Character::branch, "branch"},
    Field{"sex", &Character::sex, "sex"},
    Field{"race", &Character::race, "race"},
    Field{"usual_attack", &Character::usualAttack, "attack"},
};

QString plain(const GridCell& cell) {
    return cell.text.trimmed().replace("\r\n", "\n");
}

/// After a change of class.
void dropWhatTheClassLacks(const GameInfo& game, Character& character) {
    if (!contains(findBy(game.classes, &ClassInfo::id, character.classId)->branches,
                  character.branch)) {
        character.branch.clear();
    }
    if (!hasAttack(game, character, character.usualAttack)) {
        character.usualAttack.clear();
    }
}

} // namespace

GridCell TextCells::cell(const TableContext& context, const Character& character,
                         const QString& id) {
    if (const Field* field = findBy(fields, &Field::id, id)) {
        const std::string& value = character.*field->member;
        return {field->kind == nullptr ? qs(value)
                                       : context.written(field->kind, value, character.classId)};
    }
    if (id == "level") {
        return numberCell(character.level);
    }
    if (id == "subclass_level") {
        return character.subclassLevel ? numberCell(*character.subclassLevel) : GridCell();
    }
    if (id == "rival" || id == "assumed") {
        return {(id == "rival" ? character.rival : character.assumed) ? tr("Yes") : QString()};
    }
    if (id == "weapon") {
        return {WeaponCell::text(context, character)};
    }
    if (id == "skills") {
        return {ListCells::skills(context, character)};
    }
    if (id == "buffs") {
        return {ListCells::buffs(context, character)};
    }
    return {id == "pinned" ? ListCells::pins(context, character)
                           : qs(valueOr(character.skills, subjectOf(id)))};
}

CellResult TextCells::apply(const TableContext& context, Character& character, const QString& id,
                            const GridCell& cell) {
    const QString before = plain(TextCells::cell(context, character, id));
    if (before == plain(cell) && !before.isEmpty()) {
        return {};
    }
    Character edited = character;
    return change(context, edited, id, cell).map([&] {
        if (plain(TextCells::cell(context, edited, id)) != before) {
            character = std::move(edited);
        }
    });
}

CellResult TextCells::change(const TableContext& context, Character& character, const QString& id,
                             const GridCell& cell) {
    const QString text = plain(cell);
    if (text.isEmpty() && (id == "name" || id == "class" || id == "level")) {
        return tl::unexpected(tr("“%1” cannot be empty.").arg(context.column(id)->heading));
    }
    if (const Field* field = findBy(fields, &Field::id, id)) {
        if (field->kind != nullptr && !text.isEmpty()) {
            return changeChoice(context, character, id, text);
        }
        character.*field->member = text.toStdString();
        return {};
    }
    if (id == "level" || id == "subclass_level") {
        return changeLevel(context, character, id, cell);
    }
    if (id == "rival" || id == "assumed") {
        return CellNumbers::yesOrNo(context, cell).map([&](bool yes) {
            (id == "rival" ? character.rival : character.assumed) = yes;
        });
    }
    if (id == "weapon") {
        return WeaponCell::apply(context, character, text);
    }
    if (id == "skills") {
        return ListCells::applySkills(context, character, text);
    }
    if (id == "buffs") {
        return ListCells::applyBuffs(context, character, text);
    }
    return id == "pinned" ? ListCells::applyPins(context, character, text)
                          : ListCells::applySkill(context, character, subjectOf(id), text);
}

CellResult TextCells::changeLevel(const TableContext& context, Character& character,
                                  const QString& id, const GridCell& cell) {
    if (cell.isEmpty()) {
        character.subclassLevel.reset();
        return {};
    }
    const double level = CellNumbers::whole(cell).value_or(0);
    if (level < 1 || level > context.game.maxLevel || cell.percent) {
        return tl::unexpected(tr("“%1” is not a level from 1 to %2.")
                                  .arg(cell.text, QString::number(context.game.maxLevel)));
    }
    if (id == "level") {
        character.level = static_cast<int>(level);
    } else {
        character.subclassLevel = static_cast<int>(level);
    }
    return {};
}

CellResult TextCells::changeChoice(const TableContext& context, Character& character,
                                   const QString& id, const QString& text) {
    const Field& field = *findBy(fields, &Field::id, id);
    const std::optional<std::string> choice = context.find(field.kind, text, character.classId);
    if (!choice) {
        return tl::unexpected(
            tr("“%1” is not known under “%2”.").arg(text, context.column(id)->heading));
    }
    const ClassInfo* info = findBy(context.game.classes, &ClassInfo::id, character.classId);
    if (id == "branch" && info != nullptr && !contains(info->branches, *choice)) {
        return tl::unexpected(tr("“%1” is not a branch of the class %2.")
                                  .arg(text, context.words.name("class", info->id)));
    }

    character.*field.member = *choice;
    if (id == "class") {
        dropWhatTheClassLacks(context.game, character);
    }
    return {};
}

} // namespace yunque
