#include "core/analysis/worth.h"
#include "core/design/ideal.h"
#include "core/design/next_steps.h"
#include "core/design/stat_points.h"
#include "core/edits/gear_edits.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"
#include "core/sheets/item_options.h"
#include "core/sheets/make_sheet.h"
#include "core/sheets/stock_items.h"
#include "tests/support/plans.h"
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iterator>

namespace yunque::test {
namespace {

IdealRequest idealFor(const Plan& plan, Goal goal, const std::string& attack,
                      const std::vector<std::string>& freeSlots) {
    IdealRequest request{
        plan.characters[0],
        {},
        makeObjective(plan, {plan.characters[0].name, plan.characters[1].name, attack}, goal)};
    for (const SlotInfo& slot : rulesOf(plan).info().slots) {
        if (!contains(freeSlots, slot.id)) {
            request.options.lockedSlots.push_back(slot.id);
        }
    }
    return request;
}

/// Tries every way to put up to `size` options of one kind on each free piece. It shares no code
/// with the search.
class EveryDesign {
public:
    EveryDesign(const IdealRequest& request, const std::string& kind, std::size_t size)
        : m_request(request), m_game(request.objective.rules->info()),
          m_kind(*findBy(m_game.lineKinds, &LineKind::id, kind)), m_size(size),
          m_wearer(dressedIn(request.character)) {
        std::erase_if(m_pieces, [&](const Item* item) {
            return contains(request.options.lockedSlots, item->slot);
        });
        for (Item* piece : m_pieces) {
            std::erase_if(piece->bonuses, [&](const Line& line) { return line.kind == kind; });
        }
    }

    double best() {
        extend(0, 0, {});
        return m_best;
    }

private:
    std::vector<Item*> allPieces() {
        std::vector<Item*> pieces;
        std::ranges::transform(m_wearer.items, std::back_inserter(pieces),
                               [](Item& item) { return &item; });
        return pieces;
    }

    void judge() {
        const Fighter own = makeSheet(*m_request.objective.rules, m_wearer).fighter;
        if (std::ranges::all_of(m_request.options.atLeast, [&](const auto& least) {
                return own.totals[m_game.indexOf(least.first)] >= least.second;
            })) {
            m_best = std::max(m_best, m_request.objective.score(own));
        }
    }

    void extend(std::size_t place, std::size_t first, std::vector<std::string> families) {
        if (place == m_pieces.size()) {
            judge();
            return;
        }
        extend(place + 1, 0, {});
        Item& piece = *m_pieces[place];
        const std::vector<Line> before = piece.bonuses;
        for (std::size_t next = first; next < m_kind.options.size() && families.size() < m_size;
             ++next) {
            const LineOption& option = m_kind.options[next];
            const bool rolls =
                !m_kind.id.empty() || (valueOr(m_game.rolls.weights, option.stat()) > 0 &&
                                       !piece.stats.contains(option.stat()));
            if (rolls && contains(option.slots, piece.slot) &&
                (option.family.empty() || !contains(families, option.family))) {
                append(piece.bonuses, linesOf(m_kind, option, option.lastGrade(), piece));
                families.push_back(option.family);
                extend(place, next + 1, families);
                families.pop_back();
                piece.bonuses = before;
            }
        }
    }

    const IdealRequest& m_request;
    const GameInfo& m_game;
    const LineKind& m_kind;
    std::size_t m_size;
    Character m_wearer;
    std::vector<Item*> m_pieces = allPieces();
    double m_best = -1;
};

void expectLegalAndTrue(const IdealRequest& request, const IdealSet& ideal) {
    ASSERT_TRUE(ideal.proved && ideal.wearer);
    EXPECT_NEAR(scoreOf(request.objective, *ideal.wearer), ideal.score, 1e-12 * ideal.score);
    const Sheet sheet = makeSheet(*request.objective.rules, *ideal.wearer);
    EXPECT_EQ(std::ranges::count(sheet.flags, FlagKind::NotAllowed, &Flag::kind), 0);
}

void expectAsEnumerated(const IdealRequest& request, const std::string& kind, std::size_t size) {
    const IdealSet ideal = findIdealSet(request);
    expectLegalAndTrue(request, ideal);
    EXPECT_NEAR(ideal.score, EveryDesign(request, kind, size).best(), 1e-12 * ideal.score);
}

TEST(Ideal, EqualsEnumerationOnASmallPoolInMetin2) {
    Plan plan = example("metin2/examples/1-duel");
    const std::vector<std::string> pool{"hp",           "critical",      "pierce",
                                        "attack_speed", "resist_dagger", "stun",
                                        "steal_hp",     "vs_human"};
    RuleChanges changes;
    for (const auto& [stat, weight] : metin2Rules().info().rolls.weights) {
        changes["/rolls/weights/" + stat] = contains(pool, stat) ? weight : 0.0;
    }
    plan.serverRules = writeServerRules(plan.ruleSet, changes);

    for (const Goal goal : {Goal::Damage, Goal::Edge}) {
        IdealRequest request = idealFor(plan, goal, rotationAttack, {"shoes", "necklace"});
        request.options.ordinaryOnly = true;
        expectAsEnumerated(request, {}, 5);
    }
}

TEST(Ideal, EqualsEnumerationOnTheSixthAndSeventhLinesWithAMinimum) {
    Plan plan = example("metin2/examples/1-duel");
    RuleChanges changes;
    for (const auto& weight : metin2Rules().info().rolls.weights) {
        changes["/rolls/weights/" + weight.first] = 0.0;
    }
    plan.serverRules = writeServerRules(plan.ruleSet, changes);
    for (const char* slot : {"shoes", "shield"}) {
        wornIn(plan.characters[0], slot)->bonuses.clear();
    }

    IdealRequest request = idealFor(plan, Goal::Damage, normalAttack, {"shoes", "shield"});
    request.options.atLeast[maxHpStat] =
        totalOf(makeSheet(metin2Rules(), plan.characters[0]), maxHpStat) + 600;
    expectAsEnumerated(request, "rare", 2);
}

TEST(Ideal, EqualsEnumerationOnTwoPiecesInMuAndPso2) {
    IdealRequest mu =
        idealFor(example("mu/examples/1-duel"), Goal::Edge, rotationAttack, {"helm", "weapon"});
    mu.options.linesEach = 2;
    expectAsEnumerated(mu, "excellent", 2);

    IdealRequest pso2 =
        idealFor(example("pso2/examples/1-hunter"), Goal::Damage, normalAttack, {"arm", "leg"});
    pso2.options.linesEach = 1;
    expectAsEnumerated(pso2, "affix", 1);
    pso2.options.lockedSlots.emplace_back("leg");
    pso2.options.linesEach = 2;
    expectAsEnumerated(pso2, "affix", 2);
}

TEST(Ideal, AWholeSetIsLegalInEveryGameAndKeepsWhatIsLocked) {
    for (const char* name :
         {"metin2/examples/1-duel", "mu/examples/1-duel", "pso2/examples/1-hunter"}) {
        IdealRequest request = idealFor(example(name), Goal::Damage, normalAttack, {});
        request.options.lockedSlots.clear();
        const Line locked = wornIn(request.character, weaponSlot)->bonuses.back();
        request.options.lockedLines = {lineKey(weaponSlot, locked)};
        const IdealSet ideal = findIdealSet(request);
        expectLegalAndTrue(request, ideal);
        EXPECT_THAT(wornIn(*ideal.wearer, weaponSlot)->bonuses, testing::Contains(locked));
        EXPECT_GE(ideal.score, ideal.wornScore);
    }
}

TEST(Ideal, AWeaponKeepsItsPairUnlessAnotherIsTypedAndEachStepGainsWhatItSays) {
    IdealRequest request = idealFor(example("metin2/examples/1-duel"), Goal::Damage, normalAttack,
                                    {weaponSlot, "earrings", "helmet"});
    request.options.weaponPair = {{"average_damage", 55}};
    const Character ideal = *findIdealSet(request).wearer;
    EXPECT_THAT(wornIn(ideal, weaponSlot)->bonuses,
                testing::IsSupersetOf({Line{"average_damage", 55}, Line{"skill_damage", -17}}));

    const NextStep step = nextSteps(request.objective, request.character, ideal).at(0);
    Character changed = request.character;
    std::vector<Line>& lines = findBy(changed.items, &Item::id, step.itemId)->bonuses;
    std::erase_if(lines, [&](const Line& line) { return contains(step.from, line); });
    append(lines, step.to);
    EXPECT_NEAR(scoreOf(request.objective, changed) - scoreOf(request.objective, request.character),
                step.gain, 1e-9);
}

TEST(StatPoints, AWarriorsIntelligenceGoesToWhatHeUses) {
    Plan plan = example("metin2/examples/1-duel");
    plan.characters[0].stats = {{"str", 40}, {"dex", 40}, {"vit", 40}, {"int", 90}};
    const Spread spread =
        bestSpread(idealFor(plan, Goal::Damage, normalAttack, {}).objective, plan.characters[0]);
    EXPECT_EQ(spread.points.at("str"), 90);
    EXPECT_EQ(spread.points.at("dex") + spread.points.at("vit") + spread.points.at("int"), 120);
    EXPECT_GT(spread.score, 1.1 * spread.before);
}

} // namespace
} // namespace yunque::test
