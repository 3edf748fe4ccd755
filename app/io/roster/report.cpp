#include "app/io/roster/report.h"

#include "app/text/language.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/assumed.h"
#include "core/sheets/make_sheet.h"

#include <QFile>

#include <QDate>
#include <iterator>
#include <span>

namespace yunque {
namespace {

/// What fits across a landscape sheet. A wider map is cut into several tables.
constexpr int columnsOnPaper = 20;

QString element(const char* tag, const QString& text, const QString& attributes = {}) {
    return '<' + QString(tag) + attributes + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

QString painted(const HeatMap::Shade* shade) {
    return shade == nullptr
               ? QString()
               : QString(" style=\"background:%1;color:%2\"").arg(shade->fill, shade->ink);
}

QString rosterTable(const Grid& roster) {
    QString table = "<table><thead>";
    for (std::size_t row = 0; row < roster.size(); ++row) {
        table += "<tr>";
        for (std::size_t column = 0; column < roster[row].size(); ++column) {
            const bool figures = std::ranges::any_of(
                std::span(roster).first(std::min<std::size_t>(roster.size(), 20)),
                [&](const std::vector<GridCell>& cells) {
                    return cells.at(column).number.has_value();
                });
            table += element(row == 0 ? "th" : "td", roster[row][column].text,
                             figures ? " class=\"figure\"" : "");
        }
        table += row == 0 ? "</tr></thead><tbody>\n" : "</tr>\n";
    }
    return table + "</tbody></table>";
}

} // namespace

QByteArray Report::html(const Plan& plan, const RuleSet& rules, const Glossary& words,
                        const Contents& contents) {
    const auto& [title, subtitle, roster, map, answers] = contents;
    QStringList sections;
    for (const Post& answer : answers) {
        if (answer.lack.isEmpty()) {
            sections << postHtml(answer);
        }
    }
    QFile style(":/report.css");
    const QString css =
        style.open(QIODevice::ReadOnly) ? QString::fromUtf8(style.readAll()) : QString();
    const QStringList lines{
        "<!DOCTYPE html>",
        "<html lang=\"" + currentLanguageCode() + "\"><head><meta charset=\"utf-8\">" +
            element("title", title),
        "<style>" + css + "</style></head><body>",
        element("h1", title),
        element("p", words.name("game", plan.ruleSet) + " · " +
                         QLocale().toString(QDate::currentDate(), QLocale::LongFormat)),
        sections.join('\n'),
        "<section>" + element("h2", tr("Roster")),
        element("p", subtitle),
        rosterTable(roster) + "</section>",
        "<section>" + element("h2", map.name()),
        heatTables(map) + "</section>",
        element("h2", tr("Flags")),
        flagList(plan, rules, words),
        "</body></html>\n",
    };
    return lines.join('\n').toUtf8();
}

QString Report::heatTables(const HeatMap& map) {
    if (std::max(map.rows(), map.columns()) > largestMap) {
        return element(
            "p", tr("The heat map is left out: it has more than %1 on a side. Choose two teams.")
                     .arg(largestMap));
    }
    QString html = element("p", map.meaning()) + "<p class=\"legend\">";
    for (const HeatMap::Shade& shade : map.legend()) {
        if (!shade.range.isEmpty()) {
            html += element("span", shade.range, painted(&shade));
        }
    }
    html += "</p>\n";

    const int tables = (map.columns() + columnsOnPaper - 1) / columnsOnPaper;
    for (int table = 0; table < tables; ++table) {
        const int first = table * map.columns() / tables;
        const int end = (table + 1) * map.columns() / tables;
        html += "<table class=\"heat\"><thead><tr><td></td>";
        for (int column = first; column < end; ++column) {
            html += "<th>" + element("span", qs(map.target(column).name)) + "</th>";
        }
        html += "</tr></thead><tbody>\n";
        for (int row = 0; row < map.rows(); ++row) {
            html += "<tr>" + element("th", qs(map.attacker(row).name));
            for (int column = first; column < end; ++column) {
                html += element("td", map.text(row, column), painted(map.shade(row, column)));
            }
            html += "</tr>\n";
        }
        html += "</tbody></table>\n";
    }
    return html;
}

QString Report::flagList(const Plan& plan, const RuleSet& rules, const Glossary& words) {
    QString list;
    for (const Character& character : plan.characters) {
        QStringList sentences;
        std::ranges::transform(faults(rules, words, character), std::back_inserter(sentences),
                               &Fault::text);
        if (!character.filledIn.empty()) {
            sentences << words.text(assumedFlag(rules.info(), character).value_or(Flag()));
        }
        if (!sentences.isEmpty()) {
            list += "<div>" + element("dt", qs(character.name));
            for (const QString& fault : sentences) {
                list += element("dd", fault);
            }
            list += "</div>\n";
        }
    }
    return list.isEmpty() ? element("p", tr("Nobody has any.")) : "<dl>\n" + list + "</dl>";
}

std::vector<Report::Fault> Report::faults(const RuleSet& rules, const Glossary& words,
                                          const Character& character) {
    std::vector<Flag> flags = makeSheet(rules, character).flags;
    std::ranges::stable_sort(flags, {}, &Flag::kind);

    std::vector<Fault> list;
    for (const Flag& flag : flags) {
        // Dexterity past the rating's limit still adds to other things.
        const std::optional<StatIndex> stat = rules.info().findStat(flag.stat);
        const bool partly = flag.kind == FlagKind::Saturated && stat &&
                            rules.info().stats[*stat].role == StatRole::Primary;
        if (partly || flag.topic == FlagTopic::AssumedFigures ||
            (flag.kind == FlagKind::Advice && !flag.stat.empty())) {
            continue;
        }
        const Item* item = findBy(character.items, &Item::id, flag.itemId);
        const QString text = words.text(flag);
        const QString ofStat = flag.stat.empty() ? text : words.stat(flag.stat);
        list.push_back({item == nullptr ? ofStat : qs(titleOf(*item)), text});
    }
    return list;
}

} // namespace yunque
