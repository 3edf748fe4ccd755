#include "core/games/pso2/pso2.h"

#include "core/games/flows/enumerator.h"
#include "core/games/game_data.h"
#include "core/games/pso2/advice.h"
#include "core/games/pso2/breakdown.h"
#include "core/games/pso2/formula.h"
#include "core/games/pso2/open_hit.h"
#include "core/games/pso2/totals.h"

namespace yunque::pso2 {
namespace {

Summary summaryOf(const Span& span, Roll roll) {
    const double critical = probabilityOf(span.criticalChance);
    Mixture both;
    both.add(span.critical, critical);
    if (critical < 1) {
        const auto [low, high] = narrowed(span.plain, roll);
        both.add({static_cast<double>(low + high) / 2, low, low, high}, 1 - critical);
    }
    return both.summary();
}

/// The figures' source does not give a weapon's grind, so each has one level.
StockItem readUnleveledItem(const JsonNode& node) {
    StockItem item = readStockItem(node);
    item.levels.push_back({node.key(), node["stats"].numbersByKey()});
    return item;
}

class Pso2 final : public RuleSet {
public:
    Pso2(GameInfo game, Era era, const JsonNode& data)
        : m_game(std::move(game)), m_data(readData(m_game, era, data)) {
        m_game.stock = readEach(data["items"].members(), readUnleveledItem);
    }

    const GameInfo& info() const override { return m_game; }

    void derive(const Build& build, Ledger& ledger) const override {
        pso2::derive(m_data, build, ledger);
    }

    /// The game shows each attack with the weapon's own in it.
    double shownExcess(const Fighter& fighter, StatIndex stat) const override {
        for (const Type type : {Striking, Ranged, Technique}) {
            if (stat == m_data.stats.attack.at(type)) {
                return fighter.totals[m_data.stats.weapon.at(type)];
            }
        }
        return 0;
    }

    std::vector<Flag> flags(const Fighter& fighter) const override {
        return sheetFlags(m_data, *fighter.build);
    }

    std::vector<Flag> flags(const Matchup& matchup,
                            const std::vector<Step>& /*steps*/) const override {
        return hitFlags(HitContext(m_data, matchup));
    }

    std::vector<Hit> hits(const Matchup& matchup) const override {
        std::vector<Hit> cast;
        for (const HitContext& context : contextsOf(m_data, matchup)) {
            for (const Share& hit : context.attack.shares) {
                Enumerator flow(matchup.roll);
                land(flow, context, spanOf(context, hit));
                cast.push_back(std::move(flow).finish());
                cast.back().count = hit.count;
            }
        }
        return cast;
    }

    std::vector<HitSummary> summaries(const Matchup& matchup) const override {
        std::vector<HitSummary> cast;
        for (const HitContext& context : contextsOf(m_data, matchup)) {
            for (const Share& hit : context.attack.shares) {
                cast.push_back({hit.count, summaryOf(spanOf(context, hit), matchup.roll)});
            }
        }
        return cast;
    }

    void deriveOpen(const Build& build, OpenLedger& ledger) const override {
        pso2::derive(m_data, build, ledger);
    }

    Expr openMean(const OpenMatchup& open) const override { return meanOf(m_data, open); }

    std::vector<Step> steps(const Matchup& matchup, const Path& path) const override {
        return stepsOf(HitContext(m_data, matchup), path);
    }

    std::optional<Highlight> highlight(const Matchup& matchup) const override {
        const HitContext context(m_data, matchup);
        const Span span = spanOf(context, context.attack.shares.front());
        return Highlight{
            "critical",
            static_cast<double>(span.critical),
            {"share_of_hits", {{"percent", 100 * probabilityOf(span.criticalChance)}}}};
    }

    std::optional<double> limit(const Matchup& matchup, StatRef stat) const override {
        if (stat == ofAttacker(m_data.stats.dex)) {
            return HitContext(m_data, matchup).dexForCeiling();
        }
        return RuleSet::limit(matchup, stat);
    }

    std::vector<ChartInfo> defaultCharts(const Matchup& matchup) const override {
        const HitContext context(m_data, matchup);
        const Stats& s = m_data.stats;
        const auto base = static_cast<double>(m_data.constants.baseCritical);
        const auto gapAtNoDex =
            static_cast<double>((context.dexBonus() - context.target(s.dex)).roundedDown());
        return {
            {ofTarget(s.defense.at(context.attack.type))},
            {.stat = ofAttacker(s.critical), .id = "critical_chance", .offset = base},
            {.stat = ofAttacker(s.dex),
             .id = "dex_gap",
             .offset = gapAtNoDex,
             .from = -100,
             .to = std::max(200.0, context.weapon.approximate() / 2),
             .ofMinimum = true},
        };
    }

private:
    GameInfo m_game;
    Data m_data;
};

} // namespace

std::unique_ptr<RuleSet> makeEarlyRules(GameInfo game, const JsonNode& data) {
    return std::make_unique<Pso2>(std::move(game), Era::Early, data);
}

std::unique_ptr<RuleSet> makeLateRules(GameInfo game, const JsonNode& data) {
    return std::make_unique<Pso2>(std::move(game), Era::Late, data);
}

} // namespace yunque::pso2
