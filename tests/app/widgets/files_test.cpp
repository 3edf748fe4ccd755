#include "app/io/plans/plan_file.h"
#include "app/models/gear/item_model.h"
#include "app/text/strings.h"
#include "tests/support/plans.h"
#include "tests/support/player.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>

namespace yunque::test {
namespace {

using testing::HasSubstr;

class Files : public OneAttackPlayer {
protected:
    void editSomething() {
        clickCell("item", "line/0", LineFields::Value);
        type("55\n");
    }

    void answerFile(const QString& path) {
        onDialog([path](QWidget* dialog) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            qobject_cast<QDialog*>(dialog)->accept();
        });
    }

    void answerBox(QMessageBox::StandardButton button, const std::string& expectedText) {
        onDialog([button, expectedText](QWidget* dialog) {
            const auto* box = qobject_cast<QMessageBox*>(dialog);
            EXPECT_THAT(box->text().toStdString(), HasSubstr(expectedText));
            box->button(button)->click();
        });
    }
};

TEST_F(Files, ASavedPlanReopensOnTheSameResult) {
    editSomething();
    choose("attack", "Dash");
    const QString mean = label("mean");
    const std::vector<Character> characters = planner().document.plan().characters;

    answerFile(pathTo("Muñoz"));
    menu({"File", "Save"});
    EXPECT_FALSE(window().isWindowModified());

    newPlan("metin2-paraiso");
    EXPECT_NE(label("mean"), mean);

    menu({"File", "Open recent", QDir::toNativeSeparators(pathTo("Muñoz.yunque"))});
    EXPECT_EQ(label("mean"), mean);
    EXPECT_EQ(planner().document.plan().characters, characters);
}

TEST_F(Files, SaveAsWritesTheChosenFileAfterTheOpenOneIsGone) {
    ASSERT_TRUE(window().files().saveTo(pathTo("gone.yunque")));
    ASSERT_TRUE(QFile::remove(pathTo("gone.yunque")));
    answerFile(pathTo("new"));
    menu({"File", "Save as"});
    EXPECT_TRUE(QFile::exists(pathTo("new.yunque")));
    EXPECT_FALSE(QFile::exists(pathTo("gone.yunque")));
}

TEST_F(Files, ADamagedPlanIsNamedAndLeavesTheOpenOneAlone) {
    editSomething();
    const std::string before = planText();
    ASSERT_TRUE(yunque::Files::write(duelJson("{}", R"({"class": "lycan"})").dump().c_str(),
                                     pathTo("bad.yunque")));

    answerFile(pathTo("bad.yunque"));
    answerBox(QMessageBox::Ok, "At characters[1].class: Unknown class “lycan”");
    menu({"File", "Open…"});
    EXPECT_EQ(planText(), before);
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(Files, APlanSavedOnAnUnknownCharacterOpensOnlyIfTheUserAgrees) {
    Json json = duelJson();
    json["view"] = {{"attacker", "Gone"}, {"target", "A"}};
    ASSERT_TRUE(yunque::Files::write(json.dump().c_str(), pathTo("old.yunque")));

    answerBox(QMessageBox::Cancel, "“Gone”");
    EXPECT_FALSE(window().files().open(pathTo("old.yunque")));
    EXPECT_EQ(edited().name, "Brasa");

    answerBox(QMessageBox::Open, "“Gone”");
    EXPECT_TRUE(window().files().open(pathTo("old.yunque")));
    EXPECT_EQ(edited().name, "A");
}

TEST_F(Files, UnsavedWorkIsAskedAbout) {
    editSomething();
    answerBox(QMessageBox::Cancel, "Save the changes");
    EXPECT_FALSE(window().close());

    answerBox(QMessageBox::Discard, "Save the changes");
    menu({"Examples", "Metin2", "Guide: Ambush"});
    EXPECT_EQ(label("mean"), "5,857");
}

TEST_F(Files, AFailedSaveKeepsTheWorkUnsaved) {
    editSomething();
    answerBox(QMessageBox::Ok, "Cannot save");
    EXPECT_FALSE(window().files().saveTo(pathTo("missing/plan.yunque")));
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(Files, EveryEditorShowsTheFixtureOfFormatOneWithoutChangingIt) {
    const QString path = qs(sourcePath("tests/data/format-1/metin2.yunque"));
    ASSERT_TRUE(window().files().open(path));
    EXPECT_EQ(cell("slots", "special/0", 0), "charm");
    showTab("editors", 1);
    EXPECT_EQ(cell("character", "unknown/luck", 2), "7");
    showTab("editors", 2);
    EXPECT_TRUE(hasRow("skills", "buff/berserk"));
    showTab("editors", 3);
    EXPECT_EQ(cell("extras", "set/0", 1), "3 %");

    ASSERT_TRUE(window().files().saveTo(pathTo("again.yunque")));
    const Plan saved = PlanFile::load(pathTo("again.yunque")).value();
    Plan first = PlanFile::load(path).value();
    for (std::size_t place = 0; place < first.characters.size(); ++place) {
        CharacterId& id = first.characters[place].id;
        id = id.empty() ? saved.characters.at(place).id : id;
    }
    EXPECT_EQ(saved, first);
}

TEST_F(Files, TheLanguageAndThemeSwitchAtOnceAndKeepTheWork) {
    editSomething();
    const std::string before = planText();
    menu({"View", "Language", "Español"});
    menu({"Ver", "Tema", "Oscuro"});

    EXPECT_EQ(cell("item", "line/0", LineFields::Name), "Daño medio");
    EXPECT_EQ(label("per_second_detail"), "estimado");
    EXPECT_LT(window().palette().window().color().lightness(), 60);
    EXPECT_EQ(planText(), before);
    EXPECT_EQ(QSettings().value("language"), "es");
    EXPECT_EQ(QSettings().value("theme"), "dark");

    menu({"Editar", "Deshacer"});
    EXPECT_EQ(label("mean"), "2272");
    EXPECT_LE(window().minimumSizeHint().width(), 1366);
    EXPECT_LE(window().minimumSizeHint().height(), 700);
}

} // namespace
} // namespace yunque::test
