#include "app/io/plans/plan_file.h"

#include "app/text/strings.h"
#include "tests/support/plans.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

using testing::HasSubstr;

class PlanFileTest : public testing::Test {
protected:
    tl::expected<Plan, QString> loadBytes(const QByteArray& bytes) {
        EXPECT_TRUE(Files::write(bytes, folder.filePath("plan")));
        return PlanFile::load(folder.filePath("plan"));
    }

    QTemporaryDir folder;
    Json json = duelJson(R"({"name": "Muñoz"})");
};

TEST_F(PlanFileTest, SavesAndLoadsUnderAnyPath) {
    ASSERT_TRUE(QDir(folder.path()).mkpath("Muñoz/ギルド"));
    const QString path = folder.filePath("Muñoz/ギルド/Chamán.yunque");
    ASSERT_TRUE(PlanFile::save(planOf(json), path));
    EXPECT_EQ(PlanFile::load(path).value(), planOf(json));
}

TEST_F(PlanFileTest, TheTypedRangeOfAnOlderMuPlanFollowsLaterStats) {
    Plan plan = PlanFile::load(qs(sourcePath("resources/games/mu/examples/1-duel.yunque"))).value();
    EXPECT_EQ(totalOf(matchupOf(plan), Side::Attacker, "damage_max"), 200000);
    plan.characters[0].stats["str"] += 1000;
    EXPECT_GT(totalOf(matchupOf(plan), Side::Attacker, "damage_max"), 205000);
}

TEST_F(PlanFileTest, ReadsWhatNotepadSaves) {
    const QString text = qs(json.dump(2)).replace("\n", "\r\n");
    for (const auto encoding :
         {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
        EXPECT_EQ(loadBytes(encode(text)).value(), planOf(json));
    }
}

TEST_F(PlanFileTest, DoesNotGuessAnotherEncoding) {
    EXPECT_THAT(loadBytes(qs(json.dump()).toLatin1()).error().toStdString(),
                HasSubstr("Line 1 is not UTF-8"));
}

TEST_F(PlanFileTest, OneCutInTheMiddleOfALetterIsCutShort) {
    const QByteArray whole = QByteArray::fromStdString(json.dump());
    EXPECT_THAT(loadBytes(whole.first(whole.indexOf("ñ") + 1)).error().toStdString(),
                HasSubstr("cut short"));
}

TEST_F(PlanFileTest, NamesTheFileWhenItFails) {
    const QString path = folder.filePath("missing/plan.yunque");
    EXPECT_THAT(PlanFile::load(path).error().toStdString(),
                HasSubstr("plan.yunque. There is no such file."));
    EXPECT_THAT(PlanFile::save(planOf(json), path).error().toStdString(), HasSubstr("plan.yunque"));
}

} // namespace
} // namespace yunque::test
