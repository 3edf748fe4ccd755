#include "app/document/planner.h"

#include "core/edits/copying.h"
#include "core/sheets/plan_limits.h"
#include "tests/support/plans.h"

#include <QSignalSpy>
#include <QTest>

#include "core/model/plan_json.h"
#include "core/sheets/plan_check.h"
#include <gtest/gtest.h>

namespace yunque::test {
namespace {

Plan duelWithIds() {
    return planOf(duelJson(R"({"id": "a"})", R"({"id": "b"})"));
}

Document::Edit setStat(const char* stat, double value) {
    return [=](Character& character) { character.stats[stat] = value; };
}

TEST(Document, RefusesAnEditThatWouldNotOpenAgain) {
    Document document(duelWithIds());
    const QSignalSpy refusals(&document, &Document::refused);

    EXPECT_FALSE(document.editCharacter("a", {}, setStat("weapon_min", 5)));
    EXPECT_FALSE(
        document.editCharacter("a", {}, [](Character& character) { character.name = "B"; }));
    EXPECT_EQ(refusals.count(), 2);
    EXPECT_EQ(document.plan(), duelWithIds());
    EXPECT_EQ(document.undoStack().count(), 0);
}

TEST(Document, ChecksWhatIsAddedOrImportedAsItDoesAnEdit) {
    Document document(duelWithIds());
    ASSERT_TRUE(document.editCharacter(
        "a", {}, [](Character& one) { one.name = std::string(longestPlanName, 'x'); }));
    const Plan before = document.plan();

    EXPECT_FALSE(document.addCharacter(*document.find("a")));
    std::vector<Character> imported = document.characters();
    imported.back().stats["weapon_min"] = 5;
    EXPECT_FALSE(document.replaceCharacters(imported, {}));
    EXPECT_EQ(document.plan(), before);
}

TEST(Document, TiesADamageRangeToItsGearAsOpeningThePlanWould) {
    Document document({.ruleSet = "mu-jewel",
                       .characters = {{.id = "a", .name = "A", .classId = "dark_knight"}}});
    const auto reopens = [&] { return openPlan(writePlan(document.plan())) == document.plan(); };

    ASSERT_TRUE(document.editCharacter("a", {}, [](Character& one) {
        one.bonuses = {{"damage_min", 900}, {"damage_max", 1200}};
    }));
    EXPECT_TRUE(reopens());

    Character untied = *document.find("a");
    untied.typedAt.reset();
    ASSERT_TRUE(document.addCharacter(untied));
    EXPECT_TRUE(reopens());

    ASSERT_TRUE(document.editCharacter("a", {}, [](Character& one) { one.bonuses.clear(); }));
    EXPECT_TRUE(reopens());
}

TEST(Document, TakesAnEditFromOneWhoHearsOfAnUndoOrARedo) {
    for (const auto step : {&QUndoStack::undo, &QUndoStack::redo}) {
        Document document(duelWithIds());
        QUndoStack& stack = document.undoStack();
        document.editCharacter("a", {}, setStat("str", 1));
        document.editCharacter("a", {}, setStat("str", 2));
        stack.undo();

        const auto edit = [&] { document.editCharacter("b", {}, setStat("dex", 7)); };
        QObject::connect(&document, &Document::changed, &document, edit, Qt::SingleShotConnection);
        (stack.*step)();
        EXPECT_EQ(document.find("b")->stats.at("dex"), 7);
        ASSERT_EQ(stack.count(), step == &QUndoStack::undo ? 1 : 3);
        ASSERT_EQ(stack.index(), stack.count());

        stack.setIndex(0);
        EXPECT_EQ(document.plan(), duelWithIds());
    }
}

TEST(Document, GivesEachCharacterAnIdOfItsOwn) {
    const Document document(planOf(duelJson(R"({"id": "a"})", R"({"id": "a"})")));
    EXPECT_EQ(document.characters().front().id, "a");
    EXPECT_EQ(document.find(document.characters().back().id)->name, "B");
}

TEST(Document, MakesOneCommandOfEachRunOfTyping) {
    Document document(duelWithIds());
    for (const char* stat : {"str", "dex"}) {
        const int run = document.beginTyping();
        document.editCharacter("a", {}, setStat(stat, 1));
        document.editCharacter("a", {}, setStat(stat, 12));
        document.endTyping(run, true);
    }
    EXPECT_EQ(document.undoStack().count(), 2);
    document.undoStack().undo();
    EXPECT_EQ(document.characters().at(0).stats, (StatValues{{"str", 12}}));
}

TEST(Document, ANewPlansTypicalRivalKeepsToThePlayersLevelUntilItIsEdited) {
    Document document(duelWithIds());
    Character own{.name = "Own", .classId = "warrior", .level = 100};
    startCopying(document.rules(), own);
    document.reset({.ruleSet = document.plan().ruleSet,
                    .characters = {own, document.typical().rivals(100).front()}});
    const Plan start = document.plan();
    const auto typeLevels = [&](std::initializer_list<int> levels, bool keep) {
        const int run = document.beginTyping();
        for (const int level : levels) {
            document.editCharacter(start.characters[0].id, {},
                                   [level](Character& one) { one.level = level; });
        }
        document.endTyping(run, keep);
    };

    typeLevels({7, 75}, false);
    EXPECT_EQ(document.plan(), start);

    typeLevels({7, 75}, true);
    EXPECT_EQ(document.characters()[1].level, 75);
    EXPECT_EQ(document.characters()[1].name, document.typical().rivals(75).front().name);
    EXPECT_EQ(document.undoStack().count(), 1);
    document.undoStack().undo();
    EXPECT_EQ(document.plan(), start);

    document.editCharacter(start.characters[1].id, {}, setStat("block", 3));
    typeLevels({90}, true);
    EXPECT_EQ(document.characters()[1].level, 100);
}

TEST(Document, TakesBackTypingThatEndsBadly) {
    Document document(duelWithIds());
    const QSignalSpy refusals(&document, &Document::refused);

    const int run = document.beginTyping();
    document.editCharacter("a", {}, setStat("block", 1));
    document.editCharacter("a", {}, setStat("block", 1e9));
    EXPECT_EQ(refusals.count(), 0);
    EXPECT_EQ(document.plan(), duelWithIds());
    document.endTyping(run, true);

    EXPECT_EQ(refusals.count(), 1);
    EXPECT_EQ(document.plan(), duelWithIds());
    EXPECT_TRUE(document.undoStack().isClean());
}

TEST(Selection, FollowsItsCharactersThroughDeletionAndUndo) {
    Planner planner(duelWithIds());
    const auto matchup = [&] {
        return planner.selection.request().attacker + '>' + planner.selection.request().target;
    };
    planner.document.addCharacter({.name = "B", .classId = "sura", .rival = true});
    EXPECT_EQ(matchup(), "A>B 2");

    planner.document.removeCharacter("a");
    EXPECT_EQ(matchup(), "B>B 2");
    planner.document.undoStack().undo();
    EXPECT_EQ(matchup(), "A>B 2");
}

TEST(Selection, GivesARestoredAttackerItsAttackBack) {
    Planner planner(duelWithIds());
    planner.selection.changeView([&](View& view) { view.matchup.attack = "dash"; });
    planner.document.removeCharacter("a");
    EXPECT_EQ(planner.selection.resolved().matchup.attack, rotationAttack);
    planner.document.undoStack().undo();
    EXPECT_EQ(planner.selection.resolved().matchup.attack, "dash");
}

TEST(Results, DeliverOnlyTheLatestOfManyEdits) {
    Planner planner(example("1-duel"));
    planner.results.figures.want(true);
    const QSignalSpy figures(&planner.results.figures, &Computation::answered);
    for (int strength = 1; strength <= 200; ++strength) {
        planner.selection.edit({}, setStat("str", strength));
    }
    ASSERT_TRUE(QTest::qWaitFor([&] { return !planner.busy(); }, 60'000));

    EXPECT_EQ(figures.count(), 1);
    EXPECT_EQ(planner.results.figures.value()->report.first.mean,
              reportHit(planner.selection.hitInput().resolve()).first.mean);
}

} // namespace
} // namespace yunque::test
