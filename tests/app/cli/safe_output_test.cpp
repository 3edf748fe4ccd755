// No command loses a member, a plan or its answer in silence.
#include "app/io/plans/plan_file.h"
#include "app/text/strings.h"
#include "tests/app/cli/run_command.h"
#include "tests/support/plans.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <chrono>
#include <future>

namespace yunque::test {
namespace {

class SafeOutput : public testing::Test {
protected:
    QString file(const QString& name, const std::string& text) const {
        EXPECT_TRUE(Files::write(QByteArray::fromStdString(text), folder.filePath(name)));
        return folder.filePath(name);
    }

    QTemporaryDir folder;
    QString plan = file("guild.yunque", duelJson().dump());
};

TEST_F(SafeOutput, AnImportWaitsForAnotherAndKeepsItsMember) {
    const QString table = file("late.csv", "Name,Class,Level\nLate,Sura,90\n");
    auto lock = PlanFile::lock(plan).value();
    Plan other = PlanFile::load(plan).value();
    auto late = std::async(std::launch::async,
                           [&] { return runCommand({"import", table, "-o", plan}).status; });

    // Without the lock it would be done by now, and the save below would lose its member.
    late.wait_for(std::chrono::milliseconds(500));
    other.characters.push_back({.name = "Early", .classId = "sura"});
    ASSERT_TRUE(PlanFile::save(other, plan));
    lock.reset();

    EXPECT_EQ(late.get(), 0);
    EXPECT_EQ(listed(PlanFile::load(plan)->characters, &Character::name), "A, B, Early, Late");
    EXPECT_FALSE(QFile::exists(plan + ".lock"));
}

TEST_F(SafeOutput, AnAnswerThatCannotBeWrittenIsAFailure) {
    class FullDisk : public QIODevice {
        qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
        qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }
    } disk;
    disk.open(QIODevice::WriteOnly);
    QString errors;
    QTextStream out(&disk);
    QTextStream errorStream(&errors);
    EXPECT_EQ(CommandLine(out, errorStream).run({"yunque-cli", "stats", plan, "--character", "A"}),
              1);
    EXPECT_THAT(errors.toStdString(), testing::HasSubstr("could not be written"));
}

TEST_F(SafeOutput, NothingIsExportedOverAPlanOrUnderAPlansName) {
    const QString disguised = file("copy.csv", duelJson().dump());
    for (const QString& path : {plan, disguised, folder.filePath("new.YUNQUE"), plan + ".bak"}) {
        const auto before = Files::read(path);
        EXPECT_FALSE(Files::exportTo("table", path)) << path.toStdString();
        EXPECT_EQ(Files::read(path), before);
    }
    EXPECT_EQ(runCommand({"export", plan, "-o", disguised}).status, 1);
    EXPECT_EQ(runCommand({"export", plan, "-o", file("old.csv", "Name\nA\n")}).status, 0);
}

TEST_F(SafeOutput, ANoteThatAWorkbookCutsIsNamed) {
    file("guild.yunque", duelJson("{}", Json{{"note", std::string(40'000, 'x')}}.dump()).dump());
    const CommandResult result = runCommand({"export", plan, "-o", folder.filePath("a.xlsx")});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.errors, testing::HasSubstr("“B” is too long"));
}

TEST_F(SafeOutput, ImportTakesAnEncodingAndCanLeaveBlanksBlank) {
    const QString table = file("t.csv", "Name;Class;Level\nI\xFE\xFDk;Sura;90\n");
    ASSERT_EQ(
        runCommand({"import", table, "-o", plan, "--encoding", "windows-1254", "--no-fill"}).status,
        0);
    const Character member = PlanFile::load(plan)->characters.back();
    EXPECT_EQ(member.name, "Işık");
    EXPECT_EQ(member.stats, StatValues());
}

} // namespace
} // namespace yunque::test
