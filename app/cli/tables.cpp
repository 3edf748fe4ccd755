#include "app/cli/tables.h"

#include "app/text/hit_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"

namespace yunque {

void Tables::print(const HitAnswer& answer) {
    m_out << HitText::title(m_words, answer.bout.matchup) << '\n';
    headline(answer);
    spread(answer.report.hits.front());
    steps(answer.report.steps);

    QStringList blanks;
    for (const StatIndex stat : answer.blanks) {
        blanks << m_words.stat(answer.bout.rules->info().stats[stat].id);
    }
    if (!blanks.isEmpty()) {
        m_out << '\n' << tr("Left blank on the target: %1.").arg(blanks.join(", ")) << '\n';
    }
    flags(answer.report.flags, &answer.bout);
}

void Tables::print(const StatsAnswer& answer) {
    const GameInfo& game = answer.rules->info();
    const Fighter& fighter = answer.sheet.fighter;
    m_out << qs(fighter.character().name) << QStringLiteral(" · ")
          << m_words.name("class", fighter.character().classId) << ' ' << fighter.character().level
          << '\n';

    QList<QStringList> rows;
    for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
        if (answer.sheet.known[stat] || fighter.totals[stat] != 0) {
            const StatInfo& info = game.stats[stat];
            rows.push_back({m_words.stat(info.id), formatStat(info, fighter.totals[stat])});
        }
    }
    table(rows, u"<>");
    flags(answer.sheet.flags, nullptr);
}

void Tables::print(const SweepAnswer& answer) {
    const StatInfo& stat = answer.bout.rules->info().stats[answer.sweep.stat.stat];
    m_out << HitText::title(m_words, answer.bout.matchup) << '\n';

    QList<QStringList> rows{
        {m_words.stat(stat.id), tr("Mean"), tr("Minimum"), tr("Least landed"), tr("Maximum")}};
    for (const SweepPoint& point : answer.sweep.points) {
        rows.push_back({formatStat(stat, point.x), formatNumber(point.damage.mean, 2),
                        formatWhole(point.damage.min), formatWhole(point.damage.minLanded),
                        formatWhole(point.damage.max)});
    }
    table(rows, u">>>>>");
    flags(answer.sweep.flags, &answer.bout);
}

void Tables::headline(const HitAnswer& answer) {
    const HitReport& report = answer.report;
    QList<QStringList> rows{
        {tr("Mean damage"), formatNumber(report.first.mean, 2)},
        {tr("When it hurts"), formatRange(report.first.minLanded, report.first.max)},
    };
    if (report.hitCount > 1) {
        rows.push_back(
            {tr("Whole cast, %1 hits").arg(report.hitCount), formatNumber(report.cast.mean, 2)});
    }
    rows.push_back({tr("Hits to kill"), HitText::hitsToKill(answer.kill)});
    if (const KillChance* likely = answer.kill.likely()) {
        rows.push_back({tr("Chance to kill within %1").arg(formatWhole(likely->hits)),
                        formatChance(likely->chance)});
    }
    if (const std::optional<double> perSecond = report.damagePerSecond()) {
        rows.push_back({tr("Damage per second (estimate)"), formatNumber(*perSecond)});
    }
    table(rows, u"<>");
}

void Tables::spread(const Hit& hit) {
    QList<QStringList> rows{{tr("Kind of hit"), tr("Chance"), tr("Mean"), tr("Range")}};
    const auto add = [&](const QString& name, double chance, const Summary& amount) {
        rows.push_back({name, formatChance(chance), formatNumber(amount.mean, 2),
                        formatRange(amount.min, amount.max)});
    };
    for (const HitKind& kind : hit.kinds) {
        add(HitText::kind(m_words, kind), HitText::chanceOf(kind, hit), summarize(kind.part));
    }
    for (const SideEffect& effect : hit.sideEffects) {
        add(m_words.name("side_effect", effect.id), effect.chance, effect.amount);
    }
    table(rows, u"<>>>");
}

void Tables::steps(const std::vector<Step>& steps) {
    QList<QStringList> rows{{tr("Step"), tr("Result"), tr("Working"), {}}};
    for (const Step& step : steps) {
        if (!step.idle) {
            const StepText text = HitText::step(m_words, step);
            rows.push_back({text.name, text.result, text.working, text.basis});
        }
    }
    table(rows, u"<><<");
}

void Tables::flags(const std::vector<Flag>& flags, const Bout* bout) {
    if (!flags.empty()) {
        m_out << '\n';
    }
    for (const Flag& flag : flags) {
        m_out << "! ";
        if (bout != nullptr && flag.side) {
            m_out << qs(bout->matchup.fighter(*flag.side).character().name)
                  << QStringLiteral(" · ");
        }
        m_out << m_words.text(flag) << '\n';
    }
}

void Tables::table(const QList<QStringList>& rows, QStringView alignment) {
    QList<qsizetype> widths(alignment.size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }

    m_out << '\n';
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += "  " + (alignment[column] == '<' ? row[column].leftJustified(widths[column])
                                                     : row[column].rightJustified(widths[column]));
        }
        while (line.endsWith(' ')) {
            line.chop(1);
        }
        m_out << line << '\n';
    }
}

} // namespace yunque
