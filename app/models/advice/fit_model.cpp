#include "app/models/advice/fit_model.h"

#include "app/text/hit_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

#include <QRegularExpression>

namespace yunque {
namespace {

constexpr std::size_t mostListed = 30;

} // namespace

FitModel::FitModel(Planner& planner, QObject* parent) : PlanModel(planner, parent) {
    connect(&planner.selection, &Selection::changed, this, &FitModel::start);
    connect(&planner.document, &Document::aboutToReset, this, [this] {
        m_request = {};
        m_fits.reset();
    });
    connect(&m_ticks, &QTimer::timeout, this, &RowModel::refresh);
}

void FitModel::setActive(bool active) {
    m_active = active;
    start();
}

std::vector<Row> FitModel::rows() {
    std::vector<Row> asked{hitsRow(), sideRow(), unknownRow(0)};
    if (!m_request.ranges.empty()) {
        asked.push_back(unknownRow(1));
    }
    return {section("/asked", HitText::title(words(), planner().selection.resolved().matchup),
                    std::move(asked)),
            m_fits || m_job.busy()
                ? section("/fits", tr("Values that fit"), fitRows())
                : noticeRow("/hint", "search", tr("Work out a rival's stats from a duel"),
                            tr("Type a few hits from a duel, and choose one or two stats that you "
                               "do not know. "
                               "Everything else about both sides must be right. The more hits, the "
                               "fewer values fit."))};
}

Row FitModel::hitsRow() {
    QStringList hits;
    for (const Whole hit : m_request.hits) {
        hits << QString::number(hit);
    }
    const auto apply = [this](const QString& typed) {
        // A comma splits unless just three digits follow it, as in "1,284".
        static const QRegularExpression between(R"([\s;]+|,(?!\d{3}(?!\d)))");
        std::vector<Whole> read;
        for (const QString& word : typed.split(between, Qt::SkipEmptyParts)) {
            const std::optional<double> hit = parseWhole(word);
            if (!hit || *hit < 0 || *hit > static_cast<double>(largestDamage)) {
                planner().document.refuse(
                    tr("“%1” is not a damage. Type whole numbers with spaces between them.")
                        .arg(word));
                return false;
            }
            read.push_back(whole(*hit));
        }
        m_request.hits = read;
        return start();
    };
    return {"hits",
            {{.text = tr("Hits seen"),
              .tip = tr("Single hits, of any kind, with spaces between them. A miss is 0.")},
             {.text = hits.isEmpty() ? tr("such as 1284 1310 2655") : hits.join(' '),
              .tone = hits.isEmpty() ? Tone::Muted : Tone::Normal,
              .editor = Cell::Editor::Text,
              .editText = hits.join(' '),
              .apply = apply}}};
}

Row FitModel::sideRow() {
    const auto name = [this](Side side) {
        return qs(planner().selection.resolved().matchup.fighter(side).character().name);
    };
    const auto choices = [name] {
        return std::vector<Choice>{{"target", name(Side::Target), tr("who took the hits")},
                                   {"attacker", name(Side::Attacker), tr("who dealt them")}};
    };
    const auto apply = [this](const QString& id) {
        if (id != qs(idOf(m_request.side))) {
            m_request = {opposite(m_request.side), {}, m_request.hits};
        }
        return start();
    };
    return {"side",
            {{.text = tr("The rival is")},
             {.text = name(m_request.side),
              .editor = Cell::Editor::Pick,
              .choices = choices,
              .apply = apply}}};
}

Row FitModel::unknownRow(std::size_t place) {
    const auto choices = [this, place] {
        std::vector<std::string> ids;
        for (const StatIndex stat : planner().selection.statsRead(m_request.side)) {
            const bool isTheOther =
                1 - place < m_request.ranges.size() && m_request.ranges[1 - place].stat == stat;
            if (game().stats[stat].id != maxHpStat && !isTheOther) {
                ids.push_back(game().stats[stat].id);
            }
        }
        std::vector<Choice> list = wordChoices("stat", ids);
        list.push_back({.text = tr("none")});
        return list;
    };
    const auto apply = [this, place](const QString& id) {
        std::vector<StatIndex> stats;
        for (std::size_t i = 0; i < 2; ++i) {
            if (i == place ? !id.isEmpty() : i < m_request.ranges.size()) {
                stats.push_back(i == place ? game().indexOf(id.toStdString())
                                           : m_request.ranges[i].stat);
            }
        }
        m_request.ranges = usualRanges(game(), stats);
        return start();
    };

    const bool chosen = place < m_request.ranges.size();
    Row row{"unknown/" + QString::number(place),
            {{.text = place == 0 ? tr("I do not know its") : tr("nor its")},
             {.text = chosen ? words().stat(game().stats[m_request.ranges[place].stat].id)
                             : tr("choose a stat"),
              .tone = chosen ? Tone::Normal : Tone::Muted,
              .editor = Cell::Editor::Pick,
              .choices = choices,
              .apply = apply}}};
    if (chosen) {
        append(row.cells, {rangeField(place), stepField(place)});
    }
    return row;
}

Cell FitModel::rangeField(std::size_t place) {
    const FitRange& range = m_request.ranges[place];
    const auto apply = [this, place](const QString& typed) {
        const std::optional<ShownFigure> ends = parseRange(typed);
        if (!ends || ends->high > static_cast<double>(largestDamage) || ends->low > ends->high) {
            planner().document.refuse(tr("“%1” is not a range such as 0-100.").arg(typed));
            return false;
        }
        m_request.ranges.at(place).from = whole(ends->low);
        m_request.ranges.at(place).to = whole(ends->high);
        return start();
    };
    Cell field = settledNumberCell(formatRange(range.from, range.to),
                                   QString("%1-%2").arg(range.from).arg(range.to), apply);
    field.tip = tr("The values to try");
    return field;
}

Cell FitModel::stepField(std::size_t place) {
    const Whole step = m_request.ranges[place].step;
    const auto apply = [this, place](const QString& typed) {
        const std::optional<double> read = parseWhole(typed);
        if (!read || *read < 1 || *read > static_cast<double>(largestDamage)) {
            planner().document.refuse(
                tr("The step must be a whole number from 1 up, not “%1”.").arg(typed));
            return false;
        }
        m_request.ranges.at(place).step = whole(*read);
        return start();
    };
    return settledNumberCell(tr("step %1").arg(formatWhole(step)), QString::number(step), apply);
}

bool FitModel::start() {
    m_job.cancel();
    m_ticks.stop();
    m_fits.reset();
    if (m_active && !m_request.hits.empty() && !m_request.ranges.empty()) {
        m_tried = std::make_shared<std::atomic<Whole>>(0);
        m_ticks.start(250);
        m_job.start(
            [resolved = planner().selection.resolved(), request = m_request,
             tried = m_tried](const Cancelled& cancelled) {
                return findFits(resolved, request, cancelled, tried.get());
            },
            [this](Result<std::vector<Fit>> fits) {
                m_fits = std::move(fits);
                m_ticks.stop();
                refresh();
            });
    }
    refresh();
    return true;
}

std::vector<Row> FitModel::fitRows() {
    std::vector<Row> list{
        {"summary",
         {{.text = summary(), .tone = m_fits ? Tone::Normal : Tone::Muted, .wraps = true}}}};
    for (std::size_t rank = 0; m_fits && *m_fits && rank < std::min((*m_fits)->size(), mostListed);
         ++rank) {
        list.push_back(fitRow(rank));
    }
    return list;
}

QString FitModel::summary() const {
    if (m_job.busy()) {
        double tries = 1;
        for (const FitRange& range : m_request.ranges) {
            tries *= static_cast<double>(range.count());
        }
        return tr("Trying values: %1")
            .arg(formatPercent(formatNumber(100 * static_cast<double>(*m_tried) / tries)));
    }
    if (!*m_fits) {
        return words().text(m_fits->error());
    }
    const std::vector<Fit>& fits = **m_fits;
    const bool coarse =
        std::ranges::any_of(m_request.ranges, [](const FitRange& range) { return range.step > 1; });
    const QString skipped =
        coarse ? ' ' + tr("Values between the steps were not tried.") : QString();
    if (fits.empty()) {
        return tr("None of these values gives those hits. Each must be typed exactly. Check them, "
                  "the "
                  "attack, the situation, the other stats and the range.") +
               skipped;
    }
    QStringList spans;
    for (std::size_t place = 0; place < m_request.ranges.size(); ++place) {
        const auto [least, most] = std::ranges::minmax_element(
            fits, {}, [&](const Fit& fit) { return fit.values[place]; });
        const QString top = least->values[place] == most->values[place]
                                ? QString()
                                : QChar(0x2013) + valueText(place, most->values[place]);
        spans << words().stat(game().stats[m_request.ranges[place].stat].id) + ' ' +
                     valueText(place, least->values[place]) + top;
    }
    return tr("%2. Values that fit: %1, the likeliest first.")
               .arg(formatWhole(std::ssize(fits)), spans.join("; ")) +
           skipped;
}

Row FitModel::fitRow(std::size_t rank) {
    const Fit& fit = (**m_fits)[rank];
    QStringList values;
    for (std::size_t place = 0; place < fit.values.size(); ++place) {
        values << valueText(place, fit.values[place]);
    }
    const auto save = [this, fit] {
        Document& document = planner().document;
        return document.editCharacter(
            planner().selection.indexOf(m_request.side), tr("save a fit"),
            [&](Character& edited) { saveFit(document.rules(), edited, m_request.ranges, fit); });
    };

    bool saved = true;
    for (std::size_t place = 0; place < fit.values.size(); ++place) {
        const StatRef stat{m_request.side, m_request.ranges[place].stat};
        saved = saved && planner().selection.resolved().sheet(stat.side).known[stat.stat] &&
                whole(planner().selection.resolved().matchup.total(stat)) == fit.values[place];
    }
    return {"fit/" + QString::number(rank),
            {{.text = values.join(QStringLiteral(" · ")), .bold = true},
             {.tone = Tone::Accent, .bar = fit.share / (**m_fits).front().share, .barZero = 0},
             {.text = formatChance(fit.share),
              .tip = tr("Its share of the likelihood, among the values tried."),
              .numeric = true},
             saved ? Cell{.text = tr("Current"), .icon = "check", .tone = Tone::Good}
                   : buttonCell(tr("Save"), "pencil", save)}};
}

QString FitModel::valueText(std::size_t place, Whole value) const {
    return formatStat(game().stats[m_request.ranges[place].stat], static_cast<double>(value));
}

} // namespace yunque
