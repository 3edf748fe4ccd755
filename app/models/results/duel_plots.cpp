#include "app/models/results/duel_plots.h"

#include "app/text/fight_text.h"

namespace yunque {

namespace {

double inSeconds(Whole ms) {
    return static_cast<double>(ms) / 1000;
}

/// A whole second, a little after the duel is all but certainly over.
Whole endOf(const Timeline& timeline) {
    return std::min(timeline.moments.back().at, (timeline.decidedBy(0.999) / 1000 + 2) * 1000);
}

} // namespace

QString DuelPlots::numberOf(const std::vector<FightPart>& parts, const std::string& id) {
    int number = 0;
    for (const FightPart& part : parts) {
        number += part.kind == FightPart::Kind::Skill ? 1 : 0;
        if (part.kind == FightPart::Kind::Skill && part.id == id) {
            return QString::number(number);
        }
    }
    return {};
}

Plot DuelPlots::hp(const Glossary& words, const Matchup& matchup, const Timeline& timeline,
                   const BySide<std::vector<FightPart>>& parts) {
    Plot plot = stepped(matchup, timeline, &Moment::hp, 1);
    plot.title = tr("HP over time");
    plot.yName = tr("HP, on average");
    for (const Side side : {Side::Attacker, Side::Target}) {
        for (const Landing& landing : timeline.landings[side]) {
            const QString number = numberOf(parts[side], landing.attack);
            if (!number.isEmpty() && landing.at <= endOf(timeline)) {
                plot.events.push_back(
                    {inSeconds(landing.at), seriesOf(side), number,
                     namesIn(matchup)[side] + ": " + words.name("attack", landing.attack)});
            }
        }
    }
    return plot;
}

Plot DuelPlots::kills(const Matchup& matchup, const Timeline& timeline) {
    Plot plot = stepped(matchup, timeline, &Moment::hasKilled, 100);
    plot.title = tr("Chance of having killed");
    plot.yName = tr("Chance");
    plot.yPercent = true;
    plot.yTop = 100;
    return plot;
}

Plot DuelPlots::stepped(const Matchup& matchup, const Timeline& timeline,
                        BySide<double> Moment::* figure, double scale) {
    Plot plot{.xName = tr("Seconds"), .xDecimals = 1, .keyed = true};
    for (const Side side : {Side::Attacker, Side::Target}) {
        plot.columns << Plot::Column{Plot::Column::Shape::Steps, namesIn(matchup)[side]};
    }
    const auto add = [&](Whole at, const Moment& moment) {
        plot.x << inSeconds(at);
        plot.columns[0].y << scale * (moment.*figure).attacker;
        plot.columns[1].y << scale * (moment.*figure).target;
    };
    const Whole end = endOf(timeline);
    for (const Moment& moment : timeline.moments) {
        if (moment.at < end) {
            add(moment.at, moment);
        }
    }
    add(end, timeline.at(end));
    return plot;
}

} // namespace yunque
