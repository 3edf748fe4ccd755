#include "core/games/mu/mu.h"

#include "core/games/flows/bounder.h"
#include "core/games/flows/enumerator.h"
#include "core/games/flows/tracer.h"
#include "core/games/mu/advice.h"
#include "core/games/mu/quick_summary.h"
#include "core/games/mu/stock.h"
#include "core/games/mu/totals.h"

#include <set>

namespace yunque::mu {
namespace {

class Mu final : public RuleSet {
public:
    Mu(GameInfo game, const JsonNode& data)
        : m_game(std::move(game)), m_data(readData(m_game, data)) {
        m_game.stock = readStock(data);
    }

    const GameInfo& info() const override { return m_game; }

    void derive(const Build& build, Ledger& ledger) const override {
        mu::derive(m_data, build, ledger);
    }

    std::vector<Flag> flags(const Fighter& fighter) const override {
        return sheetFlags(m_data, fighter);
    }

    std::vector<Flag> flags(const Matchup& matchup,
                            const std::vector<Step>& /*steps*/) const override {
        return hitFlags({m_data, matchup});
    }

    std::vector<Hit> hits(const Matchup& matchup) const override {
        Enumerator flow(matchup.roll);
        hitAndReflect(flow, HitContext{m_data, matchup});
        std::vector<Hit> cast;
        cast.push_back(std::move(flow).finish());
        return cast;
    }

    std::vector<HitSummary> summaries(const Matchup& matchup) const override {
        return {{1, m_quick.of({m_data, matchup})}};
    }

    void deriveOpen(const Build& build, OpenLedger& ledger) const override {
        mu::derive(m_data, build, ledger);
    }

    Expr openMean(const OpenMatchup& open) const override {
        Bounder flow(open.roll);
        hitDamage(flow, HitContextOf<OpenMatchup, Expr>{m_data, open});
        return flow.mean();
    }

    std::vector<Step> steps(const Matchup& matchup, const Path& path) const override {
        std::vector<Step> steps;
        Tracer flow(path, steps);
        hitAndReflect(flow, HitContext{m_data, matchup});
        return steps;
    }

    std::optional<Highlight> highlight(const Matchup& matchup) const override {
        const HitContext context{m_data, matchup};
        const Whole hit = typicalHit(context);
        return Highlight{"reflect",
                         static_cast<double>(bounced(context, Side::Attacker, hit)),
                         {"of_a_hit", {{"damage", static_cast<double>(hit)}}},
                         true};
    }

    /// The target's defence with a complete set of each tier in the place of its own.
    std::vector<Milestone> milestones(const Matchup& matchup, StatRef stat) const override {
        if (stat != ofTarget(m_data.stats.totalDefense) ||
            m_data.classOf(matchup.target.character()) == nullptr) {
            return {};
        }
        std::set<double> tiers;
        for (const auto& [id, set] : m_data.sets) {
            tiers.insert(static_cast<double>(set.bonus));
        }

        // A total that was typed whole does not say how much of it is a set's.
        const Build& build = *matchup.target.build;
        const bool typed =
            build.summed[stat.stat] != 0 || findBy(build.pins, &Pin::stat, stat.stat) != nullptr;
        const Whole own = wornSet(m_data, build).bonus();
        const double bare = typed && own == 0 ? 0 : matchup.total(stat) - static_cast<double>(own);

        std::vector<Milestone> marks;
        marks.reserve(tiers.size());
        for (const double tier : tiers) {
            marks.push_back({bare + tier, tier});
        }
        return marks;
    }

    std::optional<Message> describeSet(const std::string& id) const override {
        const std::optional<ArmorSet> set = findValue(m_data.sets, id);
        if (!set) {
            return std::nullopt;
        }
        return Message{"set_worth",
                       {{"bonus", static_cast<double>(set->bonus)},
                        {"verdict", Term{"verdict", set->verdict}}}};
    }

    std::vector<ChartInfo> defaultCharts(const Matchup& /*matchup*/) const override {
        const Stats& s = m_data.stats;
        return {{ofTarget(s.reduction)}, {ofAttacker(s.critical)}, {ofTarget(s.totalDefense)}};
    }

private:
    GameInfo m_game;
    Data m_data;
    QuickSummary m_quick;
};

} // namespace

std::unique_ptr<RuleSet> makeRules(GameInfo game, const JsonNode& data) {
    return std::make_unique<Mu>(std::move(game), data);
}

} // namespace yunque::mu
