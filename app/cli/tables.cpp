#include "app/cli/tables.h"

#include "app/cli/fight_tables.h"
#include "app/io/catalog/catalog_file.h"
#include "app/text/design_text.h"
#include "app/text/goal_text.h"
#include "app/text/hit_text.h"
#include "app/text/item_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {
namespace {

QString meaningOf(const Objective& objective) {
    return GoalText::meaning(objective.rules->info(), objective.goal, objective.byWholeFights());
}

} // namespace

void Tables::print(const HitAnswer& answer) {
    m_out << HitText::title(m_words, answer.resolved.matchup) << '\n';
    headline(answer);
    spread(answer.report.hits.front());
    steps(answer.report.steps);
    m_writer.blanks(answer.resolved, answer.blanks);
    m_writer.flags(answer.report.flags, &answer.resolved);
}

void Tables::print(const FightAnswer& answer) {
    FightTables(m_out, m_words).print(answer);
}

void Tables::print(const StatsAnswer& answer) {
    const GameInfo& game = answer.rules->info();
    const Fighter& fighter = answer.sheet.fighter;
    m_out << qs(fighter.character().name) << QStringLiteral(" · ")
          << m_words.name("class", fighter.character().classId) << ' ' << fighter.character().level
          << '\n';

    QList<QStringList> rows;
    for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
        if (answer.sheet.known[stat] || fighter.totals[stat] != game.stats[stat].neutral()) {
            const StatInfo& info = game.stats[stat];
            rows.push_back({m_words.stat(info.id), formatStat(info, fighter.totals[stat])});
        }
    }
    m_writer.table(rows, u"<>");
    m_writer.flags(answer.sheet.flags, nullptr);
}

void Tables::print(const SweepAnswer& answer) {
    const StatInfo& stat = answer.resolved.rules->info().stats[answer.sweep.stat.stat];
    m_out << HitText::title(m_words, answer.resolved.matchup) << '\n';

    const Character& owner = answer.resolved.matchup.fighter(answer.sweep.stat.side).character();
    const QString varied = tr("%1 of %2").arg(m_words.stat(stat.id), qs(owner.name));
    if (answer.resolved.matchup.isWholeFight()) {
        FightTables(m_out, m_words).print(answer, varied);
        return;
    }
    QList<QStringList> rows{{varied, tr("Mean"), tr("Minimum"), tr("Least landed"), tr("Maximum")}};
    for (const SweepPoint& point : answer.sweep.points) {
        rows.push_back({formatStat(stat, point.x), formatNumber(point.damage.mean, 2),
                        formatWhole(point.damage.min), formatWhole(point.damage.minLanded),
                        formatWhole(point.damage.max)});
    }
    m_writer.table(rows, u">>>>>");
    m_writer.flags(answer.sweep.flags, &answer.resolved);
}

void Tables::print(const MatrixAnswer& answer) {
    const Matrix& matrix = answer.matrix;
    if (matrix.byWholeFights()) {
        FightTables(m_out, m_words).print(matrix);
    } else {
        m_out << tr("Mean damage of a hit by the one on the left, on the one on top") << '\n';
        m_writer.grid(matrix, 0, [&](auto own, auto other) { return matrix.at(own, other).first; });
    }
    m_writer.flags(answer.flags, nullptr);
}

void Tables::print(const WeightsAnswer& answer) {
    const Goal goal = answer.objective.goal;
    m_out << GoalText::name(goal) << ": " << GoalText::score(goal, answer.weights.score) << ". "
          << meaningOf(answer.objective) << '\n';

    QList<QStringList> rows{{tr("Bonus"), tr("One line"), tr("Gain"), tr("Goes on")}};
    QList<QStringList> madeUp;
    QList<QStringList> idle;
    for (const Weight& weight : answer.weights.stats) {
        const StatInfo& stat = answer.objective.rules->info().stats[weight.stat];
        const QStringList line{m_words.stat(stat.id), formatPart(stat, weight.step)};
        QStringList places;
        for (const std::string& slot : weight.slots) {
            places << m_words.name("slot", slot);
        }
        if (weight.whyNothing) {
            const QString gain = weight.noGain == NoGain::NotModelled ? "" : formatSigned(0);
            idle << line + QStringList{gain, m_words.text(*weight.whyNothing)};
        } else {
            const QString gain = GoalText::change(goal, weight.gain, answer.weights.score);
            (places.isEmpty() ? madeUp : rows) << line + QStringList{gain, places.join(", ")};
        }
    }
    if (!madeUp.isEmpty()) {
        rows << QStringList() << QStringList{tr("Lines that no item rolls")} << madeUp;
    }
    if (!idle.isEmpty()) {
        rows << QStringList() << QStringList{tr("Lines that gain nothing")} << idle;
    }
    m_writer.table(rows, u"<>><");
    m_writer.flags(answer.flags, &answer.resolved);
}

void Tables::print(const SearchAnswer& answer) {
    const Goal goal = answer.request.objective.goal;
    const SearchResult& result = answer.result;
    m_out << (result.sets.empty() ? tr("No set was found.")
              : result.proved     ? tr("Proved best.")
                                  : tr("Best so far: the time ran out."))
          << ' ' << GoalText::name(goal) << ": " << meaningOf(answer.request.objective) << '\n';
    if (!result.sets.empty()) {
        foundSets(answer);
    }
    m_writer.flags(result.flags, nullptr);
}

void Tables::print(const IdealAnswer& answer) {
    const GameInfo& game = answer.request.objective.rules->info();
    const Goal goal = answer.request.objective.goal;
    const IdealSet& ideal = answer.ideal;
    m_out << (!ideal.wearer  ? tr("No set was found.")
              : ideal.proved ? tr("Proved best.")
                             : tr("Best so far: the time ran out."))
          << ' ' << GoalText::name(goal) << ": " << meaningOf(answer.request.objective) << '\n';
    if (ideal.wearer) {
        QList<QStringList> rows{{tr("Worn"), GoalText::score(goal, ideal.wornScore)},
                                {tr("Ideal"), GoalText::score(goal, ideal.score)},
                                {}};
        for (const Item& item : ideal.wearer->items) {
            rows.push_back(
                {m_words.name("slot", item.slot), ItemText(game, m_words).summary(item)});
        }
        m_writer.table(rows, u"<<");

        rows = {{tr("Next steps"), tr("Gain")}};
        for (const NextStep& step :
             std::span(answer.steps).first(std::min<std::size_t>(answer.steps.size(), 8))) {
            rows.push_back({DesignText::step(game, m_words, answer.request.character, step),
                            GoalText::share(goal, step.gain, ideal.wornScore)});
        }
        m_writer.table(rows, u"<>");
    }
    m_writer.flags(answer.flags, nullptr);
}

void Tables::print(const RerollAnswer& answer) {
    const RerollOdds& odds = answer.odds;
    const Objective& objective = answer.request.objective;
    m_out << GoalText::name(objective.goal) << ": " << GoalText::score(objective.goal, odds.score)
          << ". " << meaningOf(objective) << '\n';
    m_writer.table({{tr("One change beats it"), DesignText::chance(odds.better)},
                    {tr("One change makes it worse"), DesignText::chance(odds.worse)},
                    {tr("Changes for an even chance"), DesignText::changes(odds.better, 0.5)},
                    {tr("Changes for 90 %"), DesignText::changes(odds.better, 0.9)}},
                   u"<>");
    m_writer.flags(answer.flags, nullptr);
}

void Tables::print(const std::vector<Character>& monsters) {
    QList<QStringList> rows{{tr("Number"), tr("Monster"), tr("Level"), m_words.stat(maxHpStat)}};
    for (const Character& monster : monsters) {
        rows.push_back({qs(monster.monster.at(monsterNumber)), qs(monster.name),
                        formatWhole(monster.level), formatNumber(valueOr(monster.stats, "hp"))});
    }
    m_writer.table(rows, u"><>>");
}

void Tables::print(const GameInfo& game, const Catalog& catalog) {
    if (!catalog.monsters.empty()) {
        print(catalog.monsters);
        return;
    }

    const ItemText text(game, m_words);
    QList<QStringList> rows{{tr("Number"), tr("Item"), tr("Slot"), tr("Figures")}};
    for (const Item& item : CatalogFile::items(catalog)) {
        std::vector<Line> figures;
        figures.reserve(item.stats.size());
        for (const auto& [stat, value] : item.stats) {
            figures.push_back({stat, value});
        }
        rows.push_back(
            {qs(item.id), qs(item.name), m_words.name("slot", item.slot), text.effect(figures)});
    }
    m_writer.table(rows, u"><<<");
    m_out << '\n'
          << tr("Items: %1. Rows left out: %2.")
                 .arg(formatWhole(rows.size() - 1), formatWhole(catalog.skipped))
          << '\n';
    if (!catalog.unknown.empty()) {
        rows = {{tr("Unknown bonus"), tr("Items")}};
        for (const auto& [name, count] : catalog.unknown) {
            rows.push_back({qs(name), formatWhole(count)});
        }
        m_writer.table(rows, u"<>");
    }
}

void Tables::headline(const HitAnswer& answer) {
    const HitReport& report = answer.report;
    QList<QStringList> rows{
        {tr("Mean damage"), formatNumber(report.first.mean, 2)},
        {tr("Range when it lands"), formatRange(report.first.minLanded, report.first.max)},
    };
    if (report.highlight) {
        rows.push_back({m_words.name("highlight", report.highlight->id),
                        formatNumber(report.highlight->value)});
    }
    for (std::size_t i = 0; report.parts.size() > 1 && i < report.parts.size(); ++i) {
        rows.push_back({HitText::part(report.parts, i),
                        formatRange(report.parts[i].damage.min, report.parts[i].damage.max)});
    }
    if (report.hitCount > 1) {
        rows.push_back(
            {tr("Whole cast, %1 hits").arg(report.hitCount), formatNumber(report.cast.mean, 2)});
    }
    rows.push_back({tr("Hits to kill"), HitText::hitsToKill(answer.kill)});
    if (const KillChance* likely = answer.kill.likely()) {
        rows.push_back({tr("Chance to kill by hit %1").arg(formatWhole(likely->hits)),
                        formatChance(likely->chance)});
    }
    if (const std::optional<double> perSecond = report.damagePerSecond()) {
        rows.push_back({tr("Damage per second (estimate)"), formatNumber(*perSecond)});
    }
    m_writer.table(rows, u"<>");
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
    if (!hit.sideEffects.empty()) {
        rows << QStringList() << QStringList{tr("Beside the hit")};
    }
    for (const SideEffect& effect : hit.sideEffects) {
        add(m_words.name("side_effect", effect.id), effect.chance, effect.amount);
    }
    m_writer.table(rows, u"<>>>");
}

void Tables::steps(const std::vector<Step>& steps) {
    QList<QStringList> rows{{tr("Step"), tr("Result"), tr("Working"), {}}};
    for (const Step& step : steps) {
        if (!step.idle) {
            const StepText text = HitText::step(m_words, step);
            rows.push_back({text.name, text.result, text.working, text.basis});
            if (!text.basis.isEmpty()) {
                rows.front().back() = tr("Source");
            }
        }
    }
    m_writer.table(rows, u"<><<");
}

void Tables::foundSets(const SearchAnswer& answer) {
    const Objective& objective = answer.request.objective;
    const std::vector<FoundSet>& sets = answer.result.sets;
    const ItemText text(objective.rules->info(), m_words);
    if (sets.size() > 1) {
        m_out << tr("The sets after the first list only what they change in it.") << '\n';
    }

    QList<QStringList> rows{
        {{}, GoalText::name(objective.goal), tr("Slot"), tr("Item"), tr("Bonuses")}};
    for (std::size_t place = 0; place < sets.size(); ++place) {
        const qsizetype top = rows.size();
        for (const SetEntry& entry : sets[place].items) {
            if (place == 0 || !contains(sets.front().items, entry)) {
                const Item& item = *findBy(answer.request.character.items, &Item::id, entry.item);
                const std::string& slot = entry.slot.empty() ? item.slot : entry.slot;
                rows.push_back(
                    {{}, {}, m_words.name("slot", slot), qs(titleOf(item)), text.summary(item)});
            }
        }
        if (rows.size() == top) {
            rows.push_back(QStringList(2));
        }
        rows[top][0] = QString::number(place + 1);
        rows[top][1] = GoalText::score(objective.goal, sets[place].score);
    }
    m_writer.table(rows, u">><<<");
}

} // namespace yunque
