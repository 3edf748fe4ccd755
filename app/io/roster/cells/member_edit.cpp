#include "app/io/roster/cells/member_edit.h"

#include "app/io/roster/cells/cell_numbers.h"
#include "app/io/roster/cells/text_cells.h"
#include "app/io/roster/cells/weapon_cell.h"
#include "app/io/spreadsheet/workbook.h"
#include "app/text/numbers.h"
#include "core/edits/shown_totals.h"
#include "core/model/find.h"
#include "core/sheets/plan_check.h"

namespace yunque {

std::vector<CellProblem> MemberEdit::applyTo(Character& character) && {
    const bool isNew = character.classId.empty();
    for (const auto& [id, cell] : m_cells) {
        if (const MemberColumn* column = m_context.column(id)) {
            read(*column, cell, isNew);
        } else if (cell.text.size() > Workbook::longestText) {
            m_problems.push_back({id, tr("This text is longer than a spreadsheet's cell can be.")});
        } else if (ownHeadingOf(id).isEmpty()) {
            m_problems.push_back({id, tr("This game has no column “%1”.").arg(id)});
        }
    }

    Character edited = character;
    const Result<void> done = attempt([&] {
        isNew ? create(edited) : update(edited);
        applyOwnColumns(edited);
        if (m_problems.empty()) {
            checkCharacter(m_context.rules, edited);
            character = std::move(edited);
        }
    });
    if (!done) {
        m_problems.push_back({{}, m_context.words.text(done.error().message)});
    }
    return std::move(m_problems);
}

void MemberEdit::read(const MemberColumn& column, const GridCell& cell, bool isNew) {
    // An assumed figure says nothing of a member whom the plan already has.
    if (isAssumed(cell) && TextCells::isMarkedWhole(column) && !isNew) {
        return;
    }
    const tl::expected<bool, QString> yes = CellNumbers::yesOrNo(m_context, cell);
    if (column.kind == ColumnKind::Fill) {
        m_fills = m_fills && yes.value_or(true);
        if (!yes) {
            m_problems.push_back({column.id, yes.error()});
        }
    } else if (column.kind == ColumnKind::Range) {
        readRange(column, cell);
    } else if (column.isTotal()) {
        readTotal(column, cell);
    } else {
        m_texts[&column] = cell;
    }

    if (yes == false && column.kind == ColumnKind::Skill) {
        m_omitted.skills.insert(column.subject);
    } else if (yes == false && column.kind == ColumnKind::Buffs) {
        for (const BuffInfo& buff : m_context.game.buffs) {
            m_omitted.buffs.insert(buff.id);
        }
    }
}

void MemberEdit::readTotal(const MemberColumn& column, const GridCell& cell) {
    const GridCell plain = isAssumed(cell) ? GridCell{unmarked(cell.text)} : cell;
    if (cell.isEmpty()) {
        m_cleared.push_back(column.subject);
    } else if (const auto value =
                   CellNumbers::stat(m_context, m_context.game.stat(column.subject), plain)) {
        want(column, column.subject, *value);
    } else {
        m_problems.push_back({column.id, value.error()});
    }
}

void MemberEdit::readRange(const MemberColumn& column, const GridCell& cell) {
    const FigureInfo* figure = m_context.range(column.subject);
    const std::optional<ShownFigure> range = CellNumbers::range(unmarked(cell.text));
    if (!cell.isEmpty() && (!range || range->low > range->high)) {
        m_problems.push_back(
            {column.id, tr("“%1” is not a range such as 237-277.").arg(cell.text)});
    } else if (!figure->includes.empty()) {
        if (!isAssumed(cell)) {
            m_tooltipRanges.emplace_back(figure, range);
        }
    } else if (range) {
        want(column, figure->stat, range->low);
        want(column, figure->upTo, range->high);
    } else {
        append(m_cleared, {figure->stat, figure->upTo});
    }
}

void MemberEdit::want(const MemberColumn& column, const std::string& stat, double value) {
    m_totals.push_back({m_context.game.indexOf(stat), totalKindOf(column), value});
    m_columnOfTotal.push_back(column.id);
    if (isAssumed(m_cells.at(column.id))) {
        m_assumed.insert(stat);
    }
}

void MemberEdit::applyText(Character& character, const MemberColumn& column) {
    if (const std::optional<GridCell> cell = findValue(m_texts, &column)) {
        if (const CellResult done = TextCells::apply(m_context, character, column, *cell); !done) {
            m_problems.push_back({column.id, done.error()});
        }
    }
}

/// The columns are listed with the class before what depends on it.
void MemberEdit::applyTexts(Character& character) {
    for (const auto& [column, cell] : m_texts) {
        if (column->kind != ColumnKind::Pinned) {
            applyText(character, *column);
        }
    }
    if (character.classId.empty() && !m_cells.contains("class")) {
        m_problems.push_back({"class", tr("A new member needs a class.")});
    }
    if (character.level == 0 && !m_cells.contains("level")) {
        m_problems.push_back({"level", tr("A new member needs a level.")});
    }
}

void MemberEdit::applyOwnColumns(Character& character) const {
    for (const auto& [id, cell] : m_cells) {
        if (const QString heading = ownHeadingOf(id); !heading.isEmpty()) {
            setOrErase(character.ownColumns, heading.toStdString(),
                       cell.isEmpty() ? std::nullopt
                                      : std::optional(cell.text.trimmed().toStdString()));
        }
    }
}

void MemberEdit::applyFigures(Character& character) {
    for (const std::string& stat : m_cleared) {
        forgetTotal(character, stat);
        if (Item* weapon = wornIn(character, weaponSlot); weapon && isPlaceholder(*weapon)) {
            weapon->stats.erase(stat);
        }
    }
    for (const auto& [figure, range] : m_tooltipRanges) {
        WeaponCell::applyRange(m_context, character, *figure, range);
    }
    applyText(character, *m_context.column("pinned"));

    for (const WantedTotal& total : m_totals) {
        character.filledIn.stats.erase(m_context.game.stats[total.stat].id);
    }
    character.filledIn.stats.insert(m_assumed.begin(), m_assumed.end());
    meet(character);
}

void MemberEdit::meet(Character& character) {
    if (!m_problems.empty()) {
        return;
    }
    for (const WantedTotal& total : meetTotals(m_context.rules, character, m_totals)) {
        const QString& id = m_columnOfTotal[static_cast<std::size_t>(
            std::ranges::find(m_totals, total) - m_totals.begin())];
        m_problems.push_back(
            {id, tr("“%1” contradicts another cell or the gear.").arg(m_cells.at(id).text)});
    }
}

void MemberEdit::affirm(Character& character,
                        const std::function<bool(const std::string&)>& needs) const {
    for (const WantedTotal& total : m_totals) {
        if (needs(m_context.game.stats[total.stat].id)) {
            affirmTotal(m_context.game, character, total.stat);
        }
    }
}

void MemberEdit::create(Character& character) {
    applyTexts(character);
    if (m_problems.empty()) {
        applyFigures(character);
    }
    if (m_problems.empty() && (m_fills || !character.filledIn.empty())) {
        affirm(character, [&](const std::string& stat) { return !m_assumed.contains(stat); });
    }
    if (m_problems.empty() && m_fills) {
        fill(m_context.typical, character, m_omitted);
        meet(character);
    }
}

void MemberEdit::update(Character& character) {
    const Character before = character;

    // A total that was read off the game and is not mentioned here stays as it was read.
    keepingTypedTotals(m_context.rules, character, [&](Character& edited) {
        applyTexts(edited);
        if (m_problems.empty()) {
            applyFigures(edited);
        }
    });
    meet(character);
    if (m_problems.empty() && !before.filledIn.empty() && character != before) {
        affirm(character, [](const std::string& /*stat*/) { return true; });
        settle(m_context.typical, before, character);
        meet(character);
    }
}

} // namespace yunque
