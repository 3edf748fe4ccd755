#include "app/io/roster/cells/member_edit.h"

#include "app/io/roster/cells/cell_numbers.h"
#include "app/io/roster/cells/text_cells.h"
#include "app/io/roster/cells/weapon_cell.h"
#include "app/text/numbers.h"
#include "core/edits/shown_totals.h"
#include "core/model/find.h"
#include "core/sheets/plan_check.h"

namespace yunque {

std::vector<CellProblem> MemberEdit::applyTo(Character& character) && {
    for (const auto& [id, cell] : m_cells) {
        if (m_context.column(id) == nullptr) {
            m_problems.push_back({id, tr("This game has no column “%1”.").arg(id)});
        } else if (totalKindOf(id)) {
            readTotal(id, cell);
        } else if (familyOf(id) == "range") {
            readRange(id, cell);
        }
    }

    if (const Result<void> done = attempt([&] { applyAll(character); }); !done) {
        m_problems.push_back({{}, m_context.words.text(done.error().message)});
    }
    return std::move(m_problems);
}

void MemberEdit::readTotal(const QString& id, const GridCell& cell) {
    const StatIndex stat = m_context.game.indexOf(subjectOf(id));
    if (cell.isEmpty()) {
        m_cleared.push_back(subjectOf(id));
    } else if (const auto value = CellNumbers::stat(m_context, m_context.game.stats[stat], cell)) {
        m_totals.push_back({id, stat, *totalKindOf(id), *value});
    } else {
        m_problems.push_back({id, value.error()});
    }
}

void MemberEdit::readRange(const QString& id, const GridCell& cell) {
    const FigureInfo* figure = m_context.range(subjectOf(id));
    const std::optional<ShownFigure> range = parseRange(cell.text);
    if (!cell.isEmpty() && (!range || range->low > range->high)) {
        m_problems.push_back({id, tr("“%1” is not a range such as 237-277.").arg(cell.text)});
    } else if (!figure->includes.empty()) {
        m_tooltipRanges.emplace_back(figure, range);
    } else if (range) {
        m_totals.push_back(
            {id, m_context.game.indexOf(figure->stat), TotalKind::Total, range->low});
        m_totals.push_back(
            {id, m_context.game.indexOf(figure->upTo), TotalKind::Total, range->high});
    } else {
        append(m_cleared, {figure->stat, figure->upTo});
    }
}

void MemberEdit::applyText(Character& character, const QString& id) {
    const auto cell = m_cells.find(id);
    if (cell == m_cells.end() || m_context.column(id) == nullptr) {
        return;
    }
    if (const CellResult done = TextCells::apply(m_context, character, id, cell->second); !done) {
        m_problems.push_back({id, done.error()});
    }
}

/// The columns are listed with the class before what depends on it.
void MemberEdit::applyTexts(Character& character) {
    for (const MemberColumn& column : m_context.columns) {
        if (m_cells.contains(column.id) && !totalKindOf(column.id) && column.id != "pinned" &&
            familyOf(column.id) != "range") {
            applyText(character, column.id);
        }
    }
    if (character.classId.empty() && !m_cells.contains("class")) {
        m_problems.push_back({"class", tr("A new member needs a class.")});
    }
    if (character.level == 0 && !m_cells.contains("level")) {
        m_problems.push_back({"level", tr("A new member needs a level.")});
    }
}

void MemberEdit::applyFigures(Character& character) {
    for (const std::string& stat : m_cleared) {
        forgetTotal(character, stat);
    }
    for (const auto& [figure, range] : m_tooltipRanges) {
        const Item* worn = wornWeapon(character);
        if (range != (worn == nullptr ? std::nullopt : shownFigure(*worn, *figure))) {
            typeFigure(m_context.game, WeaponCell::ensure(character), *figure, range);
        }
    }
    applyText(character, "pinned");
}

void MemberEdit::applyAll(Character& character) {
    std::vector<WantedTotal> unmet;
    const auto edit = [&](Character& edited) {
        applyTexts(edited);
        if (m_problems.empty()) {
            applyFigures(edited);
            unmet = meetTotals(m_context, edited, m_totals);
        }
    };

    const bool isNew = findBy(m_context.game.classes, &ClassInfo::id, character.classId) == nullptr;
    if (isNew) {
        edit(character);
    } else {
        // A total that was read off the game and is not mentioned here stays as it was read.
        keepingTypedTotals(m_context.rules, character, edit);
        if (m_problems.empty() && unmet.empty()) {
            unmet = meetTotals(m_context, character, m_totals);
        }
    }

    for (const WantedTotal& total : unmet) {
        m_problems.push_back({total.columnId, tr("“%1” contradicts another cell or the gear.")
                                                  .arg(m_cells.at(total.columnId).text)});
    }
    if (m_problems.empty()) {
        checkCharacter(m_context.rules, character);
    }
}

} // namespace yunque
