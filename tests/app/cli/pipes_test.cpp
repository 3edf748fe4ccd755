// The real program, with its input and its answer in pipes.
#include "app/io/plans/plan_file.h"
#include "app/text/strings.h"
#include "tests/app/cli/run_command.h"
#include "tests/support/plans.h"

#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

class Pipes : public testing::Test {
protected:
    static CommandResult pipe(const QByteArray& input, const QStringList& words) {
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/yunque-cli", words);
        program.write(input);
        program.closeWriteChannel();
        EXPECT_TRUE(program.waitForFinished(60'000)) << program.errorString().toStdString();
        return {program.exitCode(), program.readAllStandardOutput().toStdString(),
                program.readAllStandardError().toStdString()};
    }

    QTemporaryDir folder;
    QString plan = folder.filePath("Muñoz ギルド.yunque");
};

TEST_F(Pipes, APlanLongerThanThePipeGivesTheSameAnswerAsItsFile) {
    const QByteArray text = QByteArray::fromStdString(duelJson().dump()) + QByteArray(300'000, ' ');
    ASSERT_TRUE(Files::write(text, plan));
    const QStringList options{"--attacker", "A", "--target", "B", "--lang", "es"};

    const CommandResult piped = pipe(text, QStringList{"hit", "-"} + options);
    EXPECT_EQ(piped.status, 0) << piped.errors;
    EXPECT_THAT(piped.out, testing::HasSubstr("Daño esperado"));
    EXPECT_EQ(piped.out, pipe({}, QStringList{"hit", plan} + options).out);
}

TEST_F(Pipes, AWorkbookArrivesByteForByte) {
    const QString workbook = folder.filePath("guild.xlsx");
    ASSERT_TRUE(PlanFile::save(planOf(duelJson()), plan));
    ASSERT_EQ(runCommand({"export", plan, "-o", workbook}).status, 0);
    ASSERT_TRUE(QFile::remove(plan));

    const CommandResult piped = pipe(Files::read(workbook).value(),
                                     {"import", "-", "--ruleset", "metin2-paraiso", "-o", plan});
    ASSERT_EQ(piped.status, 0) << piped.errors;
    EXPECT_EQ(listed(PlanFile::load(plan)->characters, &Character::name), "A, B");
}

} // namespace
} // namespace yunque::test
