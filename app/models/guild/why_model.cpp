#include "app/models/guild/why_model.h"

#include "app/models/cells.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"

namespace yunque {

WhyModel::WhyModel(const Planner& planner) : m_planner(planner) {
    connect(&planner.guild, &Guild::matrixChanged, this, &RowModel::refresh);
    connect(&planner.document, &Document::aboutToReset, this, [this] {
        m_job.cancel();
        m_explained.reset();
        refresh();
    });
}

void WhyModel::explain(const Character& first, const Character& second, Measure measure) {
    const auto work = [&rules = m_planner.document.rules(), first, second, measure,
                       rival = m_planner.guild.rival(),
                       request = m_planner.guild.request()](const Cancelled& /*cancelled*/) {
        Explained explained{makeSheet(rules, first).fighter, makeSheet(rules, second).fighter,
                            measure};
        explained.gap = explainGap(rules, explained.first, explained.second,
                                   makeSheet(rules, rival).fighter, request, measure);
        return explained;
    };
    m_job.start(work, [this](const Result<Explained>& explained) {
        const bool lacksHp = explained && std::isnan(explained->gap.first + explained->gap.second);
        m_explained = explained && !lacksHp ? std::optional(*explained) : std::nullopt;
        m_problem = lacksHp     ? tr("Edge needs the HP of both members and of the rival.")
                    : explained ? QString()
                                : m_planner.words().text(explained.error());
        refresh();
    });
}

std::vector<Cell> WhyModel::headings() const {
    const auto name = [&](const Fighter Explained::* member) {
        return m_explained ? qs(((*m_explained).*member).character().name) : QString();
    };
    return {{},
            figureCell(name(&Explained::first)),
            figureCell(name(&Explained::second)),
            figureCell(tr("Effect")),
            {}};
}

std::vector<Row> WhyModel::rows() {
    if (!m_explained) {
        return {hintRow("/problem", m_problem)};
    }
    const Gap& gap = m_explained->gap;
    const Measure measure = m_explained->measure;
    const QString name = measure == Measure::Edge    ? tr("Edge")
                         : measure == Measure::Dealt ? tr("Damage dealt")
                                                     : tr("Damage taken");
    Row total = effectRow("/gap", {.text = name}, amount(gap.first, false),
                          amount(gap.second, false), gap.first - gap.second);
    total.highlighted = true;
    total.cells[Bar] = {};
    for (Cell& cell : total.cells) {
        cell.bold = true;
    }

    std::vector<Row> reasons;
    for (const Difference& difference : gap.differences) {
        if (amount(difference.effect, false) != "0") {
            reasons.push_back(differenceRow(difference));
        }
    }
    if (amount(gap.rest(), false) != "0") {
        reasons.push_back(effectRow("/rest",
                                    {.text = tr("How they combine"),
                                     .tip = tr("Bonuses multiply each other, so their effects one "
                                               "by one do not quite add up to the gap."),
                                     .tone = Tone::Muted},
                                    {}, {}, gap.rest()));
    }
    if (reasons.empty()) {
        reasons.push_back(hintRow("/same", tr("Nothing that counts here differs between them.")));
    }
    return {total,
            section("/worst", tr("Worst matchup of each"),
                    {worstRow(m_explained->first.character()),
                     worstRow(m_explained->second.character())}),
            section("/reasons", tr("What makes the gap, the largest first"), std::move(reasons))};
}

QString WhyModel::amount(double value, bool withSign) const {
    const int decimals = m_explained->measure == Measure::Edge ? 2 : 0;
    return withSign ? formatSigned(value, decimals) : formatNumber(value, decimals);
}

Row WhyModel::effectRow(const QString& key, Cell name, const QString& first, const QString& second,
                        double effect) const {
    const Gap& gap = m_explained->gap;
    const double largest =
        std::max({std::abs(gap.rest()),
                  gap.differences.empty() ? 0 : std::abs(gap.differences.front().effect), 1e-9});
    const bool favoursFirst = (effect > 0) == (m_explained->measure != Measure::Taken);
    const Tone tone = effect == 0 ? Tone::Muted : favoursFirst ? Tone::Good : Tone::Bad;
    const QString favoured =
        qs((favoursFirst ? m_explained->first : m_explained->second).character().name);
    return {key,
            {std::move(name),
             figureCell(first),
             figureCell(second),
             figureCell(amount(effect, true), tone),
             {.tip = tr("In favour of %1").arg(favoured), .tone = tone, .bar = effect / largest}}};
}

Row WhyModel::differenceRow(const Difference& difference) const {
    const GameInfo& game = m_planner.game();
    const Glossary& words = m_planner.words();
    const auto shown = [&](const Fighter& fighter) {
        if (difference.stats.empty()) {
            return words.name("class", fighter.character().classId) + ' ' +
                   QString::number(fighter.character().level);
        }
        const double low = fighter.totals[difference.stats.front()];
        return difference.stats.size() == 1
                   ? formatStat(game.stats[difference.stats.front()], low)
                   : formatRange(whole(low), whole(fighter.totals[difference.stats.back()]));
    };

    QStringList names;
    for (const StatIndex stat : difference.stats) {
        names << words.stat(game.stats[stat].id);
    }
    const QString key =
        difference.stats.empty() ? "/build" : qs(game.stats[difference.stats.front()].id);
    const QString name =
        names.isEmpty() ? tr("Class, level, kind of weapon and skills") : names.join(", ");
    return effectRow(
        key,
        {.text = name,
         .tip = difference.stats.empty() ? QString() : words.tip("stat", key.toStdString())},
        shown(m_explained->first), shown(m_explained->second), difference.effect);
}

Row WhyModel::worstRow(const Character& member) const {
    const std::shared_ptr<const Matrix>& matrix = m_planner.guild.matrix();
    const Character* there =
        matrix ? findBy(matrix->characters, &Character::name, member.name) : nullptr;
    const auto worst =
        there == nullptr ? std::nullopt : worstMatchup(*matrix, there - matrix->characters.data());

    QString text = tr("%1: not known yet.").arg(qs(member.name));
    if (worst && m_planner.game().playersFight) {
        text = tr("%1: against %2, a mean edge of %3 (rivals of that class: %4).")
                   .arg(qs(member.name), m_planner.words().name("class", worst->against.id),
                        formatNumber(worst->score, 2), QString::number(worst->rivals));
    } else if (worst) {
        text = tr("%1: %2, with a mean damage of %3.")
                   .arg(qs(member.name), qs(worst->against.id), formatNumber(worst->score));
    }
    return {(&member == &m_explained->first.character() ? "/worst_first" : "/worst_second"),
            {{.text = text, .wraps = true}}};
}

} // namespace yunque
