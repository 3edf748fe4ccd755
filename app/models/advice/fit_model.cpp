#include "app/models/advice/fit_model.h"

#include "app/models/advice/hits_seen.h"
#include "app/text/hit_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/analysis/blanks.h"
#include "core/analysis/hit_report.h"
#include "core/model/find.h"

#include <limits>

namespace yunque {
namespace {

constexpr std::size_t mostListed = 30;

} // namespace

FitModel::FitModel(Selection& selection, const RivalReading& reading)
    : PlanModel(selection), m_fits(reading.fits) {
    connect(&m_ticks, &QTimer::timeout, this, &RowModel::refresh);
    connect(&m_fits, &Computation::stateChanged, this, [this] {
        m_fits.busy() ? m_ticks.start(250) : m_ticks.stop();
        refresh();
    });
}

std::vector<Row> FitModel::rows() {
    std::vector<Row> form{hitsRow(), sideRow(), unknownRow(0)};
    if (!ranges().empty()) {
        form.push_back(unknownRow(1));
    }
    return {section("/asked", HitText::title(words(), selection().hitInput().resolve().matchup),
                    std::move(form)),
            m_fits.fresh() || m_fits.busy()
                ? section("/fits", tr("Values that fit"), fitRows())
                : noticeRow("/hint", "search", tr("Work out a rival's stats from a duel"),
                            tr("Type a few hits from a duel, and choose one or two stats that you "
                               "do not know. "
                               "Everything else about both sides must be right. The more hits, the "
                               "fewer values fit."))};
}

Row FitModel::hitsRow() {
    QStringList hits;
    for (const Whole hit : asked().hits) {
        hits << QString::number(hit);
    }
    const auto apply = [this](const QString& typed) {
        const Summary usual = attempt([&] {
                                  return outlineHit(selection().hitInput().resolve()).first;
                              }).value_or(Summary());
        const auto read = HitsSeen::read(typed, usual);
        return read ? selection().changeView([&](View& view) { view.readRival.hits = *read; })
                    : refuse(read.error());
    };
    return {"hits",
            {{.text = tr("Hits seen"),
              .tip = tr("Single hits, of any kind, with spaces between them. A miss is 0.")},
             {.text = hits.isEmpty() ? tr("such as 1284 1310 2655") : hits.join(' '),
              .tone = hits.isEmpty() ? Tone::Muted : Tone::Normal,
              .editor = Cell::Text{hits.join(' '), apply}}}};
}

Row FitModel::sideRow() {
    const auto choice = [this](Side side, const QString& note) {
        const auto pick = [this, side] {
            return side == asked().side || selection().changeView([&](View& view) {
                view.readRival = {side, view.readRival.hits};
            });
        };
        return Choice{qs(selection().on(side).name), pick, note};
    };
    const auto choices = [choice] {
        return std::vector{choice(Side::Target, tr("who took the hits")),
                           choice(Side::Attacker, tr("who dealt them"))};
    };
    return {
        "side",
        {{.text = tr("The rival is")}, pickField(qs(selection().on(asked().side).name), choices)}};
}

Row FitModel::unknownRow(std::size_t place) {
    const auto choose = [this, place](const std::string& id) {
        std::vector<StatIndex> stats;
        for (std::size_t i = 0; i < 2; ++i) {
            if (i == place ? !id.empty() : i < ranges().size()) {
                stats.push_back(i == place ? game().indexOf(id) : ranges()[i].stat);
            }
        }
        return setRanges(usualRanges(game(), stats));
    };
    const auto choices = [this, place, choose] {
        std::vector<std::string> ids;
        const ResolvedMatchup hit = selection().hitInput().resolve();
        const auto steps = attempt([&] { return hit.rules->steps(hit.matchup, {}); });
        for (const StatIndex stat :
             statsRead(hit, steps.value_or(std::vector<Step>()), asked().side)) {
            const bool isTheOther = 1 - place < ranges().size() && ranges()[1 - place].stat == stat;
            if (game().stats[stat].id != maxHpStat && !isTheOther) {
                ids.push_back(game().stats[stat].id);
            }
        }
        ids.emplace_back();
        return wordChoices("stat", ids, choose);
    };

    const bool chosen = place < ranges().size();
    Row row{"unknown/" + QString::number(place),
            {{.text = place == 0 ? tr("I do not know its") : tr("nor its")},
             {.text = chosen ? words().stat(game().stats[ranges()[place].stat].id)
                             : tr("choose a stat"),
              .tone = chosen ? Tone::Normal : Tone::Muted,
              .editor = Cell::Pick{choices}}}};
    if (chosen) {
        append(row.cells, {rangeField(place), stepField(place)});
    }
    return row;
}

Cell FitModel::rangeField(std::size_t place) {
    const FitRange range = ranges()[place];
    const auto apply = [this, place](const QString& typed) {
        const std::optional<ShownFigure> ends = parseRange(typed);
        if (!ends || ends->high > static_cast<double>(largestDamage) || ends->low > ends->high) {
            return refuse(tr("“%1” is not a range such as 0-100.").arg(typed));
        }
        std::vector<FitRange> changed = ranges();
        changed.at(place).from = whole(ends->low);
        changed.at(place).to = whole(ends->high);
        return setRanges(changed);
    };
    Cell field = settledNumberCell(formatRange(range.from, range.to),
                                   QString("%1-%2").arg(range.from).arg(range.to), apply);
    field.tip = tr("The values to try");
    return field;
}

Cell FitModel::stepField(std::size_t place) {
    const Whole step = ranges()[place].step;
    const TakeText apply = wholeWithin(1, std::numeric_limits<int>::max(),
                                       tr("The step must be a whole number from 1 up, not “%1”."),
                                       [this, place](int typed) {
                                           std::vector<FitRange> changed = ranges();
                                           changed.at(place).step = typed;
                                           return setRanges(changed);
                                       });
    return settledNumberCell(tr("step %1").arg(formatWhole(step)), QString::number(step), apply);
}

bool FitModel::setRanges(const std::vector<FitRange>& changed) const {
    return selection().changeView([&](View& view) {
        view.readRival.unknowns.clear();
        for (const FitRange& range : changed) {
            view.readRival.unknowns.push_back(
                {game().stats[range.stat].id, range.from, range.to, range.step});
        }
    });
}

std::vector<Row> FitModel::fitRows() {
    std::vector<Row> list{{"summary",
                           {{.text = summary(),
                             .tone = m_fits.fresh() ? Tone::Normal : Tone::Muted,
                             .wraps = true}}}};
    const std::vector<Fit>* fits = m_fits.freshValue();
    for (std::size_t rank = 0; fits != nullptr && rank < std::min(fits->size(), mostListed);
         ++rank) {
        list.push_back(fitRow(rank));
    }
    return list;
}

QString FitModel::summary() const {
    if (!m_fits.fresh()) {
        return tr("Trying values: %1").arg(formatPercent(formatNumber(100 * m_fits.progress())));
    }
    if (const Problem* problem = m_fits.problem()) {
        return words().text(*problem);
    }
    const std::vector<Fit>& fits = *m_fits.value();
    const bool coarse =
        std::ranges::any_of(ranges(), [](const FitRange& range) { return range.step > 1; });
    const QString skipped =
        coarse ? ' ' + tr("Values between the steps were not tried.") : QString();
    if (fits.empty()) {
        return tr("None of these values gives those hits. Each must be typed exactly. Check them, "
                  "the "
                  "attack, the situation, the other stats and the range.") +
               skipped;
    }
    QStringList spans;
    for (std::size_t place = 0; place < ranges().size(); ++place) {
        const auto [least, most] = std::ranges::minmax_element(
            fits, {}, [&](const Fit& fit) { return fit.values[place]; });
        const QString top = least->values[place] == most->values[place]
                                ? QString()
                                : QChar(0x2013) + valueText(place, most->values[place]);
        spans << words().stat(game().stats[ranges()[place].stat].id) + ' ' +
                     valueText(place, least->values[place]) + top;
    }
    return tr("%2. Values that fit: %1, the likeliest first.")
               .arg(formatWhole(std::ssize(fits)), spans.join("; ")) +
           skipped;
}

Row FitModel::fitRow(std::size_t rank) {
    const Fit& fit = m_fits.value()->at(rank);
    QStringList values;
    for (std::size_t place = 0; place < fit.values.size(); ++place) {
        values << valueText(place, fit.values[place]);
    }
    const auto save = [this, fit] {
        return document().editCharacter(
            selection().on(asked().side).id, tr("save a fit"),
            [&](Character& edited) { saveFit(document().rules(), edited, ranges(), fit); });
    };

    bool saved = true;
    for (std::size_t place = 0; place < fit.values.size(); ++place) {
        const StatRef stat{asked().side, ranges()[place].stat};
        saved = saved && selection().resolved().sheet(stat.side).known[stat.stat] &&
                whole(selection().resolved().matchup.total(stat)) == fit.values[place];
    }
    return {"fit/" + QString::number(rank),
            {{.text = values.join(QStringLiteral(" · ")), .bold = true},
             {.tone = Tone::Accent, .bar = Cell::Bar{fit.share / m_fits.value()->front().share, 0}},
             {.text = formatChance(fit.share),
              .tip = tr("Its share of the likelihood, among the values tried."),
              .numeric = true},
             saved ? Cell{.text = tr("Current"), .icon = "check", .tone = Tone::Good}
                   : buttonCell(tr("Save"), "pencil", save)}};
}

QString FitModel::valueText(std::size_t place, Whole value) const {
    return formatStat(game().stats[ranges()[place].stat], static_cast<double>(value));
}

} // namespace yunque
