#include "core/games/mu/mu.h"

#include "core/games/flows/bounder.h"
#include "core/games/flows/enumerator.h"
#include "core/games/flows/tracer.h"
#include "core/games/mu/advice.h"
#include "core/games/mu/quick_summary.h"
#include "core/games/mu/stock.h"
#include "core/games/mu/totals.h"

#include "core/games/mu/rounds.h"
#include <set>

namespace yunque::mu {
namespace {

constexpr Whole widestListed = 200'000;
constexpr Whole stepsListed = 10'000;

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
        return castOf({m_data, matchup}, 1);
    }

    std::vector<Hit> hitsInSteps(const Matchup& matchup) const override {
        const HitContext context{m_data, matchup};
        const Whole width = context.most.value - context.least.value;
        return castOf(context, width > widestListed && matchup.roll == Roll::All
                                   ? (width / stepsListed) | 1
                                   : 1);
    }

    TypedAt stockRange(const Fighter& fighter) const override {
        if (m_data.classOf(fighter.character()) == nullptr) {
            return {};
        }
        const Wearer<Whole> wearer = wearerOf<Whole>(m_data, *fighter.build, fighter.totals);
        const StockRange stock(wearer);
        const Range<Whole> range = stock.hasBase() ? stock.of(Kind::Usual) : Range<Whole>();
        return {real(greatest(0, range.low)), real(greatest(0, range.high))};
    }

    std::string formOf(const Item& item) const override {
        if (item.slot != weaponSlot && item.slot != "offhand") {
            return {};
        }
        const int group = groupOf(item, -1);
        const bool magic = amountOn(item, m_game.stats[m_data.stats.magicPower]) > 0;
        return std::to_string(!magic && group > 0 && group < bowGroup ? 0 : group) +
               (magic ? "m" : "");
    }

    const FightRules& fights() const override { return m_rounds; }

    std::optional<Message> whyUnknown(StatIndex stat) const override {
        std::vector<Term> raised;
        for (const Coefficient& coefficient : m_data.coefficients) {
            if (coefficient.from == stat && coefficient.times == 0) {
                raised.push_back(statTerm(m_game.stats[coefficient.stat].id));
            }
        }
        return raised.empty() ? std::nullopt
                              : std::optional(Message{"no_coefficient", {{"stats", raised}}});
    }

    std::vector<Message> optionAdvice(const Character& character) const override {
        return mu::optionAdvice(m_data, character);
    }

    std::vector<HitSummary> summaries(const Matchup& matchup) const override {
        const HitContext context{m_data, matchup};
        return {{context.attack.hits, m_quick.of(context)}};
    }

    void deriveOpen(const Build& build, OpenLedger& ledger) const override {
        mu::derive(m_data, build, ledger);
    }

    Expr openMean(const OpenMatchup& open) const override {
        Bounder flow(open.roll);
        const HitContextOf<OpenMatchup, Expr> context{m_data, open};
        hitDamage(flow, context);
        return flow.mean() * context.attack.hits;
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
        return Highlight{
            "reflect",
            static_cast<double>(bounced(context, Side::Attacker, hit)),
            {"of_a_hit",
             {{"damage", static_cast<double>(hit)}, {"name", matchup.attacker.character().name}}},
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

    std::vector<ChartInfo> defaultCharts(const Matchup& matchup) const override {
        const Stats& s = m_data.stats;
        return {{ofTarget(s.reduction)},
                {ofAttacker(matchup.isWholeFight() ? s.reflect : s.critical)},
                {ofTarget(s.totalDefense)}};
    }

private:
    static std::vector<Hit> castOf(const HitContext& context, Whole rollStep) {
        Enumerator flow(context.matchup.roll);
        flow.rollInSteps(rollStep);
        hitAndReflect(flow, context);
        std::vector<Hit> cast;
        cast.push_back(std::move(flow).finish());
        cast.back().count = context.attack.hits;
        cast.back().rollStep = rollStep;
        return cast;
    }

    GameInfo m_game;
    Data m_data;
    QuickSummary m_quick;
    Rounds m_rounds{m_data, m_quick};
};

} // namespace

std::unique_ptr<RuleSet> makeRules(GameInfo game, const JsonNode& data) {
    return std::make_unique<Mu>(std::move(game), data);
}

} // namespace yunque::mu
