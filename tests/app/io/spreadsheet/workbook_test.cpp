#include "app/io/files.h"
#include "app/io/spreadsheet/grid.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>
#include <zip.h>

#include <map>
#include <string>

namespace yunque::test {
namespace {

using testing::HasSubstr;

/// With the workbook in a folder of its own, as the package's relationships allow.
tl::expected<std::vector<GridSheet>, QString> readBook(const QByteArray& sheets,
                                                       const QByteArray& sheet) {
    const std::map<std::string, QByteArray> parts{
        {"_rels/.rels", R"(<Relationship Type="r/officeDocument" Target="/odd/book.xml"/>)"},
        {"odd/book.xml", "<w>" + sheets + "</w>"},
        {"odd/_rels/book.xml.rels",
         R"(<r><Relationship Id="1" Type="r/worksheet" Target="../s.xml"/>
            <Relationship Id="2" Type="r/chartsheet" Target="chart.xml"/></r>)"},
        {"s.xml", sheet}};

    const QTemporaryDir folder;
    const QString path = folder.filePath("guild.xlsx");
    zip_t* archive = zip_open(path.toUtf8().constData(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        const auto size = static_cast<zip_uint64_t>(bytes.size());
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.constData(), size, 0),
                     0);
    }
    EXPECT_EQ(zip_close(archive), 0);

    return GridFile::readSheets(Files::read(path).value());
}

/// Why a workbook with that many copies of one sheet is refused; empty if it is read.
std::string faultWith(const QByteArray& sheet, int copies) {
    const auto sheets = readBook(QByteArray(R"(<sheet id="1"/>)").repeated(copies), sheet);
    return sheets ? std::string() : sheets.error().toStdString();
}

TEST(Workbook, GivesEveryWorksheetWithItsNameAndWhetherItIsHidden) {
    const auto sheets = readBook(R"(<sheet id="1" name="Old" state="hidden"/><sheet id="2"/>
        <sheet id="1" name="War"/>)",
                                 "<row><c><v>7</v></c></row>")
                            .value();
    ASSERT_EQ(sheets.size(), 2U);
    EXPECT_TRUE(sheets[0].hidden && !sheets[1].hidden);
    EXPECT_EQ(sheets[1].name.toStdString(), "War");
    EXPECT_EQ(sheets[1].grid, Grid{{numberCell(7)}});
}

TEST(WorkbookLimits, CellsAreCountedOverEverySheet) {
    const QByteArray sheet = R"(<row r="300000"><c><v>1</v></c></row>)";
    EXPECT_EQ(faultWith(sheet, 2), "");
    EXPECT_THAT(faultWith(sheet, 5000), HasSubstr(" cells."));
}

TEST(WorkbookLimits, ItUnpacksNoMoreThan64Megabytes) {
    EXPECT_THAT(faultWith(QByteArray(qsizetype{65} << 20, ' '), 1),
                HasSubstr("unpacks to more than 64 MB"));
}

} // namespace
} // namespace yunque::test
