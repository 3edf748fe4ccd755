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
    if (const auto grid = readWorksheet(parts.value(0), lookups)) {
        GridFile::toCsv(*grid);
    }
}

} // namespace yunque::test
