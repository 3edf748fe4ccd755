#include "app/models/guild/why_model.h"

#include "app/models/cells.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

WhyModel::WhyModel(const Document& document, const Guild& guild)
    : m_document(document), m_guild(guild) {
    connect(&guild.gap, &Computation::answered, this, &RowModel::refresh);
    connect(&guild.matrix, &Computation::stateChanged, this, &RowModel::refresh);
}

std::vector<Cell> WhyModel::headings() const {
    using Explained = Guild::Explained;
    const auto name = [&](const Fighter Explained::* member) {
        return m_guild.gap.value() == nullptr ? QString()
                                              : qs((explained().*member).character().name);
    };
    return {{},
            figureCell(name(&Explained::first)),
            figureCell(name(&Explained::second)),
            figureCell(tr("Effect")),
            {}};
}

std::vector<Row> WhyModel::rows() {
    if (m_guild.gap.value() == nullptr) {
        const Problem* problem = m_guild.gap.problem();
        return {hintRow("/problem",
                        problem == nullptr ? QString() : m_document.words().text(*problem))};
    }
    const Gap& gap = explained().gap;
    if (std::isnan(gap.first + gap.second)) {
        return {hintRow("/problem", tr("Edge needs the HP of both members and of the rival."))};
    }
    const QString name = measure() == Measure::Edge    ? tr("Edge")
                         : measure() == Measure::Dealt ? tr("Damage dealt")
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
                    {worstRow(explained().first.character()),
                     worstRow(explained().second.character())}),
            section("/reasons", tr("What makes the gap, the largest first"), std::move(reasons))};
}

QString WhyModel::amount(double value, bool withSign) const {
    const int decimals = measure() == Measure::Edge ? 2 : 0;
    return withSign ? formatSigned(value, decimals) : formatNumber(value, decimals);
}

Row WhyModel::effectRow(const QString& key, Cell name, const QString& first, const QString& second,
                        double effect) const {
    const Gap& gap = explained().gap;
    const double largest =
        std::max({std::abs(gap.rest()),
                  gap.differences.empty() ? 0 : std::abs(gap.differences.front().effect), 1e-9});
    const bool favoursFirst = (effect > 0) == (measure() != Measure::Taken);
    const Tone tone = effect == 0 ? Tone::Muted : favoursFirst ? Tone::Good : Tone::Bad;
    const QString favoured =
        qs((favoursFirst ? explained().first : explained().second).character().name);
    return {key,
            {std::move(name),
             figureCell(first),
             figureCell(second),
             figureCell(amount(effect, true), tone),
             {.tip = tr("In favour of %1").arg(favoured),
              .tone = tone,
              .bar = Cell::Bar{effect / largest}}}};
}

Row WhyModel::differenceRow(const Difference& difference) const {
    const GameInfo& game = m_document.game();
    const Glossary& words = m_document.words();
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
        shown(explained().first), shown(explained().second), difference.effect);
}

Row WhyModel::worstRow(const Character& member) const {
    const std::shared_ptr<const Matrix> matrix = m_guild.matrix.shared();
    const Character* there =
        matrix ? findBy(matrix->characters, &Character::id, member.id) : nullptr;
    const auto worst =
        there == nullptr ? std::nullopt : worstMatchup(*matrix, there - matrix->characters.data());

    QString text = tr("%1: not known yet.").arg(qs(member.name));
    if (worst && m_document.game().playersFight) {
        text = tr("%1: against %2, a mean edge of %3 (rivals of that class: %4).")
                   .arg(qs(member.name), m_document.words().name("class", worst->against.id),
                        formatNumber(worst->score, 2), QString::number(worst->rivals));
    } else if (worst) {
        text = tr("%1: %2, with a mean damage of %3.")
                   .arg(qs(member.name), qs(worst->against.id), formatNumber(worst->score));
    }
    return {(&member == &explained().first.character() ? "/worst_first" : "/worst_second"),
            {{.text = text, .wraps = true}}};
}

} // namespace yunque
