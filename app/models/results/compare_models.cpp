#include "app/models/results/compare_models.h"

#include "app/models/cells.h"
#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"

namespace yunque {
namespace {

using Entrant = Comparison::Entrant;

Cell comparedCell(const QString& figure, const QString& difference, double gain) {
    return figureCell(difference.isEmpty() ? figure : figure + " (" + difference + ')',
                      gain == 0 ? Tone::Normal : toneOfGain(gain));
}

QStringList piecesIn(const Build& build, const std::string& slot) {
    QStringList titles;
    for (const WornItem& worn : build.worn) {
        if (worn.slot == slot) {
            titles << qs(titleOf(worn.item));
        }
    }
    return titles;
}

/// Without their ids, which differ between characters.
std::vector<Item> itemsIn(const Build& build, const std::string& slot) {
    std::vector<Item> items;
    for (const WornItem& worn : build.worn) {
        if (worn.slot == slot) {
            items.emplace_back(worn.item).id.clear();
        }
    }
    return items;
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
    if (std::vector<Row> broken = brokenRuleRows(); !broken.empty()) {
        list.push_back(section("broken", tr("The game would not allow this"), std::move(broken)));
    }
    list.push_back(
        m_entrants.value()->front().resolved.matchup.isWholeFight()
            ? section("results", tr("Whole fight (estimates)"), fightRows())
            : section("results", dealing ? tr("Damage dealt") : tr("Damage taken"), resultRows()));
    if (dealing && !m_document.game().setFigures.empty()) {
        list.push_back(hintRow("typed", m_document.words().name("hint", "compare")));
    }
    if (std::vector<Row> pieces = pieceRows(); !pieces.empty()) {
        list.push_back(section("pieces", tr("Pieces that differ"), std::move(pieces)));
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
        }
        list.push_back(std::move(attacks));
    }

    const bool byCasts = m_document.game().byWholeCasts;
    list.push_back(measureRow(
        "mean", tr("Mean damage"),
        [&](const Entrant& one) { return (byCasts ? one.report.cast : one.report.first).mean; }, 0,
        damage));
    if (entrants.front().struckBack) {
        list.push_back(measureRow(
            "back", dealing ? tr("Taken from the rival's attack") : tr("Dealt by their own attack"),
            &Entrant::struckBack, 0, dealing ? Better::Lower : Better::Higher));
    }
    if (!byCasts &&
        std::ranges::any_of(entrants, [](const Entrant& one) { return one.report.hitCount > 1; })) {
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
    const bool rounds = m_document.game().inRounds;
    const auto known = [](double figure) {
        return std::isfinite(figure) ? std::optional(figure) : std::nullopt;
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

    std::vector<Row> list{measureRow("edge", tr("Edge in a long fight"), edge, 2, Better::Higher),
                          measureRow("dealt", rounds ? tr("Dealt a round") : tr("Dealt a second"),
                                     dps(own), 0, Better::Higher),
                          measureRow("taken", rounds ? tr("Taken a round") : tr("Taken a second"),
                                     dps(opposite(own)), 0, Better::Lower),
                          measureRow("kill", rounds ? tr("Rounds to kill") : tr("Seconds to kill"),
                                     seconds(own), 1, Better::Lower),
                          measureRow("last", rounds ? tr("Rounds alive") : tr("Seconds alive"),
                                     seconds(opposite(own)), 1, Better::Higher)};
    if (hasDuel(m_document.game(), m_entrants.value()->front().resolved.matchup)) {
        list.insert(list.begin() + 1,
                    measureRow("wins", tr("Duels won in 100"), wins, 0, Better::Higher, false));
    }
    list.front().cells.front().tip = GoalText::meaning(m_document.game(), Goal::Edge, true);
    return list;
}

std::vector<Row> CompareModel::brokenRuleRows() const {
    std::vector<Row> list;
    for (const Entrant& one : *m_entrants.value()) {
        for (const Flag& flag : one.resolved.sheet(m_entrants.input()->side).flags) {
            if (flag.kind == FlagKind::NotAllowed) {
                list.push_back({"broken/" + QString::number(list.size()),
                                {{.text = one.title + ": " + m_document.words().text(flag),
                                  .icon = iconOf(flag.kind),
                                  .tone = toneOf(flag.kind),
                                  .wraps = true}}});
            }
        }
    }
    return list;
}

std::vector<Row> CompareModel::pieceRows() const {
    const std::vector<Entrant>& entrants = *m_entrants.value();
    const auto buildOf = [this](const Entrant& one) -> const Build& {
        return *one.resolved.sheet(m_entrants.input()->side).fighter.build;
    };

    std::vector<Row> list;
    for (const SlotInfo& slot : m_document.game().slots) {
        const std::vector<Item> first = itemsIn(buildOf(entrants.front()), slot.id);
        Row row{"piece/" + qs(slot.id),
                {{.text = m_document.words().name("slot", slot.id),
                  .icon = iconFor("slot", slot.id),
                  .iconTone = Tone::Muted}}};
        bool differs = false;
        for (const Entrant& one : entrants) {
            const bool same = &one != &entrants.front() && itemsIn(buildOf(one), slot.id) == first;
            const QStringList titles = piecesIn(buildOf(one), slot.id);
            const QString text = same               ? tr("the same")
                                 : titles.isEmpty() ? tr("nothing")
                                                    : titles.join(", ");
            row.cells.push_back({.text = text,
                                 .tone = same ? Tone::Muted : Tone::Normal,
                                 .numeric = true,
                                 .wraps = true});
            differs = differs || (!same && &one != &entrants.front());
        }
        if (differs) {
            list.push_back(std::move(row));
        }
    }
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
        const auto counts = [&](const Entrant& one) {
            const Side side = m_entrants.input()->side;
            const auto denies = [&](const Flag& flag) {
                return flag.kind == FlagKind::NoEffect && flag.side == side && flag.stat == info.id;
            };
            return one.resolved.rules->effect(one.resolved.matchup, {side, stat}) ==
                       Effect::Modelled &&
                   std::ranges::none_of(one.report.flags, denies);
        };
        const bool modelled = std::ranges::all_of(entrants, counts);
        if (!modelled && info.effect != Effect::NotModelled) {
            row.cells.front().text += " (" + m_document.words().name("hint", "no_effect") + ')';
            row.cells.front().tone = Tone::Muted;
        }
        for (const Entrant& one : entrants) {
            const double change = total(one) - first;
            row.cells.push_back(comparedCell(
                formatStat(info, total(one)),
                change == 0 ? QString() : formatSignedStat(info, change), modelled ? change : 0));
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
        const bool same =
            !value || !first || formatNumber(*value, decimals) == formatNumber(*first, decimals);
        const double change = same ? 0 : *value - *first;
        const QString difference = change == 0 ? QString()
                                   : inPercent && *first != 0
                                       ? formatPercent(formatSigned(100 * change / *first, 1))
                                       : formatSigned(change, decimals);
        Cell& cell = row.cells.emplace_back(
            comparedCell(value ? formatNumber(*value, decimals) : QChar(0x2014), difference,
                         better == Better::Higher ? change : -change));
        cell.tip =
            change == 0
                ? QString()
                : tr("%1 from %2").arg(formatSigned(change, decimals), entrants.front().title);
        cell.bold = true;
    }
    return row;
}

} // namespace yunque
