#include "app/models/guild/post_model.h"

#include "app/models/cells.h"
#include "app/text/strings.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace yunque {

void PostModel::setPost(Post post, const GameInfo& game) {
    m_post = std::move(post);
    m_game = &game;
    if (!m_post.lack.isEmpty()) {
        m_post.columns.clear();
    }
    refresh();
}

QList<double> PostModel::widths() const {
    QList<double> widths;
    std::ranges::transform(m_post.columns, std::back_inserter(widths), &Post::Column::width);
    return widths;
}

std::vector<Cell> PostModel::headings() const {
    std::vector<Cell> cells(std::max<std::size_t>(1, m_post.columns.size()));
    std::ranges::transform(m_post.columns, cells.begin(), [](const Post::Column& column) {
        return Cell{.text = column.heading, .tip = column.tip, .numeric = column.numeric};
    });
    return cells;
}

std::vector<Row> PostModel::rows() {
    if (!m_post.lack.isEmpty()) {
        return {noticeRow("/lack", "guild", m_post.title, m_post.lack)};
    }
    std::vector<Row> list;
    for (const Post::Part& part : m_post.parts) {
        if (!part.title.isEmpty()) {
            list.push_back(section('/' + part.title, part.title, {}));
        }
        for (const Post::Entry& entry : part.entries) {
            list.push_back(entryRow(entry));
        }
        if (!part.text.isEmpty()) {
            list.push_back({"/text/" + part.title, {{.text = part.text, .wraps = true}}});
        }
    }
    return list;
}

Row PostModel::entryRow(const Post::Entry& entry) const {
    constexpr std::array tones{Tone::Normal, Tone::Good, Tone::Bad, Tone::Warning, Tone::Muted};
    Row row{qs(entry.member)};
    for (const Post::Cell& cell : entry.cells) {
        const Post::Column& column = m_post.columns.at(row.cells.size());
        Cell& made =
            row.cells.emplace_back(Cell{.text = cell.text,
                                        .tip = cell.tip,
                                        .tone = tones.at(static_cast<std::size_t>(cell.mood)),
                                        .numeric = column.numeric,
                                        .wraps = !column.numeric && !row.cells.empty()});
        if (cell.bar) {
            made.bar = Cell::Bar{*cell.bar, 0, true};
            made.tone = made.tone == Tone::Normal ? Tone::Accent : made.tone;
        }
    }
    Cell& name = row.cells.front();
    name.bold = true;
    name.icon = "person";
    name.series = seriesOf(*m_game, entry.classId);
    if (m_decorate) {
        m_decorate(row, entry.member);
    }
    return row;
}

} // namespace yunque
