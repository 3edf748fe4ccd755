#include "app/io/roster/cells/member_columns.h"

#include "app/io/roster/cells/cell_numbers.h"
#include "app/io/roster/cells/member_edit.h"
#include "app/io/roster/cells/text_cells.h"
#include "app/io/roster/cells/weapon_cell.h"

namespace yunque {
namespace {

GridCell rangeCell(const TableContext& context, const Character& character, TableTotals& totals,
                   const FigureInfo& figure) {
    std::optional<ShownFigure> range;
    if (figure.includes.empty()) {
        const StatIndex top = context.game.indexOf(figure.upTo);
        if (totals.isKnown(top)) {
            range = {totals.value(context.game.indexOf(figure.stat)), totals.value(top)};
        }
    } else if (const Item* weapon = wornWeapon(character)) {
        range = shownFigure(*weapon, figure);
    }
    return {range ? numberCell(range->low).text + '-' + numberCell(range->high).text : QString()};
}

GridCell figureCell(const TableContext& context, const Character& character, TableTotals& totals,
                    const QString& id) {
    const std::optional<TotalKind> kind = totalKindOf(id);
    if (!kind) {
        return rangeCell(context, character, totals, *context.range(subjectOf(id)));
    }
    const StatIndex stat = context.game.indexOf(subjectOf(id));
    return totals.isKnown(stat)
               ? CellNumbers::written(context.game.stats[stat], totals.value(stat, *kind))
               : GridCell();
}

} // namespace

MemberColumns::MemberColumns(const RuleSet& rules, const Glossary& words,
                             std::span<const StockItem> stock)
    : m_context(std::make_shared<const TableContext>(rules, words, stock)) {}

std::vector<MemberColumn> MemberColumns::all() const {
    return m_context->columns;
}

QString MemberColumns::heading(const QString& id) const {
    const MemberColumn* column = m_context->column(id);
    return column == nullptr ? id : column->heading;
}

std::vector<GridCell> MemberColumns::cells(const Character& character,
                                           const QStringList& ids) const {
    std::optional<TableTotals> totals;
    const auto cellFor = [&](const QString& id) {
        if (m_context->column(id) == nullptr) {
            return GridCell();
        }
        if (!totalKindOf(id) && familyOf(id) != "range") {
            return TextCells::cell(*m_context, character, id);
        }
        if (!totals) {
            totals.emplace(*m_context, character);
        }
        return figureCell(*m_context, character, *totals, id);
    };

    std::vector<GridCell> row;
    row.reserve(static_cast<std::size_t>(ids.size()));
    for (const QString& id : ids) {
        row.push_back(attempt([&] { return cellFor(id); }).value_or(GridCell()));
    }
    return row;
}

tl::expected<void, QString> MemberColumns::apply(Character& character, const Cells& cells) const {
    QStringList messages;
    for (const CellProblem& problem : applyOrList(character, cells)) {
        messages << problem.message;
    }
    if (!messages.isEmpty()) {
        return tl::unexpected(messages.join(' '));
    }
    return {};
}

std::vector<CellProblem> MemberColumns::applyOrList(Character& character,
                                                    const Cells& cells) const {
    Character edited = character;
    std::vector<CellProblem> problems = MemberEdit(*m_context, cells).applyTo(edited);
    if (problems.empty()) {
        character = std::move(edited);
    }
    return problems;
}

} // namespace yunque
