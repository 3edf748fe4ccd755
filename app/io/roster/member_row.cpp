#include "app/io/roster/member_row.h"

#include "app/io/roster/cells/loose_answers.h"
#include "app/io/roster/cells/table_context.h"
#include "app/io/roster/cells/weapon_cell.h"
#include "app/io/roster/member_list.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

ImportPlace MemberRow::placeOf(const QString& columnId) const {
    return {place.source, place.row, valueOr(letters, columnId)};
}

QString MemberRow::textOf(const QString& columnId) const {
    return valueOr(cells, columnId).text.trimmed();
}

void MemberRow::interpret(const TableContext& context, const HeadingIndex& index,
                          const GuildRecords& records, bool isNew) {
    for (const auto& [column, corrections] : records.values) {
        // What was supplied for a blank must not undo a later change.
        if (const QString id = qs(column); id != "branch" && id != "subclass" &&
                                           (isNew || cells.contains(id) || doubts.contains(id))) {
            correct(context, records, id);
        }
    }
    splitClass(context);
    correct(context, records, "branch");
    correct(context, records, "subclass");

    for (auto& [id, cell] : cells) {
        if (const MemberColumn* column = context.column(id); column != nullptr && column->numeric) {
            cell = LooseAnswers(context).figure(index, *column, cell);
        }
    }
}

void MemberRow::placeWeapon(const TableContext& context, const Character& member) {
    const QString weapon = textOf("weapon");
    const Character wielder{
        .classId = context.find("class", textOf("class")).value_or(member.classId),
        .branch = context.find("branch", textOf("branch")).value_or(member.branch)};
    if (weapon.isEmpty() || wielder.classId.empty() ||
        WeaponCell::isKnown(context, member, weapon)) {
        return;
    }
    const std::string type = LooseAnswers(context).weaponTypeFor(weapon, wielder);
    cells["weapon"] = {WeaponCell::named(context, weapon, type)};
    if (fills) {
        const QString subject = textOf("name") + ": " + (type.empty() ? weapon : textOf("weapon"));
        const QString group =
            tr("Not in the catalogue, so they get the figures of a typical weapon, marked ≈: %1.");
        warnings.push_back(
            {placeOf("weapon"),
             tr("%1 is not in the catalogue, so it gets the figures of a typical weapon, marked ≈.")
                 .arg(subject),
             group, subject});
    }
}

void MemberRow::dropCell(const TableContext& context, const QString& columnId,
                         const QString& problem) {
    doubts.try_emplace(columnId, doubtAbout(context, columnId)).first->second.problem = problem;
    cells.erase(columnId);
}

/// A word means the same from anyone, but a figure is one member's.
ImportCell MemberRow::doubtAbout(const TableContext& context, const QString& columnId) const {
    ImportCell doubt{placeOf(columnId), textOf("name"), columnId, {}, textOf(columnId)};
    if (const MemberColumn* column = context.column(columnId)) {
        doubt.choices = LooseAnswers(context).choices(
            *column, context.find("class", textOf("class")).value_or(""));
    }
    doubt.key = rememberedAs(doubt.choices.isEmpty() || doubt.text.isEmpty()
                                 ? doubt.member + ": " + doubt.text
                                 : doubt.text);
    return doubt;
}

void MemberRow::correct(const TableContext& context, const GuildRecords& records,
                        const QString& columnId) {
    const auto corrections = records.values.find(columnId.toStdString());
    if (corrections == records.values.end() || context.column(columnId) == nullptr) {
        return;
    }
    ImportCell doubt = valueOr(doubts, columnId, doubtAbout(context, columnId));
    if (const std::optional<std::string> correction =
            findValue(corrections->second, doubt.key.toStdString())) {
        doubt.correction = qs(*correction);
        doubt.problem.clear();
        doubts[columnId] = doubt;
        setOrErase(cells, columnId,
                   correction->empty() ? std::nullopt : std::optional(GridCell{qs(*correction)}));
    }
}

void MemberRow::splitClass(const TableContext& context) {
    const LooseAnswers answers(context);
    if (const auto both = answers.classIn(textOf("branch"));
        both && !both->rest.isEmpty() && !context.find("branch", textOf("branch"))) {
        cells["branch"] = {both->rest};
    }
    const QString text = textOf("class");
    const auto answer = context.find("class", text) ? std::nullopt : answers.classIn(text);
    if (!answer) {
        return;
    }

    cells["class"] = {answer->classId};
    const QString second = context.column("branch") != nullptr ? "branch" : "subclass";
    if (answer->rest.isEmpty()) {
        return;
    }
    if (context.column(second) != nullptr && !cells.contains(second)) {
        cells[second] = {answer->rest};
        letters[second] = letters["class"];
    } else if (context.column(second) == nullptr ||
               context.find("branch", textOf(second)) != answer->rest.toStdString()) {
        warnings.push_back({placeOf("class"), tr("Of “%1”, only the class is read.").arg(text),
                            tr("Only the class is read of: %1."), tr("“%1”").arg(text)});
    }
}

std::vector<ImportRemark> MemberRow::warningsFor(const MemberColumns& columns,
                                                 const Character& member) const {
    const TableContext& context = columns.context();
    const GameInfo& game = context.game;
    const UnbuffedTotals totals(context.rules, member);
    const bool figureless =
        findBy(totals.sheet().flags, &Flag::topic, FlagTopic::WeaponFigures) != nullptr;
    const bool armed = wornIn(member, weaponSlot) != nullptr && !figureless;
    const QString name = qs(member.name);

    std::vector<ImportRemark> all = warnings;
    for (const auto& [id, cell] : cells) {
        if (context.column(id) == nullptr) {
            continue;
        }
        const MemberColumn& column = *context.column(id);
        const std::string needed = context.table.value("needs", id).toStdString();
        const bool lacks = !needed.empty() && !totals.isKnown(game.indexOf(needed)) &&
                           !(armed && isWeaponFigure(game, needed));
        const bool multiplies =
            column.kind == ColumnKind::Total && game.stat(column.subject).unit == Unit::Multiplier;

        QString message;
        QString group;
        if (lacks) {
            group = tr("“%1” is taken as it stands and may be too high, for lack of “%2”:")
                        .arg(column.heading, columns.heading("stat/" + qs(needed))) +
                    " %1.";
            message = tr("%1: without “%2”, “%3” is taken as it stands and may be too high.")
                          .arg(name, columns.heading("stat/" + qs(needed)), column.heading);
        } else if (column.kind == ColumnKind::Weapon && figureless) {
            group = tr("Their weapons have no figures: %1. Give catalogue names with their "
                       "upgrade, or columns for the figures.");
            message = tr("%1: the weapon “%2” has no figures. Give its catalogue name with its "
                         "upgrade, or columns for its figures.")
                          .arg(name, cell.text.trimmed());
        } else if (multiplies && totals.value(game.indexOf(column.subject)) < 10) {
            message = tr("%1: “%2” is read as a percent. For that many times, write an x in front.")
                          .arg(name, cell.text);
        }
        if (!message.isEmpty()) {
            all.push_back({placeOf(id), message, group, name});
        }
    }
    return all;
}

} // namespace yunque
