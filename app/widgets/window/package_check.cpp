#include "app/widgets/window/package_check.h"

#include "app/text/language.h"
#include "app/widgets/window/main_window.h"

#include <QApplication>
#include <QFontDatabase>
#include <QImageReader>
#include <QLibraryInfo>
#include <QTimer>
#include <QTranslator>

#include <algorithm>
#include <array>
#include <utility>

namespace yunque {
namespace {

/// Long enough for the charts to be drawn after the figures arrive.
constexpr int pauseMilliseconds = 500;

bool require(bool holds, const char* fault) {
    if (!holds) {
        qCritical("%s", fault);
    }
    return holds;
}

bool passes(MainWindow& window, const QString& picture) {
    const QString translations = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    const auto hasQtsOwn = [&](const QString& code) {
        return QTranslator().load("qtbase_" + code, translations);
    };
    const std::array results{
        require(QImageReader::supportedImageFormats().contains("svg"), "No SVG image plugin."),
        require(!QIcon(":/yunque.svg").pixmap(32).isNull(), "The icon cannot be drawn."),
        require(std::ranges::all_of(languageCodes().mid(1), hasQtsOwn),
                "A language has no qtbase_*.qm."),
        require(!QFontDatabase::families().isEmpty(), "No fonts."),
        require(QApplication::activeModalWidget() == nullptr, "A message holds up the window."),
        require(window.grab().save(picture), "The picture cannot be saved."),
    };
    return std::ranges::count(results, false) == 0;
}

} // namespace

void checkPackageAndExit(MainWindow& window, const QString& picture) {
    auto* timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, &window,
                     [&window, picture, wasIdle = false]() mutable {
                         const bool idle = !window.planner().busy();
                         if (std::exchange(wasIdle, idle) && idle) {
                             QApplication::exit(passes(window, picture) ? 0 : 1);
                         }
                     });
    timer->start(pauseMilliseconds);
}

} // namespace yunque
