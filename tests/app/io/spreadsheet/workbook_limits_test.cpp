#include "app/io/files.h"
#include "app/io/spreadsheet/grid.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>
#include <zip.h>

namespace yunque::test {
namespace {

using testing::HasSubstr;

/// Why a workbook with that many copies of one sheet is refused; empty if it is read.
std::string faultWith(const QByteArray& sheet, int copies) {
    const std::map<std::string, QByteArray> parts{
        {"xl/workbook.xml", "<w>" + QByteArray(R"(<sheet id="1"/>)").repeated(copies) + "</w>"},
        {"xl/_rels/workbook.xml.rels", R"(<Relationship Id="1" Target="sheet.xml"/>)"},
        {"xl/sheet.xml", sheet}};

    const QTemporaryDir folder;
    const QString path = folder.filePath("guild.xlsx");
    zip_t* archive = zip_open(path.toUtf8().constData(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        const auto size = static_cast<zip_uint64_t>(bytes.size());
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.constData(), size, 0),
                     0);
    }
    EXPECT_EQ(zip_close(archive), 0);

    const auto grid = GridFile::read(Files::read(path).value(), [](const Grid&) { return 0; });
    return grid ? std::string() : grid.error().toStdString();
}

TEST(WorkbookLimits, CellsAreCountedOverEverySheetThatIsSearched) {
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
