#include "app/io/files.h"
#include "app/io/spreadsheet/delimited.h"
#include "app/io/spreadsheet/workbook.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <algorithm>
#include <clocale>
#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif

namespace yunque {
namespace {

struct Formats {
    lxw_format* heading;
    lxw_format* text;
    lxw_format* percent;
};

Formats addFormats(lxw_workbook* book) {
    const Formats formats{workbook_add_format(book), workbook_add_format(book),
                          workbook_add_format(book)};
    format_set_bold(formats.heading);
    format_set_bottom(formats.heading, LXW_BORDER_THIN);
    format_set_num_format(formats.text, "@");
    format_set_num_format(formats.percent, "0.00%");
    return formats;
}

lxw_error writeCell(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const GridCell& cell,
                    const Formats& formats) {
    if (cell.number) {
        return worksheet_write_number(sheet, row, column, *cell.number / (cell.percent ? 100 : 1),
                                      cell.percent ? formats.percent : nullptr);
    }
    // A workbook's text needs no guard, but the reader takes one off.
    QString text = cell.text.startsWith('\'') ? guarded(cell.text) : cell.text;
    if (!GridFile::fitsInWorkbook(cell)) {
        text.truncate(Workbook::longestText - 2);
        text.chop(text.back().isHighSurrogate() ? 1 : 0);
        text += u'…';
    }
    return worksheet_write_string(sheet, row, column, text.toUtf8().constData(),
                                  row == 0 ? formats.heading : formats.text);
}

lxw_error fill(lxw_workbook* book, const Grid& grid, const QString& title) {
    lxw_worksheet* sheet = workbook_add_worksheet(book, title.toUtf8().constData());
    const Formats formats = addFormats(book);
    worksheet_freeze_panes(sheet, 1, 1);

    std::vector<qsizetype> widths;
    for (std::size_t row = 0; row < grid.size(); ++row) {
        widths.resize(std::max(widths.size(), grid[row].size()));
        for (std::size_t column = 0; column < grid[row].size(); ++column) {
            const GridCell& cell = grid[row][column];
            widths[column] = std::max(widths[column], cell.text.size());
            const lxw_error error = cell.isEmpty()
                                        ? LXW_NO_ERROR
                                        : writeCell(sheet, static_cast<lxw_row_t>(row),
                                                    static_cast<lxw_col_t>(column), cell, formats);
            if (error != LXW_NO_ERROR) {
                return error;
            }
        }
    }
    for (std::size_t i = 0; i < widths.size(); ++i) {
        const auto column = static_cast<lxw_col_t>(i);
        worksheet_set_column(sheet, column, column,
                             std::clamp(static_cast<double>(widths[i]) + 3, 10.0, 45.0), nullptr);
    }
    return LXW_NO_ERROR;
}

/// The library writes its numbers with printf, and except on Windows Qt has given that the user's
/// locale, which may have a decimal comma.
lxw_error closeInPlainLocale(lxw_workbook* book) {
#ifdef Q_OS_UNIX
    static locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    const auto restore = qScopeGuard([usual = uselocale(plain)] { uselocale(usual); });
#endif
    return workbook_close(book);
}

} // namespace

tl::expected<QByteArray, QString> Workbook::write(const Grid& grid) {
    const auto failure = [](const QString& cause) {
        return tl::unexpected(tr("The workbook cannot be written: %1").arg(cause));
    };

    // The oldest library that we build with writes to a named file only.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return failure(folder.errorString());
    }
    const QString path = folder.filePath("table.xlsx");
    lxw_workbook* book = workbook_new(path.toUtf8().constData());
    if (book == nullptr) {
        return failure(lxw_strerror(LXW_ERROR_MEMORY_MALLOC_FAILED));
    }

    const lxw_error filled = fill(book, grid, tr("Members"));
    const lxw_error closed = closeInPlainLocale(book);
    if (filled != LXW_NO_ERROR || closed != LXW_NO_ERROR) {
        return failure(lxw_strerror(filled != LXW_NO_ERROR ? filled : closed));
    }
    return Files::read(path);
}

} // namespace yunque
