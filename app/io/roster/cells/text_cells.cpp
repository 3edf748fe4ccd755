#include "app/io/roster/cells/text_cells.h"

#include "app/io/roster/cells/cell_numbers.h"
#include "app/io/roster/cells/list_cells.h"
#include "app/io/roster/cells/weapon_cell.h"
#include "app/text/strings.h"
#include "core/analysis/resolved_matchup.h"
#include "core/edits/fill.h"
#include "core/model/find.h"

#include "app/io/roster/cells/loose_answers.h"
#include <array>

namespace yunque {
namespace {

struct Field {
    ColumnKind column;
    std::string Character::* member;
    const char* kind; ///< of the words to choose from; null for free text

    /// Null unless it can be filled in.
    const Trait* trait() const { return findBy(fillableTraits, &Trait::member, member); }
};

constexpr std::array fields{
    Field{ColumnKind::Name, &Character::name, nullptr},
    Field{ColumnKind::Team, &Character::team, nullptr},
    Field{ColumnKind::Note, &Character::note, nullptr},
    Field{ColumnKind::Id, &Character::id, nullptr},
    Field{ColumnKind::Class, &Character::classId, "class"},
    Field{ColumnKind::Subclass, &Character::subclass, "class"},
    Field{ColumnKind::Branch, &Character::branch, "branch"},
    Field{ColumnKind::Sex, &Character::sex, "sex"},
    Field{ColumnKind::Race, &Character::race, "race"},
    Field{ColumnKind::UsualAttack, &Character::usualAttack, "attack"},
};

QString plain(const GridCell& cell) {
    return cell.text.trimmed().replace("\r\n", "\n");
}

/// After a change of class.
void dropWhatTheClassLacks(const GameInfo& game, Character& character) {
    if (!contains(game.classInfo(character.classId).branches, character.branch)) {
        character.branch.clear();
    }
    if (!hasAttack(game, character, character.usualAttack)) {
        character.usualAttack.clear();
    }
    character.rotation.reset();
}

} // namespace

GridCell TextCells::cell(const TableContext& context, const Character& character,
                         const MemberColumn& column) {
    const FilledIn& marks = character.filledIn;
    if (const Field* field = findBy(fields, &Field::column, column.kind)) {
        const std::string& value = character.*field->member;
        return {
            field->kind == nullptr
                ? qs(value)
                : marked(context.written(field->kind, value, character.classId),
                         field->trait() != nullptr && marks.traits.contains(field->trait()->id))};
    }
    switch (column.kind) {
    case ColumnKind::Level:
        return numberCell(character.level);
    case ColumnKind::SubclassLevel:
        return character.subclassLevel ? numberCell(*character.subclassLevel) : GridCell();
    case ColumnKind::Rival:
        return {character.rival ? tr("Yes") : QString()};
    case ColumnKind::Assumed:
        return {character.assumed ? tr("Yes") : QString()};
    case ColumnKind::Fill:
        return {tr("No")};
    case ColumnKind::Weapon:
        return {WeaponCell::text(context, character)};
    case ColumnKind::Skills:
        return {ListCells::skills(context, character)};
    case ColumnKind::Buffs:
        return {ListCells::buffs(context, character)};
    case ColumnKind::Rotation:
        return {ListCells::rotation(context, character)};
    case ColumnKind::Pinned:
        return {ListCells::pins(context, character)};
    default:
        return {marked(qs(valueOr(character.skills, column.subject)),
                       marks.skills.contains(column.subject))};
    }
}

CellResult TextCells::apply(const TableContext& context, Character& character,
                            const MemberColumn& column, const GridCell& cell) {
    const QString before = plain(TextCells::cell(context, character, column));
    if (before == plain(cell) && !before.isEmpty()) {
        return {};
    }
    Character edited = character;
    return change(context, edited, column, cell).map([&] {
        if (plain(TextCells::cell(context, edited, column)) != before) {
            character = std::move(edited);
        }
    });
}

bool TextCells::isMarkedWhole(const MemberColumn& column) {
    const Field* field = findBy(fields, &Field::column, column.kind);
    return column.isFigure() || column.kind == ColumnKind::Weapon ||
           column.kind == ColumnKind::Skill || (field != nullptr && field->trait() != nullptr);
}

CellResult TextCells::change(const TableContext& context, Character& character,
                             const MemberColumn& column, const GridCell& cell) {
    const QString text = plain(cell);
    if (text.isEmpty() &&
        contains(std::array{ColumnKind::Name, ColumnKind::Class, ColumnKind::Level}, column.kind)) {
        return tl::unexpected(tr("“%1” cannot be empty.").arg(column.heading));
    }
    switch (column.kind) {
    case ColumnKind::Level:
        return level(context, cell).map([&](int read) { character.level = read; });
    case ColumnKind::SubclassLevel:
        character.subclassLevel.reset();
        return text.isEmpty()
                   ? CellResult()
                   : level(context, cell).map([&](int read) { character.subclassLevel = read; });
    case ColumnKind::Rival:
        return CellNumbers::yesOrNo(context, cell).map([&](bool yes) { character.rival = yes; });
    case ColumnKind::Assumed:
        return CellNumbers::yesOrNo(context, cell).map([&](bool yes) { character.assumed = yes; });
    case ColumnKind::Weapon:
        return WeaponCell::apply(context, character, text);
    case ColumnKind::Skills:
        return ListCells::applySkills(context, character, text);
    case ColumnKind::Skill:
        return ListCells::applySkill(context, character, column.subject, text);
    case ColumnKind::Buffs:
        return ListCells::applyBuffs(context, character, text);
    case ColumnKind::Rotation:
        return ListCells::applyRotation(context, character, text);
    case ColumnKind::Pinned:
        return ListCells::applyPins(context, character, text);
    default:
        return changeField(context, character, column, text);
    }
}

CellResult TextCells::changeField(const TableContext& context, Character& character,
                                  const MemberColumn& column, const QString& text) {
    const Field& field = *findBy(fields, &Field::column, column.kind);
    if (field.kind == nullptr || text.isEmpty()) {
        character.*field.member = text.toStdString();
        return {};
    }

    const std::optional<std::string> choice = context.find(field.kind, text, character.classId);
    const auto refused = [&](const QString& why) {
        const QStringList choices = LooseAnswers(context).choices(column, character.classId);
        return tl::unexpected(choices.isEmpty()
                                  ? why
                                  : why + ' ' + tr("These would do: %1.").arg(choices.join(", ")));
    };
    if (!choice) {
        return refused(tr("“%1” is not known under “%2”.").arg(text, column.heading));
    }
    const ClassInfo* info = findBy(context.game.classes, &ClassInfo::id, character.classId);
    if (column.kind == ColumnKind::Branch && info != nullptr &&
        !contains(info->branches, *choice)) {
        return refused(tr("“%1” is not a branch of the class %2.")
                           .arg(text, context.words.name("class", info->id)));
    }

    character.*field.member = *choice;
    if (column.kind == ColumnKind::Class) {
        dropWhatTheClassLacks(context.game, character);
    }
    if (const Trait* trait = field.trait()) {
        setMark(character.filledIn.traits, trait->id, isAssumed({text}));
    }
    return {};
}

tl::expected<int, QString> TextCells::level(const TableContext& context, const GridCell& cell) {
    const double level = CellNumbers::whole(cell).value_or(0);
    if (level < 1 || level > context.game.maxLevel || cell.percent) {
        return tl::unexpected(tr("“%1” is not a level from 1 to %2.")
                                  .arg(cell.text, QString::number(context.game.maxLevel)));
    }
    return static_cast<int>(level);
}

} // namespace yunque
