#include "app/models/results/plot.h"

#include "app/io/spreadsheet/grid.h"
#include "app/text/fight_text.h"
#include "app/text/hit_text.h"
#include "app/text/numbers.h"

#include <cmath>

namespace yunque {
namespace {

using Shape = Plot::Column::Shape;

constexpr double mostBars = 90;

template <typename Member>
Plot::Column columnOf(Shape shape, const QString& name, const Sweep& sweep, Member figure) {
    Plot::Column column{shape, name};
    for (const SweepPoint& point : sweep.points) {
        column.y << static_cast<double>(point.damage.*figure);
    }
    return column;
}

} // namespace

QString Plot::xText(qsizetype point) const {
    if (barWidth > 0) {
        return formatRange(static_cast<Whole>(x[point]),
                           static_cast<Whole>(x[point] + barWidth) - 1);
    }
    return xPercent ? formatPercent(formatNumber(x[point], 2)) : formatNumber(x[point], xDecimals);
}

QString Plot::yText(double value) const {
    return yPercent ? formatChance(value / 100) : formatNumber(value);
}

qsizetype Plot::nearestPoint(double at) const {
    const auto distance = [&](double start) { return std::abs(start + barWidth / 2 - at); };
    return std::ranges::min_element(x, {}, distance) - x.begin();
}

QByteArray Plot::csv() const {
    Grid grid{{GridCell{xName + (xPercent ? " %" : "")}}};
    for (const Column& column : columns) {
        grid.front().push_back({column.name + (yPercent ? " %" : "")});
    }
    for (qsizetype point = 0; point < x.size(); ++point) {
        grid.push_back({numberCell(x[point])});
        for (const Column& column : columns) {
            grid.back().push_back(numberCell(column.y[point]));
        }
    }
    return GridFile::toCsv(grid);
}

QString Plots::axisName(const GameInfo& game, const Glossary& words, const ChartInfo& chart) {
    return chart.id.empty() ? words.stat(game.stats[chart.stat.stat].id)
                            : words.name("axis", chart.id);
}

Plot Plots::sweep(const GameInfo& game, const Glossary& words, const Charts::Chart& chart,
                  const QStringList& names, const Matchup& basis) {
    const StatInfo& stat = game.stats[chart.info.stat.stat];
    const QString axis = axisName(game, words, chart.info);
    const bool ofMinimum = chart.info.ofMinimum;
    const QString whose =
        chart.info.stat.side == Side::Attacker ? tr("%1 of the attacker") : tr("%1 of the target");
    Plot plot{.title = ofMinimum ? axis : tr("Damage against: %1").arg(axis),
              .xName = words.has("step", chart.info.id) ? words.name("step", chart.info.id)
                                                        : whose.arg(axis),
              .yName = tr("Damage"),
              .xPercent = stat.unit != Unit::Flat};
    if (!chart.lines || chart.lines->empty()) {
        plot.notice = chart.lines ? tr("Nothing to show.") : words.text(chart.lines.error());
        return plot;
    }

    const std::vector<Sweep>& lines = *chart.lines;
    const Sweep& first = lines.front();
    for (const SweepPoint& point : first.points) {
        plot.x << inShownUnit(stat, point.x);
    }
    plot.triable = lines.size() == 1;
    const bool fight = basis.isWholeFight();
    if (fight) {
        plot.yName = FightText::damageRate(game);
        plot.keyed = lines.size() == 1;
    } else if (lines.size() == 1) {
        plot.columns << columnOf(Shape::BandLow, tr("Weakest that lands"), first,
                                 &Summary::minLanded)
                     << columnOf(Shape::BandHigh, tr("Strongest"), first, &Summary::max);
    }
    for (qsizetype i = 0; i < names.size(); ++i) {
        const QString name = !names[i].isEmpty() ? names[i]
                             : fight     ? tr("Dealt by %1").arg(namesIn(basis)[first.dealer])
                             : ofMinimum ? tr("Minimum")
                                         : tr("Mean");
        plot.columns << (ofMinimum ? columnOf(Shape::Line, name, lines[i], &Summary::min)
                                   : columnOf(Shape::Line, name, lines[i], &Summary::mean));
        plot.columns.back().dotAt = inShownUnit(stat, lines[i].current);
    }

    if (std::ranges::all_of(
            lines, [&](const Sweep& line) { return line.milestones == first.milestones; })) {
        plot.milestones = first.milestones;
    }
    const auto sameLimit = [&](const Sweep& line) { return line.limit == first.limit; };
    if (first.limit && std::ranges::all_of(lines, sameLimit)) {
        plot.limit = inShownUnit(stat, *first.limit);
        plot.limitName = first.limitKind == LimitKind::Cap ? tr("cap") : tr("no more change");
        plot.deadPastLimit = std::ranges::all_of(lines, &Sweep::deadPastLimit);
    }
    return plot;
}

Plot Plots::distribution(const Glossary& words, const Hit& hit) {
    const auto low = static_cast<double>(hit.damage.front().damage);
    const auto high = static_cast<double>(hit.damage.back().damage);
    const double width = roundStep(std::max(1.0, (high - low) / mostBars));
    const auto barOf = [&](double damage) {
        return static_cast<qsizetype>(std::floor(damage / width));
    };

    // A few empty bars on each side keep a lone value from filling the chart.
    const qsizetype margin = std::max<qsizetype>(1, (20 - barOf(high) + barOf(low)) / 2);
    const qsizetype first = std::max<qsizetype>(0, barOf(low) - margin);

    Plot plot{.title = tr("Spread of damage"),
              .xName = tr("Damage"),
              .yName = tr("Chance"),
              .yPercent = true,
              .barWidth = width};
    for (qsizetype bar = first; bar <= barOf(high) + margin; ++bar) {
        plot.x << static_cast<double>(bar) * width;
    }
    for (const HitKind& kind : hit.kinds) {
        Plot::Column column{Shape::Bars, HitText::kind(words, kind), QList<double>(plot.x.size())};
        for (const Outcome& outcome : kind.part) {
            column.y[barOf(static_cast<double>(outcome.damage)) - first] +=
                100 * outcome.probability;
        }
        plot.columns << column;
    }
    return plot;
}

Plot Plots::combo(const Glossary& words, const Combo& combo) {
    const auto lethal = combo.hp > 0
                            ? std::ranges::lower_bound(combo.total, combo.hp, {}, &Outcome::damage)
                            : combo.total.end();
    Plot plot = distribution(words, {.damage = combo.total,
                                     .kinds = {{.part = {lethal, combo.total.end()}},
                                               {.part = {combo.total.begin(), lethal}}}});
    plot.title = tr("Total damage of the combo");
    plot.limit = combo.hp > 0 ? std::optional(static_cast<double>(combo.hp)) : std::nullopt;
    plot.limitName = tr("kills from here");
    plot.columns[0].name = tr("It kills");
    plot.columns[1].name = tr("The target lives");
    return plot;
}

Plot Plots::kill(const KillReport& report, Whole hits) {
    Plot plot{.title = tr("Chance to kill within a number of hits"),
              .xName = tr("Hits"),
              .yName = tr("Chance"),
              .yPercent = true,
              .filled = true};
    if (report.curve.empty()) {
        plot.notice = report.hp < 1 ? tr("It cannot be computed with this HP.")
                                    : tr("This attack never kills: it does no damage.");
        return plot;
    }

    Plot::Column column{Shape::Line, tr("Chance to kill")};
    for (const KillChance& point : report.curve) {
        plot.x << static_cast<double>(point.hits);
        column.y << 100 * point.chance;
        if (point.hits == hits) {
            column.dotAt = plot.x.back();
        }
    }
    plot.columns << column;
    return plot;
}

} // namespace yunque
