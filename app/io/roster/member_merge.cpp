#include "app/io/roster/member_merge.h"

#include "app/io/roster/cells/member_edit.h"
#include "app/io/roster/member_changes.h"
#include "app/io/share/worn_gear.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/plan_check.h"

#include <QUuid>

namespace yunque {
namespace {

/// A column that numbers the rows is often headed "Id", and another guild's has the same numbers.
bool isRowNumber(const QString& id) {
    return id.size() < 7 && std::ranges::all_of(id, [](QChar sign) { return sign.isDigit(); });
}

} // namespace

MemberMerge::MemberMerge(const std::vector<Character>& characters, const MemberColumns& columns,
                         QDate today)
    : m_original(characters), m_columns(columns),
      m_today(today.toString(Qt::ISODate).toStdString()), m_list(characters) {}

void MemberMerge::mergeRow(MemberRow row) {
    const auto textOf = [&](const char* id) { return valueOr(row.cells, id).text.trimmed(); };
    Identity who{textOf("id"), textOf("name"), textOf("team")};
    if (isRowNumber(who.id) && !m_list.hasId(who.id)) {
        who.id.clear();
    }

    const auto place = find(who, false);
    if (!place || (who.name.isEmpty() && !*place)) {
        row.problems.push_back(
            {row.placeOf("name"), place ? tr("This row has no name.") : place.error()});
    }
    if (!row.problems.empty()) {
        refuse(row.place, who.name, std::move(row.problems));
        return;
    }

    Character character = *place ? m_list.all()[**place] : Character{.level = 0};
    character.name = nameFor(row.place, who, *place).toStdString();
    row.cells.erase("id");
    row.cells.erase("name");
    if (nameKey(who.team) == nameKey(qs(character.team))) {
        row.cells.erase("team");
    }

    for (const CellProblem& problem :
         MemberEdit(m_columns.context(), row.cells, row.fills).applyTo(character)) {
        row.problems.push_back({row.placeOf(problem.columnId), problem.message});
    }
    if (!row.problems.empty()) {
        refuse(row.place, who.name, std::move(row.problems));
        return;
    }
    append(m_preview.warnings, row.warningsFor(m_columns, character));
    record(row.place, who, *place, std::move(character));
}

void MemberMerge::mergeCharacter(const ImportPlace& place, Character character, Gear gear) {
    const Identity who{qs(character.id), qs(character.name), qs(character.team)};
    const auto found = find(who, gear == Gear::WholeBag);
    if (!found || who.name.isEmpty()) {
        refuse(place, who.name, {{place, found ? tr("A character has no name.") : found.error()}});
        return;
    }

    character.name = nameFor(place, who, *found).toStdString();
    character.id.clear();
    if (*found) {
        const Character& member = m_list.all()[**found];
        const bool keepsOwn = gear == Gear::WornSet;
        character.id = member.id;
        character.updated = member.updated;
        if (keepsOwn || character.team.empty()) {
            character.team = member.team;
        }
        if (keepsOwn || character.note.empty()) {
            character.note = member.note;
        }
        if (keepsOwn) {
            takeOverBag(character, member);
        }
    }

    const TableContext& context = m_columns.context();
    if (const auto valid = attempt([&] { checkCharacter(context.rules, character); }); !valid) {
        refuse(place, who.name,
               {{place, tr("%1: %2").arg(who.name, context.words.text(valid.error().message))}});
        return;
    }
    record(place, who, *found, std::move(character));
}

void MemberMerge::refuse(const ImportPlace& place, const QString& name,
                         std::vector<ImportRemark> problems) {
    m_preview.entries.push_back({.name = name, .place = place, .problems = std::move(problems)});
}

void MemberMerge::refuseHeading(ImportRemark problem) {
    m_preview.headingProblems.push_back(std::move(problem));
}

void MemberMerge::warn(ImportRemark warning) {
    m_preview.warnings.push_back(std::move(warning));
}

ImportPreview MemberMerge::finish() && {
    m_preview.characters = m_list.all();

    // One source may have undone another.
    for (std::size_t i = 0; i < m_original.size(); ++i) {
        Character undated = m_preview.characters[i];
        undated.updated = m_original[i].updated;
        if (undated == m_original[i]) {
            m_preview.characters[i] = std::move(undated);
        }
    }
    return std::move(m_preview);
}

tl::expected<MemberMerge::Place, QString> MemberMerge::find(const Identity& who,
                                                            bool distinct) const {
    auto place = m_list.find(who);
    if (place && *place && m_claims.contains(**place)) {
        const QString& claimant = m_claims.at(**place).id;
        if (distinct || (!who.id.isEmpty() && !claimant.isEmpty() && who.id != claimant)) {
            return std::nullopt;
        }
    }
    return place;
}

QString MemberMerge::nameFor(const ImportPlace& at, const Identity& who, Place place) {
    QString name;
    if (place) {
        // Only an id can tell a new name from another spelling of the old one.
        const Character& member = m_list.all()[*place];
        name = qs(member.name);
        if (who.id.isEmpty() || qs(member.id) != who.id || who.name.isEmpty() ||
            name.trimmed() == who.name.trimmed()) {
            return name;
        }
        name = m_list.isTaken(who.name, place) ? name : who.name;
    } else {
        name = m_list.freeName(who);
    }

    if (name != who.name) {
        warn({at, tr("Another member is called “%1”, so this one is “%2”.").arg(who.name, name)});
    }
    return name;
}

void MemberMerge::record(const ImportPlace& at, const Identity& who, Place place,
                         Character character) {
    ImportEntry entry{.status = ImportEntry::Status::New, .name = qs(character.name), .place = at};
    if (place && character == m_list.all()[*place]) {
        entry.status = ImportEntry::Status::Unchanged;
    } else if (place && at.row > 0 && m_claims.contains(*place)) {
        refuse(at, entry.name,
               {{at, tr("“%1” is also in row %2, with other figures.")
                         .arg(who.name, QString::number(m_claims.at(*place).row))}});
        return;
    } else {
        if (place) {
            entry.status = ImportEntry::Status::Changed;
            if (const auto earlier = m_earlier.find(*place); earlier != m_earlier.end()) {
                warn({at, tr("“%1” is also in %2. Where the two differ, this one counts.")
                              .arg(entry.name, earlier->second.text())});
            }
            entry.changes = MemberChanges::between(m_columns, m_list.all()[*place], character);
        }
        if (character.id.empty()) {
            const bool usable = !who.id.isEmpty() && !m_list.hasId(who.id);
            character.id = (usable ? who.id : QUuid::createUuid().toString(QUuid::WithoutBraces))
                               .toStdString();
        }
        character.updated = m_today;
        place = m_list.put(place, std::move(character));
    }
    m_earlier[*place] = at;
    m_claims.try_emplace(*place, Claim{at.row, who.id});
    m_preview.entries.push_back(std::move(entry));
}

} // namespace yunque
