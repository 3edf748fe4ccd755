#include "app/models/results/compare_models.h"

#include "app/models/cells.h"
#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"

namespace yunque {
namespace {

using Entrant = Comparison::Entrant;

Cell differenceCell(const QString& text, double gain) {
    return {.text = text.isEmpty() ? "=" : text, .tip = text, .tone = toneOfGain(gain)};
}

} // namespace

CandidatesModel::CandidatesModel(const Selection& selection, Comparison& comparison)
    : m_comparison(comparison) {
    connect(&selection, &Selection::changed, this, &RowModel::refresh);
}

std::vector<Row> CandidatesModel::rows() {
    std::vector<Row> list;
    int series = 0;
    for (const Comparison::Candidate& candidate : m_comparison.candidates()) {
        const auto tick = [this, who = candidate.who](bool on) {
            return m_comparison.tick(who, on);
        };
        const Cell cell{.text = candidate.title,
                        .tip = candidate.title,
                        .series = candidate.ticked ? std::optional(series++) : std::nullopt,
                        .editor = Cell::Check{candidate.ticked, tick}};
        list.push_back({candidate.title, {cell}});
    }
    return list;
}

CompareModel::CompareModel(const Document& document, const Comparison& comparison)
    : m_document(document), m_entrants(comparison.entrants) {
    connect(&m_entrants, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Cell> CompareModel::headings() const {
    std::vector<Cell> cells(1);
    if (m_entrants.value() == nullptr || m_entrants.value()->size() < 2) {
        return cells;
    }
    const std::vector<Entrant>& entrants = *m_entrants.value();
    for (const Entrant& entrant : entrants) {
        const QString twoLines = QString(entrant.title).replace(QStringLiteral(" · "), "\n");
        cells.push_back({.text = twoLines, .tip = entrant.title, .numeric = true});
        if (&entrant != &entrants.front()) {
            cells.push_back(
                {.text = tr("Difference"), .tip = tr("From %1").arg(entrants.front().title)});
        }
    }
    return cells;
}

std::vector<Row> CompareModel::rows() {
    if (const Problem* problem = m_entrants.problem()) {
        return {hintRow("problem", m_document.words().text(*problem))};
    }
    if (m_entrants.value() == nullptr) {
        return {};
    }
    if (m_entrants.value()->size() < 2) {
        return {noticeRow("hint", "compare", tr("Nothing to compare yet"),
                          tr("Tick two or more on the left. To try other gear, copy a "
                             "set in the Gear tab of the Build page and change it."))};
    }

    std::vector<Row> list;
    const bool dealing = m_entrants.input()->side == Side::Attacker;
    list.push_back(
        m_entrants.value()->front().resolved.matchup.isWholeFight()
            ? section("results", tr("Whole fight (estimates)"), fightRows())
            : section("results", dealing ? tr("Damage dealt") : tr("Damage taken"), resultRows()));
    if (dealing && !m_document.game().setFigures.empty()) {
        list.push_back(hintRow("typed", m_document.words().name("hint", "compare")));
    }
    for (const bool differing : {true, false}) {
        if (std::vector<Row> totals = totalRows(differing); !totals.empty()) {
            list.push_back(
                section(differing ? "differing" : "equal",
                        differing ? tr("Totals that differ") : tr("Totals that are the same"),
                        std::move(totals)));
        }
    }
    return list;
}

std::vector<Row> CompareModel::resultRows() const {
    const std::vector<Entrant>& entrants = *m_entrants.value();
    const bool dealing = m_entrants.input()->side == Side::Attacker;
    const Better damage = dealing ? Better::Higher : Better::Lower;
    const auto otherAttack = [&](const Entrant& one) {
        return one.resolved.matchup.attack != entrants.front().resolved.matchup.attack;
    };

    std::vector<Row> list;
    if (std::ranges::any_of(entrants, otherAttack)) {
        Row attacks{"attack", {{.text = tr("Attack")}}};
        for (const Entrant& one : entrants) {
            attacks.cells.push_back(
                figureCell(m_document.words().name("attack", one.resolved.matchup.attack)));
            if (&one != &entrants.front()) {
                attacks.cells.emplace_back();
            }
        }
        list.push_back(std::move(attacks));
    }

    list.push_back(measureRow(
        "mean", tr("Mean damage"), [](const Entrant& one) { return one.report.first.mean; }, 0,
        damage));
    if (std::ranges::any_of(entrants, [](const Entrant& one) { return one.report.hitCount > 1; })) {
        list.push_back(measureRow(
            "cast", tr("Whole cast"), [](const Entrant& one) { return one.report.cast.mean; }, 0,
            damage));
    }
    list.push_back(measureRow(
        "least", tr("Weakest hit that lands"),
        [](const Entrant& one) { return static_cast<double>(one.report.first.minLanded); }, 0,
        damage));
    list.push_back(measureRow(
        "most", tr("Strongest hit"),
        [](const Entrant& one) { return static_cast<double>(one.report.first.max); }, 0, damage));
    list.push_back(measureRow("kill", tr("Hits to kill"), &Entrant::hitsToKill, 1,
                              dealing ? Better::Lower : Better::Higher));
    if (const std::optional<Highlight>& highlight = entrants.front().report.highlight) {
        list.push_back(measureRow(
            "highlight", m_document.words().name("highlight", highlight->id),
            [](const Entrant& one) { return one.report.highlight->value; }, 0,
            highlight->hurtsAttacker == dealing ? Better::Lower : Better::Higher));
    } else {
        list.push_back(measureRow(
            "per_second", tr("Damage per second (estimate)"),
            [](const Entrant& one) { return one.report.damagePerSecond(); }, 0, damage));
    }
    return list;
}

std::vector<Row> CompareModel::fightRows() const {
    const Side own = m_entrants.input()->side;
    const auto known = [](double figure) {
        return std::isnan(figure) ? std::nullopt : std::optional(figure);
    };
    const auto seconds = [known](Side side) {
        return [known, side](const Entrant& one) { return known(one.fight.secondsToKill(side)); };
    };
    const auto dps = [](Side side) {
        return [side](const Entrant& one) { return one.fight.dps(side); };
    };
    const auto edge = [=](const Entrant& one) {
        return known(own == Side::Attacker ? one.fight.edge() : 1 / one.fight.edge());
    };
    const auto wins = [](const Entrant& one) {
        return one.wins ? std::optional(100 * *one.wins) : std::nullopt;
    };

    std::vector<Row> list{
        measureRow("edge", tr("Edge in a long fight"), edge, 2, Better::Higher),
        measureRow("wins", tr("Duels won in 100"), wins, 0, Better::Higher, false),
        measureRow("dealt", tr("Dealt a second"), dps(own), 0, Better::Higher),
        measureRow("taken", tr("Taken a second"), dps(opposite(own)), 0, Better::Lower),
        measureRow("kill", tr("Seconds to kill"), seconds(own), 1, Better::Lower),
        measureRow("last", tr("Seconds alive"), seconds(opposite(own)), 1, Better::Higher)};
    list.front().cells.front().tip = GoalText::meaning(Goal::Edge, true);
    return list;
}

std::vector<Row> CompareModel::totalRows(bool differing) const {
    const std::vector<Entrant>& entrants = *m_entrants.value();
    const GameInfo& game = entrants.front().resolved.rules->info();

    std::vector<Row> list;
    for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
        const StatInfo& info = game.stats[stat];
        const auto total = [&](const Entrant& one) {
            return one.resolved.matchup.total({m_entrants.input()->side, stat});
        };
        const double first = total(entrants.front());
        const bool differs =
            std::ranges::any_of(entrants, [&](const Entrant& one) { return total(one) != first; });
        if (differs != differing || (!differs && first == info.neutral())) {
            continue;
        }

        Row row{qs(info.id),
                {{.text = m_document.words().stat(info.id),
                  .tip = m_document.words().tip("stat", info.id)}}};
        for (const Entrant& one : entrants) {
            row.cells.push_back(figureCell(formatStat(info, total(one))));
            if (const double change = total(one) - first; &one != &entrants.front()) {
                const bool apart = change != 0 && info.effect == Effect::NotModelled;
                row.cells.push_back(differenceCell(apart         ? tr("not modelled")
                                                   : change == 0 ? QString()
                                                                 : formatSignedStat(info, change),
                                                   info.effect == Effect::Modelled ? change : 0));
            }
        }
        list.push_back(std::move(row));
    }
    return list;
}

Row CompareModel::measureRow(const QString& key, const QString& name, const Figure& measure,
                             int decimals, Better better, bool inPercent) const {
    const std::vector<Entrant>& entrants = *m_entrants.value();
    const std::optional<double> first = measure(entrants.front());

    Row row{key, {{.text = name}}};
    for (const Entrant& one : entrants) {
        const std::optional<double> value = measure(one);
        row.cells.push_back(figureCell(value ? formatNumber(*value, decimals) : QChar(0x2014)));
        row.cells.back().bold = true;
        if (&one == &entrants.front()) {
            continue;
        }

        const double change = value && first ? *value - *first : 0;
        QString text = change == 0 ? QString() : formatSigned(change, decimals);
        if (inPercent && change != 0 && *first != 0) {
            text += " (" + formatPercent(formatSigned(100 * change / *first, 1)) + ')';
        }
        row.cells.push_back(value && first
                                ? differenceCell(text, better == Better::Higher ? change : -change)
                                : Cell());
    }
    return row;
}

} // namespace yunque
