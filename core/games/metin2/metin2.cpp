#include "core/games/metin2/metin2.h"

#include "core/games/flows/enumerator.h"
#include "core/games/flows/tracer.h"
#include "core/games/metin2/fights.h"
#include "core/games/metin2/limits.h"
#include "core/games/metin2/open_hit_context.h"
#include "core/games/metin2/pace.h"
#include "core/games/metin2/skill_hit.h"
#include "core/games/metin2/stock.h"
#include "core/games/metin2/totals.h"

namespace yunque::metin2 {
namespace {

class Metin2 final : public RuleSet {
public:
    Metin2(GameInfo game, const JsonNode& data)
        : m_game(std::move(game)), m_data(readData(m_game, data)) {
        m_game.stock = readStock(data);
        m_game.stockRanges = rangesOf(m_game.stock);
    }

    const GameInfo& info() const override { return m_game; }

    void derive(const Build& build, Ledger& ledger) const override {
        metin2::derive(m_data, build, ledger);
    }

    /// The character window counts all of vitality in defence; a hit counts four fifths.
    double shownExcess(const Fighter& fighter, StatIndex stat) const override {
        const Whole vitality = whole(fighter.totals[m_data.stats.vit]);
        const Whole excess = vitality - defenseFromVitality(vitality);
        return stat == m_data.stats.totalDefense && !isMonster(m_game, fighter.character())
                   ? static_cast<double>(excess)
                   : 0;
    }

    std::vector<Flag> flags(const Fighter& fighter) const override {
        const Character& character = fighter.character();
        if (isMonster(m_game, character)) {
            return {};
        }
        std::vector<Flag> flags = limitFlags(m_data, fighter);
        if (character.classId == "sura" && character.branch.empty() &&
            fighter.totals[m_data.stats.horseLevel] > 0) {
            flags.push_back(
                {FlagKind::Unknown, {"mount_needs_branch", {{"name", character.name}}}});
        }
        return flags;
    }

    std::vector<Flag> flags(const Matchup& matchup, const std::vector<Step>& steps) const override {
        const HitContext context(m_data, matchup);
        std::vector<Flag> flags = limitFlags(context, steps);
        append(flags, chanceFlags(context));
        if (context.skill != nullptr && !context.skill->repeats && context.isMounted()) {
            flags.push_back(
                {.kind = FlagKind::NotAllowed,
                 .message = {"skill_mounted", {{"skill", Term{"attack", context.attack}}}},
                 .side = Side::Attacker});
        }
        if (!context.monsters.attacker && matchup.attacker.build->itemIn("weapon") == nullptr) {
            flags.push_back(
                {.message = {"no_weapon", {{"name", matchup.attacker.character().name}}},
                 .side = Side::Attacker});
        }
        return flags;
    }

    std::vector<Hit> hits(const Matchup& matchup) const override {
        const HitContext context(m_data, matchup);
        Enumerator flow(matchup.roll);
        anyHit(flow, context);

        std::vector<Hit> cast;
        cast.push_back(std::move(flow).finish());
        cast.back().count = context.hitCount();
        return cast;
    }

    std::vector<HitSummary> summaries(const Matchup& matchup) const override {
        const HitContext context(m_data, matchup);
        Enumerator flow(matchup.roll, Enumerator::Detail::DamageAlone);
        anyHit(flow, context);
        return {{context.hitCount(), flow.summary()}};
    }

    void deriveOpen(const Build& build, OpenLedger& ledger) const override {
        metin2::derive(m_data, build, ledger);
    }

    Expr openMean(const OpenMatchup& open) const override {
        const OpenHitContext context(m_data, open, open.attack);
        Bounder flow(open.roll);
        anyHit(flow, context);
        return flow.mean() * context.hitCount();
    }

    const FightRules& fights() const override { return m_fights; }

    std::vector<Step> steps(const Matchup& matchup, const Path& path) const override {
        std::vector<Step> steps;
        Tracer flow(path, steps);
        anyHit(flow, HitContext(m_data, matchup));
        return steps;
    }

    std::optional<Pace> pace(const Matchup& matchup) const override {
        return paceOf(HitContext(m_data, matchup));
    }

    std::optional<double> limit(const Matchup& matchup, StatRef stat) const override {
        const std::optional<double> moved = matchup.isWholeFight()
                                                ? m_fights.limit(matchup, stat)
                                                : limitOf(HitContext(m_data, matchup), stat);
        return moved ? moved : RuleSet::limit(matchup, stat);
    }

    Effect effect(const Matchup& matchup, StatRef stat) const override {
        const std::optional<Monster> monster =
            monsterOf(m_data, matchup.fighter(opposite(stat.side)).character());
        return monster ? effectAgainst(m_data, *monster, stat.stat)
                       : RuleSet::effect(matchup, stat);
    }

    std::optional<Message> whyItHurts(StatIndex stat) const override {
        const Stats& s = m_data.stats;
        const std::array defenses{s.totalDefense, s.defensePct, s.defense, s.armor, s.armorUpgrade};
        return contains(defenses, stat) ? std::optional(Message{"defense_pierced"}) : std::nullopt;
    }

    std::optional<Message> whyNotInDamage(const Matchup& matchup, StatIndex stat) const override {
        return stat == m_data.stats.poison && hasMonster(m_game, matchup)
                   ? std::optional(Message{"poison_on_monster"})
                   : std::nullopt;
    }

    std::vector<ChartInfo> defaultCharts(const Matchup& matchup) const override {
        if (hasMonster(m_game, matchup)) {
            return monsterCharts(m_data, matchup);
        }
        if (matchup.isWholeFight()) {
            return m_fights.defaultCharts(matchup);
        }
        const HitContext context(m_data, matchup);
        const bool skipsClassResistance =
            context.skill != nullptr &&
            (context.skill->plainAttack || context.skill->kind == SkillKind::Plain);
        return {
            {ofTarget(skipsClassResistance ? context.stats.resistSkill
                                           : context.attackerClass.resistance)},
            {ofAttacker(context.stats.critical)},
            {ofTarget(context.stats.totalDefense)},
        };
    }

private:
    GameInfo m_game;
    Data m_data;
    Fights m_fights{m_data};
};

} // namespace

std::unique_ptr<RuleSet> makeRules(GameInfo game, const JsonNode& data) {
    return std::make_unique<Metin2>(std::move(game), data);
}

} // namespace yunque::metin2
