// An officer's job, on the example of forty members.
#include "app/io/plans/plan_file.h"
#include "app/widgets/guild/guild_export.h"
#include "app/widgets/guild/guild_page.h"
#include "app/widgets/guild/roster_table.h"
#include "tests/support/plans.h"
#include "tests/support/player.h"

#include "app/models/guild/import_model.h"
#include "app/widgets/rows/row_view.h"
#include "core/model/find.h"
#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>

namespace yunque::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Officer : public OneAttackPlayer {
protected:
    void SetUp() override {
        OneAttackPlayer::SetUp();
        menu({"Examples", "Metin2", "A guild war"});
        for (const char* table : {"members", "heat_map"}) {
            new QAbstractItemModelTester(find<QTableView>(table)->model(),
                                         QAbstractItemModelTester::FailureReportingMode::Warning,
                                         &window());
        }
    }

    RosterTable& roster() { return *find<RosterTable>("members"); }
    QModelIndex at(int row, const QString& column) {
        return roster().model()->index(
            row, static_cast<int>(roster().members().shownColumns().indexOf(column)));
    }
    const Character& member(int index) { return planner().document.characters().at(index); }

    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        menu({"Edit", "Paste"});
    }

    static ImportModel& waitForPreview(QWidget* dialog) {
        auto* model = dialog->findChild<ImportModel*>();
        EXPECT_TRUE(QTest::qWaitFor([&] { return model->job().isReady(); }, 30'000));
        return *model;
    }

    QString copied(const QString& list) {
        click("copy_" + list);
        return QApplication::clipboard()->text();
    }

    void onImport(const std::string& counts, bool go = true) {
        onDialog([=](QWidget* dialog) {
            waitForPreview(dialog);
            EXPECT_THAT(
                dialog->findChild<QLabel*>("import_counts")->text().simplified().toStdString(),
                HasSubstr(counts));
            auto* button = dialog->findChild<QAbstractButton*>("import_go");
            EXPECT_EQ(button->isEnabled(), go);
            if (go) {
                button->click();
            } else {
                dialog->close();
            }
        });
    }

    std::string exported(const QString& name) {
        window().findChild<GuildExport*>()->exportWhenReady(pathTo(name));
        QFile file(pathTo(name));
        EXPECT_TRUE(QTest::qWaitFor([&] { return file.exists(); }, 100'000));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }
};

TEST_F(Officer, SortsAndFiltersTheRoster) {
    ASSERT_EQ(roster().model()->rowCount(), 40);
    roster().setCurrentIndex(at(0, "dealt"));
    roster().sortByCurrentColumn();
    roster().sortByCurrentColumn();
    for (int row = 1; row < 40; ++row) {
        EXPECT_GE(at(row - 1, "dealt").data(MembersModel::SortRole).toDouble(),
                  at(row, "dealt").data(MembersModel::SortRole).toDouble());
    }
    EXPECT_GT(at(39, "dealt").data(MembersModel::SortRole).toDouble(), 0);
    find<QLineEdit>("member_search")->setText("THEIRS tempano");
    ASSERT_EQ(roster().model()->rowCount(), 1);
    EXPECT_EQ(at(0, "name").data().toString(), "Témpano");
}

TEST_F(Officer, PastesABlockOfCellsAsOneCommandOrNotAtAll) {
    const std::string before = planText();
    roster().setCurrentIndex(at(0, "level"));
    paste("77\t21.500\n78\tmucha\n");
    EXPECT_THAT(refusal().toStdString(), HasSubstr("mucha"));
    EXPECT_EQ(planText(), before);

    paste("77\t21.500\n78\t19000\n");
    EXPECT_EQ(member(1).level, 78);
    EXPECT_EQ(at(0, "stat/max_hp").data().toString(), "21,500");
    EXPECT_FALSE(at(0, "updated").data().toString().isEmpty());
    menu({"Edit", "Undo"});
    EXPECT_EQ(planText(), before);
}

TEST_F(Officer, CopiesTheWholeRosterAsATableThatChangesNothing) {
    roster().selectAll();
    menu({"Edit", "Copy"});
    onImport("New: 0. Changed: 0. Unchanged: 40. Unreadable: 0", false);
    menu({"Edit", "Paste"});
}

TEST_F(Officer, ImportsTheGoodRowsOfATableAndUndoesItInOneStep) {
    const std::string before = planText();
    onImport("New: 1. Changed: 1. Unchanged: 0. Unreadable: 1");
    paste("Nombre\tClase\tNivel\nascua\t\t120\nNueva\tsura\t90\nRota\tmago\t90\n");
    EXPECT_EQ(member(0).level, 120);
    EXPECT_EQ(roster().model()->rowCount(), 41);
    menu({"Edit", "Undo"});
    EXPECT_EQ(planText(), before);
}

TEST_F(Officer, TakesInAShareCodeFromAChat) {
    menu({"Examples", "Metin2", "Warrior"});
    menu({"Character", "Rename"});
    type("Visita\n");
    menu({"Character", "Copy the share code"});
    const QString code = QApplication::clipboard()->text();

    onDialog([](QWidget* box) {
        qobject_cast<QMessageBox*>(box)->button(QMessageBox::Discard)->click();
    });
    menu({"Examples", "Metin2", "A guild war"});
    onImport("New: 1.");
    paste("aquí va el mío: `" + code + "` gracias");
    EXPECT_EQ(member(40).name, "Visita");
    EXPECT_GT(member(40).items.size(), 5U);
}

TEST_F(Officer, OpensAMatchupFromTheHeatMapOnTheSameFigure) {
    showTab("guild", GuildPage::Matchups);
    auto* map = find<QTableView>("heat_map");
    ASSERT_EQ(map->model()->rowCount(), 22);
    ASSERT_EQ(map->model()->columnCount(), 18);
    const QModelIndex index = map->model()->index(2, 3);
    const QString figure = index.data().toString();

    QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->visualRect(index).center());
    settle();
    EXPECT_TRUE(find<QLabel>("mean")->isVisible());
    EXPECT_EQ(label("mean"), figure);
    EXPECT_EQ(planner().selection.request().target, member(25).name);
}

TEST_F(Officer, SeesWhyTwoDiffer) {
    showTab("guild", GuildPage::Why);
    ASSERT_TRUE(QTest::qWaitFor([&] { return hasRow("why", "/gap"); }));
    EXPECT_EQ(cell("why", "/gap", 1), at(0, "dealt").data().toString());
    EXPECT_THAT(cell("why", "/worst_first", 0).toStdString(), HasSubstr("mean edge"));
}

TEST_F(Officer, ExportsNamesAsText) {
    roster().model()->setData(at(0, "name"), "<b>");
    roster().model()->setData(at(1, "name"), "=1+1");
    settle();
    const std::string report = exported("report.html");
    EXPECT_THAT(report, HasSubstr("<td>&lt;b&gt;</td>"));
    EXPECT_THAT(report, Not(HasSubstr("<b>")));
    for (const char* title : {"Who is strongest", "What to fix first", "Who meets", "Who improved",
                              "Who takes whom", "<polyline"}) {
        EXPECT_THAT(report, HasSubstr(title));
    }
    EXPECT_THAT(exported("members.csv"), Not(HasSubstr("\n=1+1")));
    EXPECT_GT(QImage::fromData(QByteArray::fromStdString(exported("map.png"))).width(), 1400);
}

TEST_F(Officer, StopsTheMatchupsAndStartsThemAgain) {
    showTab("guild", GuildPage::Matchups);
    planner().selection.changeView([](View& view) { view.guild.attack = Guild::usualAttacks; });
    planner().guild.setStopped(true);
    EXPECT_FALSE(planner().guild.matrix.busy());
    EXPECT_EQ(find<QTableView>("heat_map")->model()->rowCount(), 0);

    choose("guild_attack", "the normal hit");
    click("stop");
    EXPECT_EQ(find<QTableView>("heat_map")->model()->rowCount(), 22);
}

TEST_F(Officer, NeverSeesTheLastRivalsFiguresUnderTheNewOnesName) {
    const QString before = at(0, "dealt").data().toString();
    planner().selection.changeView([&](View& view) { view.guild.rival = member(5).id; });
    EXPECT_EQ(at(0, "dealt").data().toString(), "");
    settle();
    EXPECT_THAT(at(0, "dealt").data().toString(), testing::AllOf(Not(before), Not(QString())));

    roster().model()->setData(at(0, "level"), "60");
    EXPECT_EQ(at(0, "dealt").data(MembersModel::ToneRole), static_cast<int>(Tone::Muted));
    settle();
    EXPECT_EQ(at(0, "dealt").data(MembersModel::ToneRole), static_cast<int>(Tone::Accent));
}

TEST_F(Officer, KeepsTheRivalThroughARename) {
    choose("guild_rival", qs(member(5).name));
    const QString before = at(0, "dealt").data().toString();
    roster().model()->setData(at(5, "name"), "Otro");
    settle();
    EXPECT_EQ(find<QComboBox>("guild_rival")->currentText(), "Otro");
    EXPECT_EQ(at(0, "dealt").data().toString(), before);
}

TEST_F(Officer, PastesAnItemOnANameAndRenamesNobody) {
    const std::string before = planText();
    roster().setCurrentIndex(at(0, "name"));
    onDialog([](QWidget* dialog) {
        EXPECT_NE(dialog->findChild<QWidget*>("pasted"), nullptr);
        dialog->close();
    });
    paste(qs(readSource("tests/data/misread/25-roster-paste.txt")));
    EXPECT_EQ(planText(), before);
}

TEST_F(Officer, CannotExportOverAPlan) {
    ASSERT_TRUE(window().files().saveTo(pathTo("war.yunque")));
    EXPECT_FALSE(window().findChild<GuildExport*>()->exportTo(pathTo("war.yunque")));
    EXPECT_FALSE(window().findChild<GuildExport*>()->exportTo(pathTo("other.yunque")));
    EXPECT_EQ(PlanFile::load(pathTo("war.yunque")).value().characters,
              planner().document.characters());
}

TEST_F(Officer, InPso2TheColumnsAreEnemiesAndThereIsNoEdge) {
    menu({"Examples", "PSO2", "A Hunter"});
    showPage(Sidebar::Guild);
    showTab("guild", GuildPage::Matchups);
    const QAbstractItemModel* map = find<QTableView>("heat_map")->model();
    ASSERT_EQ(map->columnCount(), 1);
    EXPECT_EQ(map->headerData(0, Qt::Horizontal).toString(), "Level 75 enemy");
    EXPECT_FALSE(roster().members().shownColumns().contains("edge"));
}

TEST_F(Officer, CopiesTheRankingAsTextAndAsAPicture) {
    showTab("guild", GuildPage::Ranking);
    const QString text = copied("ranking");
    EXPECT_THAT(text.toStdString(), testing::AllOf(testing::StartsWith("**Who is strongest"),
                                                   HasSubstr("\n21. "), Not(HasSubstr("\n22. "))));
    EXPECT_THAT(cell("ranking", "/text/Gave too little to be ranked", 0).toStdString(),
                HasSubstr(member(21).name));

    const QString edge = cell("ranking", qs(member(0).id), 2);
    choose("ranking_against", "Theirs");
    EXPECT_NE(cell("ranking", qs(member(0).id), 2), edge);
    click("picture_ranking");
    EXPECT_GT(QApplication::clipboard()->image().height(),
              2 * 21 * window().fontMetrics().height());
}

TEST_F(Officer, SetsAMinimumAndUndoesIt) {
    showTab("guild", GuildPage::Requirements);
    const QString before = label("requirements_summary");
    find<RowView>("minimums")->editCell("/add", 0);
    type("critical\n");
    type("99\n");
    settle();
    EXPECT_EQ(planner().document.plan().guild.requirements.back(),
              (Requirement{"critical", "", 99}));
    EXPECT_EQ(label("requirements_summary"), "0 of 22 meet every requirement.");
    menu({"Edit", "Undo"});
    menu({"Edit", "Undo"});
    EXPECT_EQ(label("requirements_summary"), before);
}

TEST_F(Officer, SeesWhoImprovedAfterAnImportAndAfterReopening) {
    onImport("Changed: 1.");
    paste("Nombre\tNivel\tVida\nAscua\t98\t40k\n");
    saveAndReopen();
    showPage(Sidebar::Guild);
    showTab("guild", GuildPage::Progress);
    EXPECT_THAT(cell("progress", qs(member(0).id), 5).toStdString(), HasSubstr("40,000"));
    EXPECT_THAT(copied("progress").toStdString(),
                HasSubstr("**Did not answer**\n" + member(17).name));
    EXPECT_THAT(find<QWidget>("progress")
                    ->parentWidget()
                    ->findChild<QWidget*>("trend")
                    ->accessibleName()
                    .toStdString(),
                HasSubstr("Ascua"));
}

TEST_F(Officer, PairsThoseWhoAreComingAndKeepsAPairFixedByHand) {
    showTab("guild", GuildPage::Pairs);
    EXPECT_FALSE(hasRow("pairs", qs(member(7).id)));
    EXPECT_EQ(cell("pairs", "/text/On the bench", 0).count('('), 1);
    clickCell("attendance", qs(member(7).id));
    EXPECT_EQ(cell("pairs", "/text/On the bench", 0).count('('), 2);

    const QString own = qs(member(1).id);
    const QString rival = qs(member(cell("pairs", own, 2) == qs(member(25).name) ? 26 : 25).name);
    find<RowView>("pairs")->editCell(own, 2);
    type(rival + '\n');
    settle();
    EXPECT_EQ(cell("pairs", own, 2), rival);
    EXPECT_THAT(copied("pairs").toStdString(),
                testing::AllOf(HasSubstr("→ " + rival.toStdString()), HasSubstr(": edge ")));
    choose("guild_attack", "a whole fight");
    EXPECT_THAT(copied("pairs").toStdString(), HasSubstr(": wins "));
}

TEST_F(Officer, CorrectsACellAndNamesTheTeamInThePreview) {
    onDialog([](QWidget* dialog) {
        ImportModel& model = waitForPreview(dialog);
        const auto pick = [&](const QString& key, const QString& text) {
            const std::vector<Choice> choices =
                model.cellAt(model.indexOfKey(key, 1)).as<Cell::Pick>()->choices();
            findBy(choices, &Choice::text, text)->pick();
            waitForPreview(dialog);
        };
        EXPECT_EQ(model.cellAt(model.indexOfKey("team/0", 1)).text, "Theirs");
        pick("team/0", "Ours");
        pick("cell/0", "Shaman");
        dialog->findChild<QAbstractButton*>("import_go")->click();
    });
    paste("Uno\tsura mn\t90\nDos\tninja\t91\nTres\tmago\t92\n");
    EXPECT_EQ(member(42).classId + member(42).team, "shamanOurs");
}

} // namespace
} // namespace yunque::test
