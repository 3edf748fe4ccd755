#include "app/io/roster/cells/member_columns.h"

#include "app/io/roster/cells/cell_numbers.h"
#include "app/io/roster/cells/member_edit.h"
#include "app/io/roster/cells/text_cells.h"
#include "app/io/share/share_code.h"

#include "app/text/strings.h"
#include "core/model/find.h"
#include <QRegularExpression>

#include <iterator>

namespace yunque {
namespace {

GridCell rangeCell(const TableContext& context, const Character& character,
                   const UnbuffedTotals& totals, const FigureInfo& figure) {
    const auto total = [&](const std::string& stat) {
        return stat.empty() ? 0 : totals.value(context.game.indexOf(stat));
    };
    if (!totals.isKnown(context.game.indexOf(figure.upTo)) ||
        (!figure.includes.empty() && total(figure.upTo) == 0)) {
        return {};
    }
    const auto end = [&](const std::string& stat) {
        return numberCell(total(stat) + total(figure.includes)).text;
    };
    return {marked(end(figure.stat) + '-' + end(figure.upTo),
                   character.filledIn.stats.contains(figure.upTo))};
}

GridCell figureCell(const TableContext& context, const Character& character,
                    const UnbuffedTotals& totals, const MemberColumn& column) {
    if (column.kind == ColumnKind::Range) {
        return rangeCell(context, character, totals, *context.range(column.subject));
    }
    const StatIndex stat = context.game.indexOf(column.subject);
    if (!totals.isKnown(stat)) {
        return {};
    }
    GridCell cell =
        CellNumbers::written(context.game.stats[stat], totals.value(stat, totalKindOf(column)));
    cell.text = marked(cell.text, character.filledIn.stats.contains(column.subject));
    return cell;
}

/// "Strength +12", "10% Critical", "Attack Value 127 - 143".
bool isItemLine(const QString& text) {
    static const QRegularExpression line(
        R"(\p{L}.*(\+\s*\d|\d\s*%|\s\d+\s*[-~]\s*\d)|(\+\s*\d+|\d\s*%)\s+\p{L})");
    return text.contains(line);
}

bool canBeName(const TableContext& context, const GridCell& cell) {
    constexpr qsizetype longestName = 40;
    const QString text = cell.text.trimmed();
    const bool isFigure = CellNumbers::whole(cell) && !text.startsWith('0');
    const auto isOne = [&](const char* kind) { return context.find(kind, text).has_value(); };
    return text.size() <= longestName && !isFigure && !isItemLine(text) &&
           context.weapons.find(tightKey(text)).isEmpty() &&
           std::ranges::none_of(std::array{"class", "branch", "type", "stat"}, isOne);
}

} // namespace

QString ownColumnId(const QString& heading) {
    return "own/" + heading;
}

QString ownHeadingOf(const QString& columnId) {
    return columnId.startsWith("own/") ? columnId.section('/', 1) : QString();
}

QStringList ownHeadingsIn(std::span<const Character> characters) {
    std::set<std::string> headings;
    for (const Character& character : characters) {
        for (const auto& [heading, text] : character.ownColumns) {
            headings.insert(heading);
        }
    }
    headings.erase(std::string());
    QStringList list;
    std::ranges::transform(headings, std::back_inserter(list), qs);
    return list;
}

bool isAssumed(const GridCell& cell) {
    // Excel writes the mark as a small tilde in a Windows code page.
    const QStringView text = QStringView(cell.text).trimmed();
    return text.startsWith(assumedMark) || text.startsWith(u'\u02DC');
}

QString marked(const QString& text, bool assumed) {
    return assumed && !text.isEmpty() ? assumedMark + text : text;
}

QString unmarked(const QString& text) {
    return isAssumed({text}) ? text.trimmed().mid(1).trimmed() : text;
}

MemberColumns::MemberColumns(const RuleSet& rules, const Glossary& words,
                             std::span<const StockItem> stock)
    : m_context(std::make_shared<const TableContext>(rules, words, stock)) {}

std::vector<MemberColumn> MemberColumns::all() const {
    std::vector<MemberColumn> columns = m_context->columns;
    std::erase_if(columns, [](const MemberColumn& one) { return one.kind == ColumnKind::Fill; });
    return columns;
}

QString MemberColumns::heading(const QString& id) const {
    const MemberColumn* column = m_context->column(id);
    const QString own = ownHeadingOf(id);
    return column != nullptr ? column->heading : own.isEmpty() ? id : own;
}

std::vector<GridCell> MemberColumns::cells(const Character& character,
                                           const QStringList& ids) const {
    std::optional<UnbuffedTotals> totals;
    const auto cellFor = [&](const MemberColumn* column) {
        if (column == nullptr) {
            return GridCell();
        }
        if (!column->isFigure()) {
            return TextCells::cell(*m_context, character, *column);
        }
        if (!totals) {
            totals.emplace(m_context->rules, character);
        }
        return figureCell(*m_context, character, *totals, *column);
    };

    std::vector<GridCell> row;
    row.reserve(static_cast<std::size_t>(ids.size()));
    for (const QString& id : ids) {
        const QString own = ownHeadingOf(id);
        row.push_back(
            own.isEmpty()
                ? attempt([&] { return cellFor(m_context->column(id)); }).value_or(GridCell())
                : GridCell{qs(valueOr(character.ownColumns, own.toStdString()))});
    }
    return row;
}

tl::expected<void, QString> MemberColumns::apply(Character& character, const Cells& cells) const {
    QStringList messages;
    for (const CellProblem& problem : MemberEdit(*m_context, cells, false).applyTo(character)) {
        messages << problem.message;
    }
    if (!messages.isEmpty()) {
        return tl::unexpected(messages.join(' '));
    }
    return {};
}

bool MemberColumns::fits(const Grid& pasted, const QStringList& ids) const {
    const auto fitsIn = [&](const GridCell& cell, const MemberColumn* column) {
        const ColumnKind kind = column == nullptr ? ColumnKind::Other : column->kind;
        if (kind == ColumnKind::Name) {
            return canBeName(*m_context, cell);
        }
        if (kind == ColumnKind::Weapon) {
            return !isItemLine(cell.text) || !m_context->find("stat", cell.text.section('+', 0, 0));
        }
        // A note may speak of an item; a column of them, with nothing beside it, is a tooltip.
        const bool mayBeNote =
            kind == ColumnKind::Note && (pasted.size() == 1 || pasted.front().size() > 1);
        return ShareCode::findAll(cell.text).empty() && (mayBeNote || !isItemLine(cell.text));
    };
    return std::ranges::all_of(pasted, [&](const std::vector<GridCell>& row) {
        for (qsizetype at = 0; at < std::min<qsizetype>(std::ssize(row), ids.size()); ++at) {
            if (!fitsIn(row[static_cast<std::size_t>(at)], m_context->column(ids[at]))) {
                return false;
            }
        }
        return true;
    });
}

} // namespace yunque
