#include "core/search/model.h"

#include "core/games/fight_rules.h"
#include "core/games/flows/open_gear.h"

namespace yunque::search {
namespace {

/// A figure for each placement.
using Column = std::vector<double>;

/// Makes an input of each figure in which the items of some place differ.
class Inputs {
public:
    Inputs(const Wardrobe& wardrobe, const Model& model) : m_wardrobe(wardrobe), m_model(model) {}

    const Column& column(std::size_t input) const { return m_columns[input]; }

    Expr overGear(const ItemFigure& figure) {
        Column column(m_model.items.size());
        for (std::size_t place = 0; place < m_model.all.size(); ++place) {
            for (const Placement placement : m_model.all[place]) {
                if (const ItemIndex item = m_model.items[placement]; item != noItem) {
                    column[placement] = figure(m_wardrobe.places[place].slot->id,
                                               m_wardrobe.bag[item], m_wardrobe.isSecond(place));
                }
            }
        }
        return sumOf(std::move(column));
    }

    /// As Build::summed.
    std::vector<Expr> summed() {
        const std::vector<StatInfo>& stats = m_wardrobe.rules.info().stats;
        std::vector<Column> columns(stats.size(), Column(m_model.items.size()));
        for (Placement placement = 0; placement < m_model.items.size(); ++placement) {
            if (m_model.items[placement] != noItem) {
                for (const Source& source : m_wardrobe.sources[m_model.items[placement]]) {
                    columns[source.stat][placement] += source.value;
                }
            }
        }

        std::vector<Expr> totals;
        totals.reserve(stats.size());
        for (StatIndex stat = 0; stat < stats.size(); ++stat) {
            const double bare = m_wardrobe.bare.summed[stat];
            totals.push_back(stats[stat].unit == Unit::Multiplier
                                 ? bare * productOf(stats[stat])
                                 : bare + sumOf(std::move(columns[stat])));
        }
        return totals;
    }

private:
    Expr sumOf(Column column) {
        Interval range;
        for (const std::vector<Placement>& placements : m_model.all) {
            Interval part{infinity, -infinity};
            for (const Placement placement : placements) {
                part = hull(part, {column[placement], column[placement]});
            }
            range = range + part;
        }
        if (range.isPoint()) {
            return range.low;
        }
        const auto input =
            static_cast<std::size_t>(std::ranges::find(m_columns, column) - m_columns.begin());
        if (input == m_columns.size()) {
            m_columns.push_back(std::move(column));
        }
        return Expr::input(m_tape, input, range);
    }

    /// Multipliers are not a sum, so each place's is an input of its own.
    Expr productOf(const StatInfo& stat) {
        Expr product = 1;
        for (const std::vector<Placement>& placements : m_model.all) {
            Column column(m_model.items.size());
            for (const Placement placement : placements) {
                const ItemIndex item = m_model.items[placement];
                column[placement] = item == noItem ? 1 : amountOn(m_wardrobe.bag[item], stat) / 100;
            }
            product = product * sumOf(std::move(column));
        }
        return product;
    }

    const Wardrobe& m_wardrobe;
    const Model& m_model;
    Tape m_tape;
    std::vector<Column> m_columns;
};

/// The first item of each place, which has the type of all the others.
Fighter standIn(const Wardrobe& wardrobe, const Layout& layout) {
    const auto build = std::make_shared<Build>(wardrobe.bare);
    for (std::size_t place = 0; place < layout.items.size(); ++place) {
        if (const ItemIndex item = layout.items[place].front();
            item != noItem && !wardrobe.places[place].host) {
            build->worn.push_back({wardrobe.places[place].slot->id, wardrobe.bag[item]});
        }
    }
    return {build, build->summed};
}

/// Objective::score with the gear still open.
class OpenScore {
public:
    OpenScore(const Objective& objective, const Fighter& own, const OpenLedger& totals)
        : m_objective(objective), m_rules(*objective.rules), m_own(own), m_totals(totals),
          m_hp(m_rules.info().indexOf(maxHpStat)) {}

    /// The score is their sum.
    std::vector<Expr> terms() const {
        std::vector<Expr> terms;
        terms.reserve(m_objective.rivals.size());
        for (const MatchupPair& rival : m_objective.rivals) {
            terms.push_back(m_objective.byWholeFights() ? byFight(rival) : byAttacks(rival));
        }
        if (m_objective.isGeometric()) {
            Expr mean = terms.front();
            for (std::size_t i = 1; i < terms.size(); ++i) {
                mean = geometricMix(1 / static_cast<double>(i + 1), terms[i], mean);
            }
            return {max(0, m_totals[m_hp]) * mean};
        }
        for (Expr& term : terms) {
            term = term / terms.size();
        }
        return terms;
    }

private:
    OpenMatchup opened(const Matchup& matchup, Side side) const {
        OpenMatchup open{matchup, side, &m_totals};
        open.fighter(side) = m_own;
        return open;
    }

    Expr byAttacks(const MatchupPair& rival) const {
        const Goal goal = m_objective.goal;
        const Expr damage =
            goal == Goal::Survival ? 1 : m_rules.openMean(opened(rival.dealt, Side::Attacker));
        const Expr survival =
            goal == Goal::Damage
                ? 1
                : m_totals[m_hp] / max(1, m_rules.openMean(opened(rival.taken, Side::Target)));
        return damage * survival / (goal == Goal::Edge ? rival.dealt.target.totals[m_hp] : 1);
    }

    /// Survival and edge are for each point of own HP, which all the rivals have in common.
    Expr byFight(const MatchupPair& rival) const {
        const FightRules& fights = m_rules.fights();
        const PressureAs<Expr> dealt = fights.openPressure(opened(rival.dealt, Side::Attacker));
        if (m_objective.goal == Goal::Damage) {
            return dealt.dps;
        }
        const PressureAs<Expr> taken = fights.openPressure(opened(rival.taken, Side::Target));
        const double hp = rival.dealt.target.totals[m_hp];
        const Expr theirs = m_objective.goal != Goal::Edge ? 1
                            : dealt.onMonster ? max(1e-12, killRateOf(dealt, taken.healed, hp))
                                              : lossOf(taken, dealt) / hp;
        return theirs / lossOf(dealt, taken);
    }

    const Objective& m_objective;
    const RuleSet& m_rules;
    const Fighter& m_own;
    const OpenLedger& m_totals;
    StatIndex m_hp;
};

} // namespace

Model::Model(const Wardrobe& wardrobe, const Layout& layout, const Aim& aim)
    : all(layout.items.size()), runOut(layout.runOut) {
    for (std::size_t place = 0; place < all.size(); ++place) {
        for (const ItemIndex item : layout.items[place]) {
            all[place].push_back(static_cast<Placement>(items.size()));
            items.push_back(item);
        }
    }

    Inputs inputs(wardrobe, *this);
    const Fighter own = standIn(wardrobe, layout);
    OpenLedger ledger(inputs.summed(), own.build->pins,
                      [&](const ItemFigure& figure) { return inputs.overGear(figure); });
    wardrobe.rules.deriveOpen(*own.build, ledger);

    // Compiling keeps only the inputs that are read, so a stat that the goal ignores is gone.
    std::vector<std::size_t> used;
    if (aim.stat) {
        scores.push_back(ledger[*aim.stat].compile(used));
    } else {
        for (const Expr& term : OpenScore(*aim.objective, own, ledger).terms()) {
            scores.push_back(term.compile(used));
        }
    }
    totals.reserve(aim.minimums.size());
    for (const Minimum& minimum : aim.minimums) {
        totals.push_back(ledger[minimum.stat].compile(used));
    }

    inputCount = used.size();
    whole.reserve(inputCount);
    for (const std::size_t input : used) {
        whole.push_back(std::ranges::all_of(
            inputs.column(input), [](double figure) { return figure == std::floor(figure); }));
    }
    figures.reserve(items.size() * inputCount);
    for (Placement placement = 0; placement < items.size(); ++placement) {
        for (const std::size_t input : used) {
            figures.push_back(inputs.column(input)[placement]);
        }
    }
}

} // namespace yunque::search
