#include "app/document/planner.h"

#include "tests/support/plans.h"

#include <QSignalSpy>
#include <QTest>

#include <gtest/gtest.h>

namespace yunque::test {
namespace {

Document::Edit setStat(const char* stat, double value) {
    return [=](Character& character) { character.stats[stat] = value; };
}

TEST(Document, RefusesAnEditThatWouldNotOpenAgain) {
    Document document(planOf(duelJson()));
    const QSignalSpy refusals(&document, &Document::refused);

    EXPECT_FALSE(document.editCharacter(0, {}, setStat("weapon_min", 5)));
    EXPECT_FALSE(document.editCharacter(0, {}, [](Character& character) { character.name = "B"; }));
    EXPECT_EQ(refusals.count(), 2);
    EXPECT_EQ(document.plan(), planOf(duelJson()));
    EXPECT_EQ(document.undoStack().count(), 0);
}

TEST(Document, MakesOneCommandOfEachRunOfTyping) {
    Document document(planOf(duelJson()));
    for (const char* stat : {"str", "dex"}) {
        const int run = document.beginTyping();
        document.editCharacter(0, {}, setStat(stat, 1));
        document.editCharacter(0, {}, setStat(stat, 12));
        document.endTyping(run, true);
    }
    EXPECT_EQ(document.undoStack().count(), 2);
    document.undoStack().undo();
    EXPECT_EQ(document.character(0).stats, (StatValues{{"str", 12}}));
}

TEST(Document, TakesBackTypingThatEndsBadly) {
    Document document(planOf(duelJson()));
    const QSignalSpy refusals(&document, &Document::refused);

    const int run = document.beginTyping();
    document.editCharacter(0, {}, setStat("block", 1));
    document.editCharacter(0, {}, setStat("block", 1e9));
    EXPECT_EQ(refusals.count(), 0);
    document.endTyping(run, true);

    EXPECT_EQ(refusals.count(), 1);
    EXPECT_EQ(document.plan(), planOf(duelJson()));
    EXPECT_TRUE(document.undoStack().isClean());
}

TEST(Selection, FollowsItsCharactersThroughDeletionAndUndo) {
    Planner planner(planOf(duelJson()));
    const auto matchup = [&] {
        return planner.selection.request().attacker + '>' + planner.selection.request().target;
    };
    planner.document.addCharacter({.name = "B", .classId = "sura", .rival = true});
    EXPECT_EQ(matchup(), "A>B 2");

    planner.document.removeCharacter(0);
    EXPECT_EQ(matchup(), "B>B 2");
    planner.document.undoStack().undo();
    EXPECT_EQ(matchup(), "A>B 2");
}

TEST(Selection, GivesARestoredAttackerItsAttackBack) {
    Planner planner(planOf(duelJson()));
    planner.selection.setAttack("dash");
    planner.document.removeCharacter(0);
    EXPECT_EQ(planner.selection.resolved().matchup.attack, "normal");
    planner.document.undoStack().undo();
    EXPECT_EQ(planner.selection.resolved().matchup.attack, "dash");
}

TEST(Results, DeliverOnlyTheLatestOfManyEdits) {
    Planner planner(example("1-duel"));
    const QSignalSpy figures(&planner.results, &Results::figuresChanged);
    for (int strength = 1; strength <= 200; ++strength) {
        planner.selection.edit({}, setStat("str", strength));
    }
    ASSERT_TRUE(QTest::qWaitFor([&] { return !planner.busy(); }, 60'000));

    EXPECT_EQ(figures.count(), 1);
    EXPECT_EQ(planner.results.figures()->report.first.mean,
              reportHit(planner.selection.resolved()).first.mean);
}

} // namespace
} // namespace yunque::test
