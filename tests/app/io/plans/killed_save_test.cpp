#include "tests/app/io/plans/saving_fixture.h"

#ifdef Q_OS_LINUX

#include <csignal>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include <limits>
#include <set>

namespace yunque::test {
namespace {

using KilledSave = SavingFixture;

/// Saves in a child process, which stops on entering and on leaving each system call, and kills it
/// at stop `last`. Gives the number of stops that it reached, which is less if the save returned.
int saveUntilStop(int last, const Plan& plan, const QString& path) {
    const pid_t child = fork();
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0 || raise(SIGSTOP) != 0) {
            _exit(1);
        }
        PlanFile::save(plan, path);
        __builtin_trap(); // Unlike an exit, it makes no system call.
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || !WIFSTOPPED(status)) {
        return 0;
    }

    constexpr int atSystemCall = SIGTRAP | 0x80;
    ptrace(PTRACE_SETOPTIONS, child, nullptr, long{PTRACE_O_TRACESYSGOOD | PTRACE_O_EXITKILL});
    int stops = 0;
    while (stops < last && ptrace(PTRACE_SYSCALL, child, nullptr, nullptr) == 0 &&
           waitpid(child, &status, 0) == child && WSTOPSIG(status) == atSystemCall) {
        ++stops;
    }
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    return stops;
}

TEST_F(KilledSave, LeavesAWholePlanAndAWholeBackup200Times) {
    const QByteArray first = Files::read(backup).value();
    const QByteArray second = Files::read(path).value();
    const Plan next = version(3, 40'000);
    const QByteArray third = QByteArray::fromStdString(writePlan(next));
    const QByteArrayList versions{first, second, third};

    const int stops = saveUntilStop(std::numeric_limits<int>::max(), next, path);
    ASSERT_GT(stops, 20) << "The child could not be traced.";
    ASSERT_EQ(versionIn(path), 3);

    // The allocator makes calls of its own, so the number of stops varies a little.
    const int stride = 1 + (stops / 180);
    std::set<std::string> outcomes;
    for (int kills = 0, stop = 1; kills < 200;) {
        ASSERT_TRUE(Files::write(first, backup) && Files::write(second, path));
        if (saveUntilStop(stop, next, path) < stop) {
            ASSERT_GT(stop, 1);
            stop = 1;
            continue;
        }
        ++kills;
        stop += stride;

        const auto held = [&](const QString& file) {
            return std::to_string(versions.indexOf(Files::read(file).value_or("")) + 1);
        };
        outcomes.insert("file " + held(path) + ", backup " + held(backup));
    }
    EXPECT_THAT(outcomes,
                testing::ElementsAre("file 2, backup 1", "file 3, backup 1", "file 3, backup 2"));
}

} // namespace
} // namespace yunque::test

#endif
