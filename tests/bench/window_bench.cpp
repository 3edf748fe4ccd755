// The window, on whatever display it is given. docs/performance.md has the method and the figures.
#include "app/widgets/charts/chart_card.h"
#include "app/widgets/rows/row_view.h"
#include "app/widgets/window/main_window.h"

#include <QApplication>
#include <QChartView>
#include <QElapsedTimer>
#include <QFile>
#include <QHBoxLayout>
#include <QLineSeries>
#include <QProcess>
#include <QSettings>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>

namespace yunque::test {
namespace {

constexpr int edits = 100;
constexpr const char* startUpFlag = "--start-up";

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Runs the event loop until `done`, paints what is pending, and returns the longest single turn.
template <typename Done>
double runUntil(const Done& done) {
    double longest = 0;
    for (bool last = false; !last;) {
        last = done();
        QElapsedTimer turn;
        turn.start();
        QCoreApplication::processEvents();
        if (last) {
            QCoreApplication::processEvents(); // a scene asks for its repaint one turn late
        }
        longest = std::max(longest, millisecondsOf(turn));
        QThread::usleep(last ? 0 : 20);
    }
    return longest;
}

void show(QWidget& window) {
    window.show();
    if (!QTest::qWaitForWindowExposed(&window)) {
        qFatal("The window did not open.");
    }
}

/// A field in one of the editors, and the text for a number from 0 to 39.
struct Field {
    const char* view;
    const char* key;
    QString (*text)(int);
};

constexpr Field firstBonus{"item", "line/0", [](int value) { return QString::number(value); }};

/// Through the model that the editor writes to.
void type(MainWindow& window, const Field& field, int value) {
    RowModel& model = window.findChild<RowView*>(field.view)->rows();
    if (!model.setData(model.indexOfKey(field.key, 1), field.text(value))) {
        qFatal("The edit was refused.");
    }
}

/// Never the one before.
int nextValue() {
    static int count = 0;
    return ++count % 40;
}

/// Until all of `awaited` are painted.
double editToRepaint(MainWindow& window, const Field& field,
                     const std::vector<const Computation*>& awaited, int times = edits) {
    std::vector<double> taken;
    for (int edit = 0; edit < times; ++edit) {
        std::size_t arrivals = 0;
        const QObject listener;
        for (const Computation* one : awaited) {
            QObject::connect(one, &Computation::answered, &listener, [&] { ++arrivals; });
        }
        QElapsedTimer timer;
        timer.start();
        type(window, field, nextValue());
        runUntil([&] { return arrivals >= awaited.size(); });
        taken.push_back(millisecondsOf(timer));
        runUntil([&] { return !window.planner().busy(); });
    }
    return median(taken);
}

/// The same points in views of the same size, as plain lines on Qt Charts' default axes.
double bareRepaint(const MainWindow& window) {
    QWidget bare;
    auto* layout = new QHBoxLayout(&bare);
    QList<std::pair<QLineSeries*, QList<QPointF>>> lines;

    for (const ChartCard* card : window.findChildren<ChartCard*>()) {
        if (!card->isVisible()) {
            continue;
        }
        auto* view = new QChartView;
        view->setRenderHint(QPainter::Antialiasing);
        view->setFixedSize(card->findChild<QChartView*>()->size());
        view->chart()->legend()->hide();
        for (const Plot::Column& column : card->plot().columns) {
            lines.push_back({new QLineSeries, {}});
            for (qsizetype i = 0; i < column.y.size(); ++i) {
                lines.back().second << QPointF(card->plot().x[i], column.y[i]);
            }
            lines.back().first->replace(lines.back().second);
            view->chart()->addSeries(lines.back().first);
        }
        view->chart()->createDefaultAxes();
        layout->addWidget(view);
    }
    show(bare);

    std::vector<double> times;
    for (int edit = 0; edit < edits; ++edit) {
        QElapsedTimer timer;
        timer.start();
        for (auto& [series, points] : lines) {
            points.front().ry() += edit % 2 == 0 ? 1 : -1;
            series->replace(points);
        }
        runUntil([] { return true; });
        times.push_back(millisecondsOf(timer));
    }
    return median(times);
}

/// Chooses every attack in turn and edits a bonus under it, on each of the result tabs.
double longestStall(MainWindow& window) {
    Planner& planner = window.planner();
    auto* tabs = window.findChild<QTabWidget*>("results");
    double longest = 0;
    const auto timed = [&](const auto& action) {
        QElapsedTimer timer;
        timer.start();
        action();
        const double acting = millisecondsOf(timer);
        longest = std::max({longest, acting, runUntil([&] { return !planner.busy(); })});
    };

    for (const AttackInfo& attack : planner.game().attacks) {
        planner.selection.edit({}, [&](Character& character) {
            character.classId = attack.classId.empty() ? character.classId : attack.classId;
            character.branch.clear();
            character.stats["int"] = 150;
            character.items[0].stats["magic_min"] = 100;
            character.items[0].stats["magic_max"] = 200;
        });
        timed([&] {
            planner.selection.changeView([&](View& view) { view.matchup.attack = attack.id; });
        });
        for (int tab = 0; tab < tabs->count(); ++tab) {
            timed([&] { tabs->setCurrentIndex(tab); });
            timed([&] { type(window, firstBonus, nextValue()); });
        }
    }
    return longest;
}

void report(const char* name, MainWindow& window, const Field& field) {
    const Results& results = window.planner().results;
    const double edit = editToRepaint(window, field, {&results.figures, &results.charts});
    const double bare = bareRepaint(window);
    std::printf("%-22s %6.1f ms from edit to repaint, %.1f times a bare repaint (%.1f ms)\n", name,
                edit, edit / bare, bare);
}

void openFirstExample(MainWindow& window, const char* id) {
    window.planner().document.reset(loadExample(examplesOf(ruleSet(id).info(), {}).front(), {}));
    if (window.planner().selection.isWholeFight()) {
        window.planner().selection.changeView(
            [](View& view) { view.matchup.attack = normalAttack; });
    }
    runUntil([&] { return !window.planner().busy(); });
}

/// Each typical rival against the next.
void measureWholeFights(MainWindow& window) {
    Planner& planner = window.planner();
    const Results& results = planner.results;
    const std::vector<Character> rivals = planner.document.typical().offered();
    for (std::size_t branch = 0; branch < rivals.size(); ++branch) {
        Plan plan{.ruleSet = planner.game().id,
                  .characters = {rivals[branch], rivals[(branch + 1) % rivals.size()]}};
        plan.characters.front().filledIn = {};
        plan.characters.front().rival = false;
        planner.document.reset(plan);
        runUntil([&] { return !planner.busy(); });

        const auto until = [&](const Computation& one) {
            return editToRepaint(window, firstBonus, {&one}, 11);
        };
        std::printf("%-30s headline %5.1f ms, charts %5.1f ms, chance to win %5.1f ms\n",
                    rivals[branch].name.c_str(), until(results.fight), until(results.charts),
                    until(results.duel));
    }
}

void measureOtherGames(MainWindow& window) {
    window.findChild<QTabWidget*>("results")->setCurrentIndex(0);
    openFirstExample(window, "pso2-early");
    report("PSO2", window,
           {"item", "weapon_s_atk", [](int value) { return QString::number(1101 + value); }});

    openFirstExample(window, "mu-jewel");
    report("MU, range 50,000 wide", window,
           {"set_figures", "damage_range",
            [](int value) { return QString("%1-%2").arg(150'001 + value).arg(200'000 + value); }});
    window.planner().selection.selectItem("wings");
    report("MU, editing the wings", window,
           {"item", "wing_damage", [](int value) { return QString::number(60 + value); }});
}

/// In the child process: does what the program's main does, and reports once the figures are
/// painted.
void reportStartUp(MainWindow& window) {
    runUntil([&] { return !window.planner().busy(); });
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    std::puts(text.mid(text.indexOf("VmHWM:") + 6).simplified().split(' ').front());
    std::fflush(stdout);
}

void measureStartUp() {
    std::vector<double> times;
    std::vector<double> megabytes;
    for (int run = 0; run < 11; ++run) {
        QProcess child;
        QElapsedTimer timer;
        timer.start();
        child.start(QCoreApplication::applicationFilePath(), {startUpFlag});
        if (!child.waitForReadyRead()) {
            qFatal("The child did not report.");
        }
        times.push_back(millisecondsOf(timer));
        megabytes.push_back(child.readAll().trimmed().toDouble() * 1024 / 1e6);
        child.waitForFinished();
    }
    std::printf("start-up               %6.0f ms, %.0f MB at the peak\n", median(times),
                median(megabytes));
}

} // namespace
} // namespace yunque::test

int main(int argc, char** argv) {
    using namespace yunque;
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    Preferences preferences;
    MainWindow window(preferences);
    test::show(window);
    if (QApplication::arguments().contains(test::startUpFlag)) {
        test::reportStartUp(window);
        return 0;
    }

    test::measureWholeFights(window);
    test::openFirstExample(window, "metin2-paraiso");
    test::report("Metin2", window, test::firstBonus);
    std::printf("longest stall          %6.1f ms\n", test::longestStall(window));
    test::measureOtherGames(window);
    window.hide();
    test::measureStartUp();
}
