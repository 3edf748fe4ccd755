// The matrix of a large guild, alone and under the live window. docs/performance.md has the
// figures.
#include "app/widgets/window/main_window.h"
#include "app/widgets/window/sidebar.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QSettings>
#include <QTemporaryDir>
#include <QThread>

#include "app/io/roster/snapshots.h"
#include "app/text/strings.h"
#include "app/widgets/guild/guild_page.h"
#include "core/model/plan_json.h"
#include "core/sheets/plan_check.h"
#include <QTabWidget>
#include <QUuid>
#include <cstdio>

namespace yunque::test {
namespace {

/// The players of a game's examples over and over, each a little different.
Plan guildOf(const char* id, std::size_t members) {
    const GameInfo& game = ruleSet(id).info();
    std::vector<Character> models = typicalRivals(game, Glossary(game));
    for (const Example& example : examplesOf(game, {})) {
        if (Plan plan = loadExample(example, {}); plan.characters.size() > 10) {
            models = std::move(plan.characters);
        }
    }
    Plan plan{.ruleSet = id};
    for (std::size_t number = 0; number < members; ++number) {
        Character& member = plan.characters.emplace_back(models[number % models.size()]);
        member.name += ' ' + std::to_string(number);
        member.stats["critical"] += static_cast<double>(number % 7);
    }
    return plan;
}

double secondsFor(const Plan& plan) {
    QElapsedTimer timer;
    timer.start();
    makeMatrix(ruleSet(plan.ruleSet), plan.characters, {.attack = normalAttack});
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

double medianFor(const Plan& plan) {
    std::array<double, 5> times{};
    std::ranges::generate(times, [&] { return secondsFor(plan); });
    std::ranges::sort(times);
    return times[2];
}

void weighYearOfImports() {
    Plan plan = guildOf("metin2-paraiso", 100);
    for (Character& member : plan.characters) {
        member.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    }
    for (int week = 0; week < 52; ++week) {
        for (Character& member : plan.characters) {
            member.stats["hp"] += static_cast<double>(qHash(qs(member.id), week) % 300);
        }
        plan.guild.history.push_back(takeSnapshot(
            plan.ruleSet, plan.characters, QDate(2026, 1, 1).addDays(7LL * week), "form.xlsx"));
    }
    const std::string text = writePlan(plan);
    QElapsedTimer timer;
    timer.start();
    const bool opens = openPlan(text).has_value();
    std::printf("a year of weekly imports of 100 members: %.2f MB, %s in %lld ms\n",
                static_cast<double>(text.size()) / 1e6, opens ? "opens" : "is refused",
                timer.elapsed());
}

/// From opening the page, and then each of its tabs, until nothing is being computed.
void timeAnswers(const Plan& plan) {
    Preferences preferences;
    MainWindow window(preferences);
    window.show();
    window.planner().document.reset(plan);
    QElapsedTimer timer;
    timer.start();
    window.findChild<Sidebar*>()->showPage(Sidebar::Guild);
    auto* tabs = window.findChild<QTabWidget*>("guild");
    for (int tab = GuildPage::Roster; tab <= GuildPage::Pairs; ++tab) {
        tabs->setCurrentIndex(tab);
        while (window.planner().busy()) {
            QCoreApplication::processEvents();
            QThread::msleep(1);
        }
        std::printf("%zu members, %s: %lld ms\n", plan.characters.size(),
                    qPrintable(tabs->tabText(tab)), timer.restart());
    }
}

void watchWindow(const Plan& plan) {
    Preferences preferences;
    MainWindow window(preferences);
    window.show();
    Planner& planner = window.planner();
    planner.document.reset(plan);
    QCoreApplication::processEvents();

    QElapsedTimer turn;
    turn.start();
    window.findChild<Sidebar*>()->showPage(Sidebar::Guild);
    QCoreApplication::processEvents();
    const qint64 opening = turn.elapsed();
    window.findChild<QTabWidget*>("guild")->setCurrentIndex(GuildPage::Matchups);

    qint64 longest = 0;
    while (planner.busy()) {
        turn.start();
        QCoreApplication::processEvents();
        longest = std::max(longest, turn.elapsed());
        QThread::msleep(1);
    }
    std::printf("the page opens in %lld ms; longest stall while it computes %lld ms\n", opening,
                longest);
}

} // namespace
} // namespace yunque::test

int main(int argc, char** argv) {
    using namespace yunque::test;
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    weighYearOfImports();
    timeAnswers(guildOf("metin2-paraiso", 40));
    const yunque::Plan large = guildOf("metin2-paraiso", 1000);
    const double few = medianFor(guildOf("metin2-paraiso", 100));
    const double many = secondsFor(large);
    std::printf("Metin2: 100 members %.3f s; 1,000 members %.2f s, %.0f times that\n", few, many,
                many / few);
    std::printf("PSO2:   100 members %.3f s\n", medianFor(guildOf("pso2-early", 100)));
    std::printf("MU:     100 members %.3f s\n", medianFor(guildOf("mu-jewel", 100)));
    watchWindow(large);

    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    std::printf("peak memory %.0f MB\n",
                text.mid(text.indexOf("VmHWM:") + 6).simplified().split(' ').front().toDouble() *
                    1024 / 1e6);
}
