#include "app/io/spreadsheet/delimited.h"
#include "app/io/spreadsheet/grid.h"
#include "app/io/spreadsheet/worksheet.h"
#include "tests/app/text/speaking.h"
#include "tests/support/qt_printers.h"

#include <QStringEncoder>

#include <gmock/gmock.h>

#include <string>
#include <tuple>

namespace yunque::test {
namespace {

using testing::HasSubstr;

Grid awkwardTexts() {
    return {{{"Name"}, {"Note"}},       {{"=1+1"}, {"007"}},       {{"<b>"}, {"'=1"}},
            {{"-x"}, {"a;b,c\t\"d\""}}, {{"1/2"}, {"two\nlines"}}, {{"'quoted"}, {"ギルド"}}};
}

Grid gridOf(const QByteArray& bytes) {
    return GridFile::readSheets(bytes).value().at(0).grid;
}

std::string failureOf(const QByteArray& bytes) {
    const auto sheets = GridFile::readSheets(bytes);
    return sheets ? "" : sheets.error().toStdString();
}

TEST(Grid, TextComesBackUnchangedFromEachFormat) {
    const Grid grid = awkwardTexts();
    EXPECT_EQ(gridOf(GridFile::toCsv(grid)), grid);
    EXPECT_EQ(gridOf(GridFile::toXlsx(grid).value()), grid);
    EXPECT_EQ(GridFile::fromClipboard(GridFile::toClipboard(grid)), grid);
}

TEST(Grid, ASpreadsheetIsGivenNoFormulaAndNoNumberForText) {
    EXPECT_EQ(GridFile::toClipboard({{{"=1+1"}, {"007"}, {"@x"}, numberCell(-5)}}),
              "'=1+1\t'007\t'@x\t-5\n");
}

TEST(Grid, CsvAndCopiedCellsFollowTheRegionAndNotTheLanguage) {
    const Grid grid{{{"a"}, numberCell(1234.5)}};
    const auto restore = qScopeGuard([usual = qgetenv("LC_ALL")] { qputenv("LC_ALL", usual); });
    for (const auto& [region, language, line, cells] :
         {std::tuple("es_ES", "en", "a;1234,5\r\n", "a\t1234,5\n"),
          {"es_MX", "es", "a,1234.5\r\n", "a\t1234.5\n"},
          {"en_US", "es", "a,1234.5\r\n", "a\t1234.5\n"}}) {
        qputenv("LC_ALL", "C");
        const Speaking speaking(language);
        qputenv("LC_ALL", region);
        EXPECT_EQ(GridFile::toCsv(grid), QByteArray("\xEF\xBB\xBF") + line);
        EXPECT_EQ(GridFile::toClipboard(grid), cells);
    }
}

TEST(Grid, ATextTooLongForACellIsCutAndSaysSo) {
    const GridCell note{QString("😀").repeated(20'000)};
    EXPECT_FALSE(GridFile::fitsInWorkbook(note));
    const QString read = gridOf(GridFile::toXlsx({{note}}).value()).at(0).at(0).text;
    EXPECT_EQ(read, QString("😀").repeated(16'382) + "…");
    EXPECT_TRUE(GridFile::fitsInWorkbook({read}));
}

TEST(Grid, FindsTheSeparatorAndTheEncoding) {
    const Grid wanted{{{"Año"}, {"b"}}, {{"1,5"}, {"2"}}};
    const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE,
                                            QStringEncoder::Flag::WriteBom)(u"Año\tb\r\n1,5\t2");
    for (const QByteArray& bytes :
         {QByteArray("A\xF1o;b\n1,5;2\n"), QByteArray("Año,b\r\"1,5\",2"),
          QByteArray("Año|b\n1,5|2"), QByteArray("sep=:\r\nAño:b\r\n1,5:2\r\n"), utf16}) {
        EXPECT_EQ(gridOf(bytes), wanted) << bytes.toStdString();
    }
}

TEST(Grid, AWorkbookKeepsNumbersAndPercents) {
    const Grid grid{{{"a"}, {"b"}}, {numberCell(121.275), numberCell(7, true)}};
    EXPECT_EQ(gridOf(GridFile::toXlsx(grid).value()), grid);
}

TEST(Grid, SaysWhatAnUnreadableFileIs) {
    EXPECT_THAT(failureOf("\xD0\xCF\x11\xE0\xA1\xB1"), HasSubstr(".xls"));
    EXPECT_THAT(failureOf(GridFile::toXlsx(awkwardTexts())->left(900)), HasSubstr("cut short"));
    EXPECT_THAT(failureOf("a;b\nc;\"d"), HasSubstr("row 2"));
    EXPECT_THAT(failureOf(QByteArray(2'100'000, ';')), HasSubstr("cells"));
}

TEST(Grid, TakesAsManyCellsAsTheLimitAndNoMore) {
    const QByteArray full = QByteArray("\"a;\"\"b\"").append(mostCells - 1, ';');
    const Grid grid = gridOf("sep=;\n" + full);
    EXPECT_EQ(grid.at(0).size(), mostCells);
    EXPECT_EQ(grid.at(0).at(0).text, "a;\"b");
    EXPECT_THAT(failureOf("sep=;\n" + full + ';'), HasSubstr("cells"));
}

TEST(Grid, QuotesEncloseOnlyAtTheStartOfACell) {
    const Grid wanted{{{""}, {"\""}, {"a\nb c"}, {"5\" x"}}, {{"\"\"d"}, {""}}};
    EXPECT_EQ(GridFile::fromClipboard("\"\"\t\"\"\"\"\t \"a\r\nb\" c\t5\" x\r\n\"\"\"\"\"d\"\t"),
              wanted);
}

TEST(Worksheet, ReadsInlineTextResultsErrorsAndDates) {
    const SheetLookups lookups{
        readSharedStrings(
            "<sst><si><r><t>Br</t></r><r><rPr/><t>asa</t></r><rPh><t>x</t></rPh></si></sst>"),
        readCellFormats(R"(<s><numFmt numFmtId="164" formatCode="0&quot;%&quot;"/><cellXfs>
            <xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></s>)")};
    const auto grid = readWorksheet(R"(<w><row r="2"><c r="B2" t="s"><v>0</v></c>
        <c t="inlineStr"><is><t>007</t></is></c><c><f>1+1</f><v>2</v></c><c t="e"><v>#REF!</v></c>
        <c s="1"><v>0.07</v></c><c s="2"><v>45000</v></c><c s="3"><v>7</v></c><c><f>A1</f></c>
        </row></w>)",
                                    lookups);

    const Grid wanted{{},
                      {{},
                       {"Brasa"},
                       {"007"},
                       numberCell(2),
                       {"#REF!"},
                       numberCell(7, true),
                       {"2023-03-15"},
                       numberCell(7),
                       {"=A1"}}};
    EXPECT_EQ(grid.value().grid, wanted);
}

TEST(Worksheet, ReportsHiddenRowsAndMergedCells) {
    const GridSheet sheet = readWorksheet(R"(<w><row><c><v>1</v></c><c><v>2</v></c></row>
        <row hidden="1"><c r="B2"><v>3</v></c></row><row hidden="1"/><row hidden="0"><c><v>4</v></c></row>
        <mergeCell ref="A1:A2"/><mergeCell ref="B1:C1"/><mergeCell ref="B"/></w>)",
                                          {})
                                .value();
    EXPECT_THAT(sheet.hiddenRows, testing::ElementsAre(1));
    EXPECT_EQ(sheet.merged, (std::vector<CellRange>{{0, 0, 1, 0}, {0, 1, 0, 2}}));
    EXPECT_EQ(sheet.grid.at(1).at(0), numberCell(1));
}

TEST(Worksheet, RefusesACellFarOutside) {
    const auto grid = readWorksheet(R"(<w><row r="900000000"><c><v>1</v></c></row></w>)", {});
    EXPECT_EQ(grid.error(), SheetFault::TooLarge);
}

} // namespace
} // namespace yunque::test
