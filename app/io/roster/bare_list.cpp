#include "app/io/roster/bare_list.h"

#include "app/io/roster/cells/cell_numbers.h"
#include "app/io/roster/cells/loose_answers.h"
#include "app/io/roster/cells/table_context.h"
#include <QRegularExpression>

namespace yunque {

namespace {

constexpr std::size_t rowsSampled = 40;
constexpr std::size_t columnsSampled = 20;

struct ColumnCensus {
    int classes = 0;
    int levels = 0;
    int texts = 0;
};

bool hasAnyCell(const std::vector<GridCell>& row) {
    return !std::ranges::all_of(row, &GridCell::isEmpty);
}

} // namespace

void splitBareLines(const TableContext& context, Grid& grid) {
    static const QRegularExpression form(
        R"(^(?:\d+[.)] |[-*\x{2022}] )?([^ :(]+)[ :(\x{2013}-]+(\D+?)[ ()\x{2013}-]*(?:\b(?:lv|lvl|nv|nivel|level)\.? ?)?(\d{1,4})\)?$)",
        QRegularExpression::CaseInsensitiveOption);
    if (std::ranges::any_of(grid, [](const auto& row) { return row.size() > 1; })) {
        return;
    }
    Grid split = grid;
    std::ptrdiff_t matched = 0;
    for (std::vector<GridCell>& row : split) {
        const QRegularExpressionMatch match =
            form.match(row.empty() ? QString() : row.front().text.simplified().left(200));
        if (match.hasMatch()) {
            row = {{match.captured(1)}, {match.captured(2)}, {match.captured(3)}};
            matched += LooseAnswers(context).classIn(match.captured(2)) ? 1 : 0;
        }
    }
    if (2 * matched > std::ranges::count_if(grid, hasAnyCell)) {
        grid = std::move(split);
    }
}

std::map<std::size_t, QString> guessColumns(const TableContext& context, const HeadingIndex& index,
                                            const Grid& grid) {
    const LooseAnswers answers(context);
    std::vector<ColumnCensus> columns(columnsSampled);
    int rows = 0;
    for (const std::vector<GridCell>& row :
         std::span(grid).first(std::min(grid.size(), rowsSampled))) {
        rows += hasAnyCell(row) ? 1 : 0;
        for (std::size_t at = 0; at < std::min(row.size(), columnsSampled); ++at) {
            const auto number =
                CellNumbers::whole(answers.figure(index, *context.column("level"), row[at]));
            columns[at].classes += answers.classIn(row[at].text) ? 1 : 0;
            columns[at].levels +=
                number && *number >= 1 && *number <= context.game.maxLevel ? 1 : 0;
            columns[at].texts += !number && !row[at].isEmpty() ? 1 : 0;
        }
    }

    std::map<std::size_t, QString> ids;
    // The first that most rows agree on, from `first` on.
    const auto take = [&](const char* id, int ColumnCensus::* count, std::size_t first) {
        for (std::size_t at = first; at < columns.size(); ++at) {
            if (2 * columns[at].*count > rows && ids.try_emplace(at, id).second) {
                return true;
            }
        }
        return false;
    };
    if (!take("class", &ColumnCensus::classes, 0) || !take("name", &ColumnCensus::texts, 0)) {
        return {};
    }
    // Numbers before both of those only count the rows.
    take("level", &ColumnCensus::levels, ids.begin()->first);
    return ids;
}

} // namespace yunque
