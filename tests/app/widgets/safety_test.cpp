// What keeps work from being lost, and the window from being upset by haste.
#include "app/io/plans/plan_file.h"
#include "app/models/gear/item_model.h"
#include "app/text/heat_map.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/window/plan_opener.h"
#include "core/model/plan_json.h"
#include "tests/support/plans.h"
#include "tests/support/player.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QMessageBox>
#include <QTabWidget>
#include <QTest>

#include <random>

namespace yunque::test {
namespace {

using testing::HasSubstr;

class Safety : public Player {
protected:
    void TearDown() override {
        Player::TearDown();
        QDir(Recovery::usualFolder()).removeRecursively();
    }

    void editSomething(const QString& value = "55") {
        clickCell("item", "line/0", LineFields::Value);
        type(value + '\n');
        press(Qt::Key_Escape);
    }

    void reply(const QString& button, const std::string& question) {
        onDialog([=](QWidget* dialog) {
            const auto* box = qobject_cast<QMessageBox*>(dialog);
            EXPECT_THAT(box->text().toStdString(), HasSubstr(question));
            for (QAbstractButton* one : box->buttons()) {
                if (one->text().remove('&') == button) {
                    one->click();
                }
            }
        });
    }

    static QStringList kept() { return QDir(Recovery::usualFolder()).entryList({"*.yunque"}); }

    /// As a window that dies does: it leaves its copy, and no longer holds the lock.
    static void crashWith(const Plan& plan, const Origin& origin = {}) {
        ASSERT_TRUE(Recovery().write(plan, origin));
    }

    /// Any field of the editors, with a text or a choice that may well be refused.
    void editAtRandom(std::mt19937& random) {
        const QStringList views{"slots", "bag", "item", "character", "skills", "extras", "roster"};
        RowModel& model = modelOf(views[static_cast<qsizetype>(random() % views.size())]);
        model.setWatched(true);
        QModelIndexList fields;
        for (const QModelIndex& row : model.match(model.index(0, 0), Qt::DisplayRole, "", -1,
                                                  Qt::MatchContains | Qt::MatchRecursive)) {
            for (int column = 0; column < model.columnCount(); ++column) {
                if (!model.cellAt(row.siblingAtColumn(column)).has<std::monostate>()) {
                    fields << row.siblingAtColumn(column);
                }
            }
        }
        if (fields.isEmpty()) {
            return;
        }
        const Cell cell = model.cellAt(fields[static_cast<qsizetype>(random() % fields.size())]);
        if (const auto* check = cell.as<Cell::Check>()) {
            check->set(!check->checked);
        } else if (const auto* button = cell.as<Cell::Button>()) {
            button->press();
        } else if (const auto* text = cell.as<Cell::Text>()) {
            text->set(QString::number(random() % 90));
        } else if (const std::vector<Choice> choices = cell.as<Cell::Pick>()->choices();
                   !choices.empty()) {
            choices[random() % choices.size()].pick();
        }
    }

    void openFirstExample(const std::string& id) {
        planner().document.reset(loadExample(examplesOf(ruleSet(id).info(), {}).front(), {}));
    }
};

TEST_F(Safety, UnsavedWorkIsKeptByItselfUntilItIsSaved) {
    editSomething();
    ASSERT_TRUE(QTest::qWaitFor([] { return kept().size() == 1; }, 30'000));
    EXPECT_EQ(PlanFile::load(Recovery::usualFolder() + '/' + kept().front()).value().characters,
              planner().document.plan().characters);
    EXPECT_TRUE(Recovery::abandoned().empty());

    ASSERT_TRUE(window().files().saveTo(pathTo("plan.yunque")));
    planner().autosave.flush();
    EXPECT_TRUE(kept().isEmpty());
}

TEST_F(Safety, AComboIsKeptAgainstACrashThoughNoCharacterWasEdited) {
    planner().selection.changeView([&](View& view) { view.combos[idAt(0)] = {{"normal", 3}}; });
    planner().autosave.flush();
    ASSERT_EQ(kept().size(), 1);
    EXPECT_EQ(PlanFile::load(Recovery::usualFolder() + '/' + kept().front()).value().view,
              planner().selection.view());

    reply("Discard", "Save the changes");
    window().close();
    planner().autosave.flush();
    EXPECT_TRUE(kept().isEmpty());
}

TEST_F(Safety, EachCrashedWindowsWorkIsOfferedBack) {
    crashWith(planOf(muJson()), {pathTo("guild.yunque")});
    crashWith(planOf(muJson()), {pathTo("guild.yunque")});
    reply("Recover it", "“guild”");
    reply("Recover it", "“guild”");
    window().offerRecoveries();

    int recovered = 0;
    for (QWidget* top : QApplication::topLevelWidgets()) {
        if (auto* one = qobject_cast<MainWindow*>(top); one != nullptr && one->isWindowModified()) {
            EXPECT_EQ(one->planner().game().id, "mu-jewel");
            EXPECT_EQ(one->planner().document.path(), pathTo("guild.yunque"));
            ++recovered;
        }
    }
    EXPECT_EQ(recovered, 2);
    EXPECT_EQ(kept().size(), 2); // a second crash would lose nothing
    for (QWidget* top : QApplication::topLevelWidgets()) {
        if (top != &window() && qobject_cast<MainWindow*>(top) != nullptr) {
            top->deleteLater();
        }
    }
    settle();
}

TEST_F(Safety, APlanOpenedAfterACrashIsNotShownBesideItsRecoveredWork) {
    const QString path = pathTo("guild.yunque");
    ASSERT_TRUE(PlanFile::save(planOf(muJson()), path));
    crashWith(planOf(muJson()), Origin::of(path));
    reply("Recover it", "“guild”");
    PlanOpener(window()).start({path});

    EXPECT_TRUE(window().isWindowModified());
    EXPECT_EQ(MainWindow::all().size(), 1);
}

TEST_F(Safety, WorkThatIsPutOffStaysAndWorkThatIsDiscardedGoes) {
    crashWith(planOf(muJson()));
    reply("Later", "“Untitled”");
    window().offerRecoveries();
    EXPECT_EQ(kept().size(), 1);
    reply("Discard it", "“Untitled”");
    window().offerRecoveries();
    EXPECT_TRUE(kept().isEmpty());
}

TEST_F(Safety, TheSecondWindowToSaveOneFileIsWarned) {
    const QString path = pathTo("shared.yunque");
    ASSERT_TRUE(window().files().saveTo(path));
    const Plan others = planOf(duelJson());
    ASSERT_TRUE(PlanFile::save(others, path));

    editSomething();
    reply("Cancel", "has changed on disk");
    EXPECT_FALSE(window().files().save());
    EXPECT_EQ(PlanFile::load(path).value(), others);
    EXPECT_TRUE(window().isWindowModified());

    reply("Save over it", "has changed on disk");
    EXPECT_TRUE(window().files().save());
    editSomething("12");
    EXPECT_TRUE(window().files().save()); // its own save is no cause to ask
    EXPECT_EQ(PlanFile::load(path).value().characters, planner().document.plan().characters);
}

class SafetyInEachGame : public Safety, public testing::WithParamInterface<std::string> {};

TEST_P(SafetyInEachGame, AnyTwoHundredEditsUndoToTheSameBytes) {
    std::mt19937 random(7);
    openFirstExample(GetParam());
    const std::string before = planText();
    QUndoStack& undo = planner().document.undoStack();
    while (undo.count() < 200) {
        editAtRandom(random);
    }
    const std::string after = planText();
    EXPECT_EQ(writePlan(planOf(Json::parse(after))), after);

    undo.setIndex(0);
    EXPECT_EQ(planText(), before);
    undo.setIndex(undo.count());
    EXPECT_EQ(planText(), after);
}

TEST_P(SafetyInEachGame, EveryPageFitsAFullHdScreenAtAScaleOfOneAndAHalf) {
    openFirstExample(GetParam());
    for (int page = 0; page < 4; ++page) {
        click("page_" + QString::number(page));
        const QSize needed = window().minimumSizeHint() * 1.5;
        EXPECT_LE(needed.width(), 1920) << page;
        EXPECT_LE(needed.height(), 1000) << page; // the rest is the title bar's and the task bar's
    }
}

INSTANTIATE_TEST_SUITE_P(Games, SafetyInEachGame,
                         testing::Values("metin2-paraiso", "pso2-early", "mu-jewel"));

double luminance(const QColor& color) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
           0.0722 * linear(color.blueF());
}

/// By luminance alone, so it holds in greyscale.
double contrast(const QColor& one, const QColor& other) {
    return (std::max(luminance(one), luminance(other)) + 0.05) /
           (std::min(luminance(one), luminance(other)) + 0.05);
}

TEST_F(Safety, EveryTextStandsOutInBothThemesAndInGreyscale) {
    for (const bool dark : {true, false}) {
        applyTheme(dark);
        for (const Tone tone :
             {Tone::Normal, Tone::Muted, Tone::Accent, Tone::Good, Tone::Bad, Tone::Warning}) {
            EXPECT_GE(contrast(theme().of(tone), theme().card), 4.5)
                << dark << static_cast<int>(tone);
        }
    }
    const auto matrix = std::make_shared<const Matrix>(
        makeMatrix(metin2Rules(), planOf(duelJson()).characters, {}));
    for (const HeatMap::Shading measure : {HeatMap::Shading::Damage, HeatMap::Shading::Edge}) {
        const HeatMap map(matrix, measure, {}, {});
        ASSERT_EQ(map.legend().size(), 5U);
        for (const HeatMap::Shade& shade : map.legend()) {
            EXPECT_GE(contrast(QColor(shade.fill), QColor(shade.ink)), 4.5)
                << shade.fill.toStdString();
        }
    }
}

} // namespace
} // namespace yunque::test
