// The manual, as Help shows it.
#include "app/text/language.h"
#include "app/widgets/help/manual_view.h"
#include "tests/support/player.h"

#include <QAbstractButton>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>

namespace yunque::test {
namespace {

class Help : public Player {
protected:
    ManualView& open(const QString& page) {
        find<QAction>("help_" + page)->trigger();
        settle();
        return view();
    }
    ManualView& view() { return *find<ManualView>("manual"); }
    QString title() { return view().document()->firstBlock().text(); }
};

TEST_F(Help, OpensEachGuideInTheLanguageThatIsOn) {
    open("player");
    EXPECT_EQ(title(), "Player's guide");
    open("officer");
    EXPECT_EQ(title(), "Officer's guide");

    find<QAction>("prefer_es")->trigger();
    settle();
    open("player");
    EXPECT_EQ(title(), "Guía del jugador");
    open("officer");
    EXPECT_EQ(title(), "Guía del oficial");
}

TEST_F(Help, OpensTheRulesOfThePlansGame) {
    menu({"Examples", "PSO2", "A Hunter"});
    open("rules");
    EXPECT_THAT(title().toStdString(), testing::HasSubstr("Phantasy Star"));
}

TEST_F(Help, ASectionInTheListScrollsToItAndBackReturns) {
    const ManualView& manual = open("player");
    QUrl last = manual.page();
    last.setFragment(manual.headings().back().anchor);

    clickCell("help_contents", last.toString());
    EXPECT_GT(manual.verticalScrollBar()->value(), manual.verticalScrollBar()->maximum() / 2);
    click("help_back");
    EXPECT_EQ(manual.verticalScrollBar()->value(), 0);
}

TEST_F(Help, FindsAWordOrSaysThatItIsNotThere) {
    const ManualView& manual = open("player");
    QTest::keyClicks(find<QLineEdit>("help_search"), "combo");
    EXPECT_EQ(manual.textCursor().selectedText().toLower(), "combo");
    EXPECT_FALSE(find<QLabel>("help_not_found")->isVisible());

    QTest::keyClicks(find<QLineEdit>("help_search"), "zzz");
    EXPECT_TRUE(find<QLabel>("help_not_found")->isVisible());
}

TEST_F(Help, FindsAWordTypedWithoutItsAccents) {
    find<QAction>("prefer_es")->trigger();
    settle();
    const ManualView& manual = open("player");
    QTest::keyClicks(find<QLineEdit>("help_search"), "critico");
    EXPECT_EQ(manual.textCursor().selectedText().toLower(), "crítico");
}

TEST_F(Help, EveryLinkAndPictureOfTheManualIsInTheProgram) {
    static const QRegularExpression link(R"(\]\((?!https?:)([^)\s]+)\))");
    ManualView manual;
    int links = 0;
    for (QDirIterator pages(":/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         pages.hasNext();) {
        QFile page(pages.next());
        ASSERT_TRUE(page.open(QIODevice::ReadOnly));
        const QString text = QString::fromUtf8(page.readAll());
        for (const QRegularExpressionMatch& match : link.globalMatch(text)) {
            SCOPED_TRACE((page.fileName() + ": " + match.captured(1)).toStdString());
            const QUrl url = QUrl("qrc" + page.fileName()).resolved(QUrl(match.captured(1)));
            ++links;
            ASSERT_TRUE(QFile::exists(':' + url.path()));
            if (url.hasFragment()) {
                manual.setSource(url);
                EXPECT_TRUE(manual.toHtml().contains("name=\"" + url.fragment() + '"'));
            }
        }
    }
    EXPECT_GT(links, 50);
}

} // namespace
} // namespace yunque::test
