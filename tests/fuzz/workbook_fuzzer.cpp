// A workbook, or its sheet, strings and styles between zero bytes, since a zip has checksums.
#include "app/io/spreadsheet/worksheet.h"
#include "tests/fuzz/fuzz.h"

namespace yunque::test {

void fuzz(const RuleSet& rules, const QByteArray& bytes) {
    if (GridFile::isWorkbook(bytes)) {
        importAndReopen(rules, bytes);
        return;
    }
    const QByteArrayList parts = bytes.split('\0');
    const SheetLookups lookups{readSharedStrings(parts.value(1)), readCellFormats(parts.value(2))};
    if (const auto sheet = readWorksheet(parts.value(0), lookups)) {
        GridFile::toCsv(sheet->grid);
        require(std::ranges::all_of(sheet->hiddenRows,
                                    [&](std::size_t row) { return row < sheet->grid.size(); }),
                "a hidden row is one of the grid's");
    }
}

} // namespace yunque::test
