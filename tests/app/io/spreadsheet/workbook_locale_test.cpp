// Qt gives the C library the user's locale, and in most Spanish ones printf writes 1,25.
#include "app/io/spreadsheet/grid.h"
#include "tests/app/io/roster/guild_support.h"

#ifdef __GLIBC__

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <clocale>

namespace yunque::test {
namespace {

/// Compiles the locale "comma" into `folder`, since the system may have no such locale.
void makeCommaLocale(const QTemporaryDir& folder) {
    const auto written = [&](const QString& name, const QByteArray& text) {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(text) == text.size());
        return file.fileName();
    };
    QProcess::execute(
        "localedef",
        {"--quiet", "--force", "--charmap",
         written("charmap", "<code_set_name> UTF-8\nCHARMAP\n<U002C> \\x2c\nEND CHARMAP\n"),
         "--inputfile",
         written("source", "LC_NUMERIC\ndecimal_point \"<U002C>\"\ngrouping -1\nEND LC_NUMERIC\n"),
         folder.filePath("comma")});
}

TEST(WorkbookLocale, NumbersSurviveASystemThatWritesADecimalComma) {
    const QTemporaryDir folder;
    makeCommaLocale(folder);
    qputenv("LOCPATH", QFile::encodeName(folder.path()));
    std::setlocale(LC_NUMERIC, "comma");
    qunsetenv("LOCPATH");
    const auto restore = qScopeGuard([] { std::setlocale(LC_NUMERIC, "C"); });
    ASSERT_STREQ(std::localeconv()->decimal_point, ",");

    const Grid grid{{{"a"}, {"b"}}, {numberCell(121.275), numberCell(7, true)}};
    EXPECT_EQ(GridFile::readSheets(GridFile::toXlsx(grid).value()).value().at(0).grid, grid);
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");
}

} // namespace
} // namespace yunque::test

#endif
