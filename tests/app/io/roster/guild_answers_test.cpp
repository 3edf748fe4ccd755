#include "app/io/roster/answers/all_answers.h"
#include "app/io/roster/answers/progress_post.h"
#include "app/io/roster/snapshots.h"
#include "core/model/find.h"
#include "tests/app/io/roster/guild_support.h"
#include "tests/app/text/speaking.h"
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace yunque::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* weekHeadings =
    "Timestamp;Name;Team;Class;Level;HP;Critical;Pierce;Can you come?\n";

Plan firstWeek() {
    return merged(
        {metin2},
        weekHeadings +
            QByteArray("2026-03-01;Ana;Us;sura mn;99;20k;20;20;Yes\n2026-03-01;Bea;Us;ninja "
                       "dagas;99;20k;20;20;Yes\n"
                       "2026-03-01;Cid;Us;mental;99;20k;20;20;Yes\n2026-03-01;Dan;Us;mental;99;20k;"
                       "20;20;Yes\n;Xan;Them;sura;99\n;Yul;Them;ninja;99\n"));
}

Plan secondWeek() {
    return merged(firstWeek(),
                  weekHeadings + QByteArray("2026-03-01;Cid;Us;mental;99;20k;20;20;Yes\n2026-03-08;"
                                            "Ana;Us;sura mn;99;25k;20;20;Yes, at nine\n"
                                            "2026-03-08;Bea;Us;ninja "
                                            "dagas;99;15k;20;20;Maybe\n2026-03-08;Dan;Us;mental;99;"
                                            "20k;20;20;Yes\n2026-03-08;Eva;Us;sura;99;;;;Yes\n"));
}

std::vector<Post> answersTo(const Plan& plan, const View& view = {}) {
    const RuleSet& rules = ruleSet(plan.ruleSet);
    const MatchupRequest request{.attack =
                                     rules.info().wholeFights ? rotationAttack : normalAttack};
    return allAnswers({plan, view}, Glossary(rules.info()),
                      std::make_shared<const Matrix>(makeMatrix(rules, plan.characters, request)));
}

std::string inChat(const Post& post) {
    return chatMessages(post).join('\n').toStdString();
}

TEST(GuildAnswers, ASecondWeekShowsWhoRoseFellJoinedOrDidNotAnswer) {
    const Speaking speaking("en");

    const std::vector<Post> posts = answersTo(secondWeek());
    const Post& progress = posts.at(3);
    EXPECT_THAT(inChat(progress),
                AllOf(HasSubstr("since 1 Mar 2026"), HasSubstr("**Rose**\nAna "),
                      HasSubstr("**Fell**\nBea "), HasSubstr("**Joined**\nEva "),
                      HasSubstr("**Did not answer**\nCid\n"), HasSubstr("**As before**\nDan\n")));
    EXPECT_EQ(progress.parts.at(0).entries.at(0).cells.back().text, "Total HP 20,000 → 25,000");
    EXPECT_EQ(progress.trend.points.size(), 2U);
    EXPECT_THAT(inChat(posts.at(0)), HasSubstr("**Gave too little to be ranked**\nEva "));
    EXPECT_THAT(inChat(posts.at(4)), AllOf(HasSubstr(": wins "), HasSubstr("**On the bench**"),
                                           HasSubstr("Bea (Maybe), Cid (no answer)")));
}

TEST(GuildAnswers, MembersFromBeforeTheFirstImportAreKeptToCompareWith) {
    Plan plan = firstWeek();
    plan.guild = {};
    plan = merged(plan, "Name;HP\nAna;30k\n");
    ASSERT_EQ(plan.guild.history.size(), 2U);
    EXPECT_THAT(inChat(answersTo(plan).at(3)), HasSubstr("**Rose**\nAna "));
}

TEST(GuildAnswers, ADamagedSnapshotGivesNobody) {
    Snapshot snapshot = firstWeek().guild.history.at(0);
    EXPECT_EQ(SnapshotReader(snapshot).member(snapshot.members.at(1)).value().name, "Bea");
    snapshot.members.erase(snapshot.members.begin());
    EXPECT_FALSE(SnapshotReader(snapshot).member(snapshot.members.at(0)));
    snapshot.packed = {"not base 64"};
    EXPECT_FALSE(SnapshotReader(snapshot).member(snapshot.members.at(0)));
}

TEST(GuildAnswers, MuPairsGoByEdgeAndPso2RanksByDamageAlone) {
    const std::vector<Post> mu = answersTo(
        merged({"mu-jewel"},
               "Name;Team;Class;Level;HP;Damage\nA;Us;BK;400;90k;50000-60000\nB;Them;SM;400;;\n"));
    EXPECT_THAT(inChat(mu.front()), HasSubstr(" rounds"));
    EXPECT_THAT(inChat(mu.back()), HasSubstr(": edge "));
    const std::vector<Post> pso2 = answersTo(merged(
        {"pso2-late"}, "Name;Class;Level;s_atk\nA;Hunter;75;900\nB;Hunter;75;1500\nC;Enemy;75;\n"));
    EXPECT_THAT(inChat(pso2.front()),
                AllOf(HasSubstr("1. B (Hunter 75): damage "), Not(HasSubstr("C ("))));
    EXPECT_FALSE(pso2.back().lack.isEmpty());
}

TEST(ChatMessages, KeepANameAsTextAndAreCutBetweenLines) {
    Post post{.title = "*T*",
              .parts = {{.entries = std::vector<Post::Entry>(
                             90, {.line = "@everyone *x* <@1> `y` _z_ :o:"})}}};
    post.parts.push_back({.text = QString(5000, '*')});
    const QStringList messages = chatMessages(post);
    EXPECT_TRUE(messages.front().startsWith("**\\*T\\*** (1/"));
    EXPECT_EQ(
        messages.join('\n').count("@\u200Beveryone \\*x\\* \\<@\u200B1> \\`y\\` \\_z\\_ \\:o:\n"),
        90);
    for (const QString& message : messages) {
        EXPECT_LE(message.size(), longestChatMessage);
        EXPECT_FALSE(message.endsWith('\\'));
    }
}

TEST(GuildAnswers, WhoIsComingGoesByTheQuestionThatWasAskedLast) {
    const Plan plan = merged(
        firstWeek(), "Name;Do you have a microphone?;Free on Sunday?\nAna;Yes;No\nBea;No;Yes\n");
    const View view;
    const GuildScope scope(plan, view);
    EXPECT_EQ(scope.comingColumn(), "Free on Sunday?");
    EXPECT_EQ(listed(scope.attendance(true),
                     [](const auto& one) { return std::string(one.coming ? "yes" : "no"); }),
              "no, yes, no, no");
}

} // namespace
} // namespace yunque::test
