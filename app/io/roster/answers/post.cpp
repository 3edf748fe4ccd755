#include "app/io/roster/answers/post.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <cstddef>

namespace yunque {

namespace {

QString inertInChat(const QString& text) {
    static const QRegularExpression markup(R"(([\\*_~`|<\[]|^[>#-]|:(?=[\w+-]+:)))");
    const QChar zeroWidth(0x200B);
    return text.simplified()
        .replace(markup, "\\\\1")
        .replace('@', QString('@') + zeroWidth)
        .replace("://", QString(':') + zeroWidth + "//");
}

/// A line that no message can hold is cut at a space if it can be, and never inside an escape.
QStringList piecesOf(QString line, qsizetype room) {
    QStringList pieces;
    while (line.size() > room) {
        qsizetype end = line.lastIndexOf(' ', room);
        end = end > room / 2 ? end : room;
        while (end > 1 && (line[end - 1] == '\\' || line[end - 1].isHighSurrogate()) &&
               room - end < room / 2) {
            --end;
        }
        pieces << line.first(end);
        line = line.mid(end).trimmed();
    }
    return pieces << line;
}

QString tagged(const char* tag, const QString& text, const QString& classes = {}) {
    return '<' + QString(tag) + (classes.isEmpty() ? QString() : " class=\"" + classes + '"') +
           '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

QString cellHtml(const Post::Cell& cell, const Post::Column& column) {
    constexpr std::array moods{"", "good", "bad", "doubtful", "quiet"};
    const QString mood = moods.at(static_cast<std::size_t>(cell.mood));
    if (cell.bar) {
        return QString(R"(<td class="bar %1"><i style="width:%2%"></i></td>)")
            .arg(mood)
            .arg(qRound(100 * *cell.bar));
    }
    return tagged("td", cell.text,
                  (mood + (column.numeric                           ? " figure"
                           : column.width == 0 || column.width > 15 ? " prose"
                                                                    : ""))
                      .trimmed());
}

QString trendHtml(const Post::Trend& trend) {
    constexpr double width = 560;
    constexpr double height = 110;
    constexpr std::size_t mostLabels = 7;
    const auto [low, high] = std::ranges::minmax(trend.points, {}, &Post::Point::value);
    const std::size_t last = trend.points.size() - 1;
    QString line;
    QString marks;
    for (std::size_t i = 0; i <= last; ++i) {
        const Post::Point& point = trend.points[i];
        const double x = 40 + width * static_cast<double>(i) / static_cast<double>(last);
        const double y = 25 + height * (high.value > low.value
                                            ? (high.value - point.value) / (high.value - low.value)
                                            : 0.5);
        line += QString("%1,%2 ").arg(x).arg(y);
        marks += QString(R"(<circle cx="%1" cy="%2" r="3"/>)").arg(x).arg(y);
        if ((last - i) % (1 + last / mostLabels) == 0) {
            marks += QString(R"(<text x="%1" y="%2">%3</text><text x="%1" y="160">%4</text>)")
                         .arg(x)
                         .arg(y - 9)
                         .arg(point.figure.toHtmlEscaped(), point.day.toHtmlEscaped());
        }
    }
    return "<figure>" + tagged("figcaption", trend.title) +
           R"(<svg viewBox="0 0 640 170" width="640"><polyline points=")" + line + "\"/>" + marks +
           "</svg></figure>";
}

} // namespace

QStringList chatMessages(const Post& post) {
    const QString title = "**" + inertInChat(post.title.left(200)) + "**";
    QStringList lines{inertInChat(post.summary)};
    for (const Post::Part& part : post.parts) {
        lines << QString();
        if (!part.title.isEmpty()) {
            lines << "**" + inertInChat(part.title) + "**";
        }
        for (const Post::Entry& entry : part.entries) {
            lines << inertInChat(entry.line);
        }
        if (!part.text.isEmpty()) {
            lines << inertInChat(part.text);
        }
    }
    lines << QString() << inertInChat(post.note);

    const qsizetype room = longestChatMessage - title.size() - QStringView(u" (999/999)\n").size();
    QStringList messages{QString()};
    for (const QString& line : lines) {
        for (const QString& piece : piecesOf(line, room - 1)) {
            if (messages.back().size() + piece.size() >= room) {
                messages << QString();
            }
            messages.back() += piece + '\n';
        }
    }
    for (qsizetype i = 0; i < messages.size(); ++i) {
        const QString count =
            messages.size() == 1 ? QString() : QString(" (%1/%2)").arg(i + 1).arg(messages.size());
        messages[i] = title + count + '\n' + messages[i].trimmed();
    }
    return messages;
}

QString postHtml(const Post& post) {
    QString head;
    for (const Post::Column& column : post.columns) {
        head += tagged("th", column.heading, column.numeric ? "figure" : "");
    }
    QString rows;
    QString sentences;
    for (const Post::Part& part : post.parts) {
        if (!part.text.isEmpty()) {
            sentences += "<p>" + tagged("strong", part.title + ':') + ' ' +
                         part.text.toHtmlEscaped() + "</p>\n";
        } else if (!part.title.isEmpty()) {
            rows += QString(R"(<tr class="part"><th colspan="%1">%2</th></tr>)")
                        .arg(post.columns.size())
                        .arg(part.title.toHtmlEscaped());
        }
        for (const Post::Entry& entry : part.entries) {
            rows += "<tr>";
            for (std::size_t i = 0; i < entry.cells.size(); ++i) {
                rows += cellHtml(entry.cells[i], post.columns.at(i));
            }
            rows += "</tr>\n";
        }
    }
    return "<section>" + tagged("h2", post.title) + tagged("p", post.summary, "summary") +
           tagged("p", post.note, "quiet") +
           (rows.isEmpty() ? QString()
                           : "<table class=\"answer\"><thead><tr>" + head +
                                 "</tr></thead><tbody>\n" + rows + "</tbody></table>") +
           sentences + (post.trend.points.size() > 1 ? trendHtml(post.trend) : QString()) +
           "</section>";
}

} // namespace yunque
