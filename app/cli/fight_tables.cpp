#include "app/cli/fight_tables.h"

#include "app/text/fight_text.h"
#include "app/text/hit_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"

namespace yunque {
namespace {

QStringList rowOfSides(const QString& name, const auto& textOf) {
    return {name, textOf(Side::Attacker), textOf(Side::Target)};
}

} // namespace

void FightTables::print(const FightAnswer& answer) {
    const Matchup& matchup = answer.resolved.matchup;
    const BySide<QString> names{qs(matchup.attacker.character().name),
                                qs(matchup.target.character().name)};
    m_out << HitText::title(m_words, matchup) << '\n'
          << tr("Every figure is an estimate: both stand still and trade blows.") << '\n';
    if (answer.timeline) {
        duel(*answer.timeline, names);
    }
    const GameInfo& game = answer.resolved.rules->info();
    if (!hasDuel(game, matchup)) {
        const FightText::Verdict verdict = FightText::verdict(game, matchup, answer.report);
        m_out << '\n' << verdict.title << '\n' << verdict.detail << '\n';
    }
    longFight(game, answer.report.sustained, names);
    for (const Side side : {Side::Attacker, Side::Target}) {
        parts(answer.report.parts[side], names[side]);
    }
    m_writer.blanks(answer.resolved, answer.blanks);
    m_writer.flags(answer.report.flags, &answer.resolved);
}

void FightTables::print(const Matrix& matrix) {
    m_out << tr("%1 of the one on the left, on the one on top")
                 .arg(FightText::damageRate(matrix.rules->info()))
          << '\n';
    m_writer.grid(matrix, 0, [&](auto own, auto other) { return matrix.at(own, other).cast; });
    m_out << '\n' << tr("Edge: above 1, the one on the left wins a long fight") << '\n';
    m_writer.grid(matrix, 2, [&](auto own, auto other) { return matrix.edge(own, other); });
}

void FightTables::print(const SweepAnswer& answer, const QString& varied) {
    const StatInfo& stat = answer.resolved.rules->info().stats[answer.sweep.stat.stat];
    QList<QStringList> rows{{varied, tr("Dealt"), tr("Taken"), tr("Edge")}};
    for (const SweepPoint& point : answer.sweep.points) {
        if (const std::optional<Sustained>& fight = point.fight) {
            rows.push_back({formatStat(stat, point.x), formatFixed(fight->dps(Side::Attacker), 1),
                            formatFixed(fight->dps(Side::Target), 1),
                            TableWriter::number(fight->edge(), 3)});
        }
    }
    m_writer.table(rows, u">>>>");
    m_writer.flags(answer.sweep.flags, &answer.resolved);
}

void FightTables::longFight(const GameInfo& game, const Sustained& fight,
                            const BySide<QString>& names) {
    const auto figures = [&](const QString& name, auto figure, int decimals) {
        return rowOfSides(name, [&](Side side) {
            return TableWriter::number(std::invoke(figure, fight, side), decimals);
        });
    };
    m_writer.table(
        {{tr("A long fight"), names.attacker, names.target},
         figures(FightText::damageRate(game), &Sustained::dps, 0),
         figures(tr("Net, in % of the other's HP"), &Sustained::potionToBeat, 1),
         figures(game.inRounds ? tr("Rounds to kill") : tr("Seconds to kill, without potions"),
                 &Sustained::secondsToKill, 1),
         {tr("Edge (above 1 wins)"), TableWriter::number(fight.edge(), 2),
          TableWriter::number(1 / fight.edge(), 2)}},
        u"<>>");
}

void FightTables::duel(const Timeline& timeline, const BySide<QString>& names) {
    const auto seconds = [](Whole ms) { return formatNumber(static_cast<double>(ms) / 1000, 1); };
    QList<QStringList> rows{
        {tr("A duel from a fresh start"), names.attacker, names.target},
        {tr("Chance to win"), formatChance(timeline.win), formatChance(timeline.lose)},
    };
    if (const Whole likely = timeline.decidedBy(0.5); likely < timeline.moments.back().at) {
        rows << rowOfSides(
            tr("Chance of having killed by %1 s").arg(seconds(likely)),
            [&](Side side) { return formatChance(timeline.at(likely).hasKilled[side]); });
    }
    rows << QStringList{tr("Both alive after %1 s").arg(seconds(timeline.moments.back().at)),
                        formatChance(timeline.undecided)}
         << QStringList{tr("Potions, % of HP a second"), formatWhole(timeline.potions),
                        formatWhole(timeline.potions)};
    m_writer.table(rows, u"<>>");
}

void FightTables::parts(const std::vector<FightPart>& parts, const QString& name) {
    QList<QStringList> rows{
        {name, tr("Damage"), tr("Cooldown, s"), tr("In the fight"), tr("Of the total"), {}}};
    for (const FightPart& part : parts) {
        const bool attack =
            part.kind == FightPart::Kind::Normal || part.kind == FightPart::Kind::Skill;
        const bool used = part.use == FightPart::Use::Used;
        rows.push_back({m_words.name(attack ? "attack" : "fight_part", part.id),
                        used || part.damage > 0 ? formatNumber(part.damage) : QString(),
                        part.cooldown > 0 ? formatFixed(part.cooldown, 2) : QString(),
                        used ? formatNumber(part.dps()) : QString(),
                        used ? formatPercent(formatNumber(100 * part.share)) : QString(),
                        FightText::reason(part.use)});
    }
    m_writer.table(rows, u"<>>>><");
}

} // namespace yunque
