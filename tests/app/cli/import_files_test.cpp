#include "app/text/strings.h"
#include "tests/app/cli/run_command.h"
#include "tests/app/io/plans/saving_fixture.h"

namespace yunque::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class ImportCommand : public SavingFixture {
protected:
    QString written(const QString& name, const std::string& text) const {
        EXPECT_TRUE(Files::write(QByteArray::fromStdString(text), folder.filePath(name)));
        return folder.filePath(name);
    }

    QString member(int number) const {
        return written(QString("member%1.csv").arg(number),
                       "Name,Class,Level\nMember " + std::to_string(number) + ",ninja,90\n");
    }

    int import(const QStringList& arguments) {
        const CommandResult result = runCommand(QStringList{"import", "-o", path} + arguments);
        errors = result.errors;
        return result.status;
    }

    std::string errors;
};

TEST_F(ImportCommand, LoadsThirtyGoodFilesAndNamesAnEmptyAHalfWrittenAndAForeignOne) {
    QStringList files{written("empty.csv", ""),
                      written("half.yunque", duelJson().dump().substr(0, 60)),
                      written("foreign.yunque", muJson().dump())};
    for (int number = 0; number < 30; ++number) {
        files.insert(number % files.size(), member(number));
    }
    ASSERT_EQ(import(files << "--skip-bad"), 0);
    EXPECT_EQ(PlanFile::load(path).value().characters.size(), 2U + 30U);
    EXPECT_THAT(errors, AllOf(HasSubstr("empty.csv"), HasSubstr("half.yunque"),
                              HasSubstr("foreign.yunque"), testing::Not(HasSubstr("member"))));
    EXPECT_EQ(PlanFile::load(backup).value(), version(2));
}

TEST_F(ImportCommand, ExpandsThePatternsThatAWindowsShellLeaves) {
    member(1);
    member(2);
    written("[Lobos] A.CSV", "Name,Class,Level\nLobo,sura,90\n");
    written("L B.csv", "Name,Class,Level\nStranger,sura,90\n");
    const auto pattern = [this](const char* name) {
        return QDir::toNativeSeparators(folder.filePath(name));
    };
    ASSERT_EQ(import({pattern("member?.csv"), pattern("[Lobos]*.csv")}), 0) << errors;
    EXPECT_EQ(listed(PlanFile::load(path)->characters, &Character::name),
              "A, B, Member 1, Member 2, Lobo");

    EXPECT_EQ(import({pattern("*.xlsx")}), 1);
    EXPECT_THAT(errors, AllOf(HasSubstr("*.xlsx"), HasSubstr("no such file")));
}

TEST_F(ImportCommand, LeavesAPlanOfANewerFormatAndItsBackupUntouched) {
    const std::string newer = R"({"format": 3, "ruleset": "metin2-paraiso", "heroes": []})";
    written("guild.yunque", newer);
    EXPECT_EQ(import({member(1), "--skip-bad", "--ruleset", "metin2-paraiso"}), 1);
    EXPECT_THAT(errors, HasSubstr("format 3"));
    EXPECT_EQ(Files::read(path).value().toStdString(), newer);
    EXPECT_EQ(versionIn(backup), 1);
}

TEST_F(ImportCommand, RefusesAFilePast64Megabytes) {
    const QString large = member(1);
    ASSERT_TRUE(QFile::resize(large, (qint64{64} << 20) + 1));
    EXPECT_EQ(import({large}), 1);
    EXPECT_THAT(errors, HasSubstr("larger than 64 MB"));
}

} // namespace
} // namespace yunque::test
