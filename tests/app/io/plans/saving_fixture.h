// A folder with a saved plan and its backup, for the tests of saving.
#pragma once

#include "app/io/plans/plan_file.h"
#include "core/model/plan_json.h"
#include "tests/support/plans.h"
#include "tests/support/qt_printers.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace yunque::test {

class SavingFixture : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(PlanFile::save(version(1), path));
        ASSERT_TRUE(PlanFile::save(version(2), path));
    }

    Plan version(int number, std::size_t noteSize = 0) const {
        Plan plan = duelPlan;
        plan.characters.front().level = number;
        plan.characters.front().note.assign(noteSize, 'n');
        return plan;
    }

    /// Which version the file holds; 0 if it does not open.
    static int versionIn(const QString& file) {
        const auto plan = PlanFile::load(file);
        return plan ? plan->characters.front().level : 0;
    }

    /// Empty if the plan is saved.
    std::string failureOf(const Plan& plan) const {
        const auto saved = PlanFile::save(plan, path);
        return saved ? std::string() : saved.error().toStdString();
    }

    void expectNothingChanged() const {
        EXPECT_EQ(versionIn(path), 2);
        EXPECT_EQ(versionIn(backup), 1);
        EXPECT_THAT(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                    testing::ElementsAre("guild.yunque", "guild.yunque.bak"));
    }

    const Plan duelPlan = planOf(duelJson());
    QTemporaryDir folder;
    const QString path = folder.filePath("guild.yunque");
    const QString backup = folder.filePath("guild.yunque.bak");
};

} // namespace yunque::test
