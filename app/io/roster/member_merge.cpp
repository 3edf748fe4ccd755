#include "app/io/roster/member_merge.h"

#include "app/io/roster/cells/member_edit.h"
#include "app/io/roster/member_changes.h"
#include "app/io/share/worn_gear.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/plan_check.h"

#include "app/io/roster/snapshots.h"
#include <QUuid>

namespace yunque {
namespace {

CharacterId newId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

} // namespace

MemberMerge::MemberMerge(const Plan& plan, const MemberColumns& columns, QDate today)
    : m_plan(plan), m_columns(columns), m_today(today), m_list(plan.characters) {}

void MemberMerge::mergeRow(MemberRow row) {
    Identity who{row.textOf("id"), row.textOf("name"), row.textOf("team")};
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

    Character character =
        *place
            ? m_list.all()[**place]
            : Character{.level = 0, .team = row.teamIfNew.toStdString(), .rival = row.rivalIfNew};
    character.name = nameFor(row.place, who, *place).toStdString();
    row.cells.erase("id");
    if (nameKey(who.team) == nameKey(qs(character.team))) {
        row.cells.erase("team");
    }
    const bool applied = applyReadable(row, character);
    for (const auto& [id, doubt] : row.doubts) {
        m_preview.cells.push_back(doubt);
        if (!doubt.problem.isEmpty()) {
            row.problems.push_back({doubt.place, doubt.problem});
        }
    }
    if (!applied) {
        refuse(row.place, who.name, std::move(row.problems));
        return;
    }

    append(m_preview.warnings, row.warningsFor(m_columns, character));
    const std::size_t at = record(row.place, who, *place, std::move(character));
    m_preview.entries.back().problems = std::move(row.problems);
    m_answered[at] = row.answered.date();
    for (const auto& [id, cell] : row.cells) {
        m_ownHeadings.insert(ownHeadingOf(id).toStdString());
    }
    m_ownHeadings.erase(std::string());
}

bool MemberMerge::applyReadable(MemberRow& row, Character& character) const {
    const TableContext& context = m_columns.context();
    row.placeWeapon(context, character);
    // Each round drops a cell or ends it.
    while (true) {
        MemberColumns::Cells cells = row.cells;
        cells.erase("name");
        const std::vector<CellProblem> problems =
            MemberEdit(context, cells, row.fills).applyTo(character);
        if (problems.empty()) {
            return true;
        }
        for (const CellProblem& problem : problems) {
            if (problem.columnId.isEmpty()) {
                row.problems.push_back({row.place, problem.message});
            } else if (valueOr(row.doubts, problem.columnId).problem.isEmpty() ||
                       row.cells.contains(problem.columnId)) {
                row.dropCell(context, problem.columnId, problem.message);
            }
        }
        if (!row.problems.empty() ||
            std::ranges::none_of(problems, [&](const CellProblem& problem) {
                return cells.contains(problem.columnId);
            })) {
            return false;
        }
    }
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
        if (keepsOwn || character.ownColumns.empty()) {
            character.ownColumns = member.ownColumns;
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
    m_answered[record(place, who, *found, std::move(character))] = {};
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

ImportPreview MemberMerge::finish(const QString& source, QDate day) && {
    m_preview.characters = m_list.all();
    // One source may have undone another.
    for (std::size_t i = 0; i < m_plan.characters.size(); ++i) {
        Character undated = m_preview.characters[i];
        undated.updated = m_plan.characters[i].updated;
        if (undated == m_plan.characters[i]) {
            m_preview.characters[i] = std::move(undated);
        }
    }

    QDate last;
    for (const auto& [place, answered] : m_answered) {
        last = std::max(last, answered);
    }
    m_preview.day = day.isValid() ? day : last.isValid() ? std::min(last, m_today) : m_today;
    m_preview.records = m_plan.guild;
    if (m_preview.characters != m_plan.characters) {
        addSnapshots(source, last);
    }
    return std::move(m_preview);
}

void MemberMerge::addSnapshots(const QString& source, QDate lastAnswer) {
    std::vector<Snapshot>& history = m_preview.records.history;
    std::map<CharacterId, QDate> lastKept;
    for (const Snapshot& snapshot : history) {
        const QDate day = QDate::fromString(qs(snapshot.date), Qt::ISODate);
        for (const CharacterId& id : snapshot.members) {
            lastKept[id] = day;
        }
    }

    std::vector<Character> before;
    std::vector<Character> after;
    QDate dayBefore;
    for (const auto& [place, answered] : m_answered) {
        Character& member = m_preview.characters[place];
        const Character* old =
            place < m_plan.characters.size() ? &m_plan.characters[place] : nullptr;
        // A form's sheet keeps its old rows as new ones arrive.
        const QDate kept = valueOr(lastKept, member.id);
        const bool isOldAnswer = old != nullptr && *old == member && answered.isValid() &&
                                 answered <= kept && kept < lastAnswer;
        if (isOldAnswer || m_columns.context().game.classInfo(member.classId).foe) {
            continue;
        }
        member.id = member.id.empty() ? newId() : member.id;
        after.push_back(member);
        if (old != nullptr && !lastKept.contains(member.id)) {
            before.emplace_back(*old).id = member.id;
            dayBefore = std::max(dayBefore, QDate::fromString(qs(old->updated), Qt::ISODate));
        }
    }

    if (!before.empty()) {
        history.push_back(
            takeSnapshot(m_plan.ruleSet, before,
                         dayBefore.isValid() ? std::min(dayBefore, m_preview.day) : m_preview.day,
                         tr("before %1").arg(source)));
    }
    if (!after.empty()) {
        history.push_back(takeSnapshot(m_plan.ruleSet, after, m_preview.day, source));
        history.back().columns.assign(m_ownHeadings.begin(), m_ownHeadings.end());
    }
}

tl::expected<MemberMerge::Place, QString> MemberMerge::find(const Identity& who,
                                                            bool distinct) const {
    auto place = m_list.find(who);
    if (place && *place && m_claims.contains(**place)) {
        const QString& claimant = m_claims.at(**place);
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

std::size_t MemberMerge::record(const ImportPlace& at, const Identity& who, Place place,
                                Character character) {
    ImportEntry entry{.status = ImportEntry::Status::New, .name = qs(character.name), .place = at};
    if (place && character == m_list.all()[*place]) {
        entry.status = ImportEntry::Status::Unchanged;
    } else {
        if (place) {
            entry.status = ImportEntry::Status::Changed;
            if (const auto earlier = m_earlier.find(*place); earlier != m_earlier.end()) {
                warn({at,
                      tr("“%1” is also in %2. Where the two differ, this one counts.")
                          .arg(entry.name, earlier->second.text()),
                      tr("In two sheets or files, of which the later counts: %1."), entry.name});
            }
            entry.changes = MemberChanges::between(m_columns, m_list.all()[*place], character);
        }
        if (character.id.empty()) {
            character.id =
                !who.id.isEmpty() && !m_list.hasId(who.id) ? who.id.toStdString() : newId();
        }
        character.updated = m_today.toString(Qt::ISODate).toStdString();
        place = m_list.put(place, std::move(character));
    }
    m_earlier[*place] = at;
    m_claims.try_emplace(*place, who.id);
    m_preview.entries.push_back(std::move(entry));
    return *place;
}

} // namespace yunque
