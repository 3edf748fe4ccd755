#include "app/io/staged_file.h"
#include "core/model/json_limits.h"
#include "tests/app/io/plans/saving_fixture.h"

#include <QScopeGuard>
#include <QThread>

#include <future>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace yunque::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

using Saving = SavingFixture;

TEST_F(Saving, KeepsThePreviousVersionBesideTheFile) {
    ASSERT_EQ(failureOf(version(3)), "");
    EXPECT_EQ(versionIn(path), 3);
    EXPECT_EQ(versionIn(backup), 2);
}

TEST_F(Saving, ANewFileHasNoBackup) {
    ASSERT_TRUE(PlanFile::save(version(1), folder.filePath("new.yunque")));
    EXPECT_FALSE(QFile::exists(folder.filePath("new.yunque.bak")));
}

TEST_F(Saving, TheSamePlanAgainDoesNotPushOutTheBackup) {
    ASSERT_EQ(failureOf(version(2)), "");
    expectNothingChanged();
}

TEST_F(Saving, ABackupThatCannotBeWrittenIsNamedAndStopsTheSave) {
    ASSERT_TRUE(QFile::remove(backup) && QDir().mkdir(backup));
    EXPECT_THAT(failureOf(version(3)), HasSubstr("guild.yunque.bak"));
    EXPECT_EQ(versionIn(path), 2);
}

TEST_F(Saving, APlanThatWouldNotOpenAgainIsRefused) {
    EXPECT_THAT(failureOf(version(3, longestJsonText + 1)), HasSubstr("characters[0].note"));
    expectNothingChanged();
}

#ifdef Q_OS_LINUX

/// No file can grow past `bytes` until the result is destroyed.
auto diskWithRoomFor(rlim_t bytes) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{bytes, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    return qScopeGuard([=] {
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
    });
}

constexpr uid_t nobody = 65534;

/// Root may write anywhere, so it is another user until the result is destroyed.
auto withoutPrivileges() {
    const bool root = geteuid() == 0;
    EXPECT_TRUE(!root || setresuid(nobody, nobody, 0) == 0);
    return qScopeGuard([=] { EXPECT_TRUE(!root || setresuid(0, 0, 0) == 0); });
}

void setMode(const QString& file, mode_t mode) {
    ASSERT_EQ(chmod(QFile::encodeName(file).constData(), mode), 0);
}

TEST_F(Saving, AFullDiskIsReportedAndLeavesTheFileAndTheBackupWhole) {
    for (const std::size_t noteSize : {500, 100'000}) {
        for (const rlim_t room : {0, 400}) {
            const std::string failure = [&] {
                const auto full = diskWithRoomFor(room);
                return failureOf(version(3, noteSize));
            }();
            EXPECT_THAT(failure, AllOf(HasSubstr("Cannot save"), HasSubstr("File too large")));
            expectNothingChanged();
        }
    }
}

TEST_F(Saving, ADiskThatFillsDuringTheBackupChangesNeitherFile) {
    ASSERT_EQ(failureOf(version(3, 5000)), "");
    const std::string failure = [&] {
        const auto full = diskWithRoomFor(1000);
        return failureOf(version(4));
    }();
    EXPECT_THAT(failure, HasSubstr("guild.yunque.bak"));
    EXPECT_EQ(versionIn(path), 3);
    EXPECT_EQ(versionIn(backup), 2);
}

TEST_F(Saving, AReadOnlyFolderIsReportedAndChangesNothing) {
    setMode(path, 0666);
    setMode(backup, 0666);
    setMode(folder.path(), 0555);
    {
        const auto user = withoutPrivileges();
        EXPECT_THAT(failureOf(version(3)), HasSubstr("Permission denied"));
    }
    setMode(folder.path(), 0700);
    expectNothingChanged();
}

TEST_F(Saving, AReadOnlyFileIsReportedAndChangesNothing) {
    setMode(path, 0444);
    setMode(backup, 0666);
    setMode(folder.path(), 0777);
    {
        const auto user = withoutPrivileges();
        EXPECT_THAT(failureOf(version(3)), HasSubstr("guild.yunque. It is read-only."));
    }
    expectNothingChanged();
}

TEST_F(Saving, APlanThatCannotBeReplacedKeepsItsBackup) {
    if (geteuid() != 0) {
        GTEST_SKIP() << "It takes a file of another user's.";
    }
    // In a sticky folder anyone can add a file, but can replace only their own.
    setMode(path, 0666);
    setMode(folder.path(), 01777);
    ASSERT_EQ(chown(QFile::encodeName(backup).constData(), nobody, nobody), 0);
    {
        const auto user = withoutPrivileges();
        EXPECT_THAT(failureOf(version(3)), HasSubstr("Cannot save"));
    }
    expectNothingChanged();
}

TEST_F(Saving, KeepsThePermissionsAndGivesThemToTheBackup) {
    int number = 2;
    for (const mode_t mode : {0600, 0664}) {
        setMode(path, mode);
        const QFile::Permissions permissions = QFile::permissions(path);
        ASSERT_EQ(failureOf(version(++number)), "");
        EXPECT_EQ(QFile::permissions(path), permissions);
        EXPECT_EQ(QFile::permissions(backup), permissions);
    }
}

TEST_F(Saving, ThroughASymbolicLinkKeepsTheLinkAndBacksUpItsTarget) {
    const QString link = folder.filePath("link.yunque");
    ASSERT_TRUE(QFile::link("guild.yunque", link));
    ASSERT_TRUE(PlanFile::save(version(3), link));
    EXPECT_TRUE(QFileInfo(link).isSymbolicLink());
    EXPECT_EQ(versionIn(path), 3);
    EXPECT_EQ(versionIn(backup), 2);
}

TEST_F(Saving, DoesNotReplaceAPipe) {
    const QString pipe = folder.filePath("pipe");
    ASSERT_EQ(mkfifo(QFile::encodeName(pipe).constData(), 0600), 0);
    EXPECT_FALSE(PlanFile::save(version(3), pipe));
    EXPECT_FALSE(QFileInfo(pipe).isFile());
}

#endif

TEST_F(Saving, OutlastsAProgramThatHoldsEitherFileForAMoment) {
    int number = 2;
    for (const QString& name : {path, backup}) {
        QFile held(name);
        ASSERT_TRUE(held.open(QIODevice::ReadOnly));
        const auto closing = std::async(std::launch::async, [&] {
            QThread::msleep(200);
            held.close();
        });
        EXPECT_EQ(failureOf(version(++number)), "");
        closing.wait();
        EXPECT_EQ(versionIn(path), number);
        EXPECT_EQ(versionIn(backup), number - 1);
    }
}

#ifdef Q_OS_WIN

TEST_F(Saving, AFileThatStaysHeldIsNamedAndNothingChanges) {
    for (const QString& name : {path, backup}) {
        QFile held(name);
        ASSERT_TRUE(held.open(QIODevice::ReadOnly));
        EXPECT_THAT(failureOf(version(3)),
                    HasSubstr(QFileInfo(name).fileName().toStdString() + ". Another program"));
        expectNothingChanged();
    }
}

TEST_F(Saving, OutlastsAProgramThatTakesTheFileAtTheLastMoment) {
    StagedFile file(path);
    ASSERT_TRUE(file.write("next"));
    QFile held(path);
    ASSERT_TRUE(held.open(QIODevice::ReadOnly));
    const auto closing = std::async(std::launch::async, [&] {
        QThread::msleep(200);
        held.close();
    });
    EXPECT_TRUE(file.commit());
    closing.wait();
    EXPECT_EQ(Files::read(path).value(), "next");
}

#endif

} // namespace

} // namespace yunque::test
