#include "app/widgets/window/workspace.h"

#include "app/text/strings.h"
#include "app/widgets/advice/changes_label.h"
#include "app/widgets/advice/improve_page.h"
#include "app/widgets/build/build_page.h"
#include "app/widgets/build/gear_tab.h"
#include "app/widgets/compare/compare_page.h"
#include "app/widgets/dialogs/rules_dialog.h"
#include "app/widgets/guild/guild_page.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/matchup/matchup_bar.h"
#include "app/widgets/window/refusal_strip.h"
#include "core/model/find.h"

#include <QStackedWidget>
#include <QTabWidget>

namespace yunque {
namespace {

constexpr std::size_t itemsWorthASearch = 40;

} // namespace

Workspace::Workspace(Planner& planner, const Place& place)
    : m_planner(planner), m_earlierTabs(place.openTabs), m_sidebar(new Sidebar(planner.selection)),
      m_buildPage(new BuildPage(planner)), m_pages{{Sidebar::Build, m_buildPage}} {
    auto* bar = new MatchupBar(planner.selection, planner.surveys);
    auto* stack = new QStackedWidget;
    stack->addWidget(m_buildPage);

    connect(m_sidebar, &Sidebar::blankCharacterAdded, this, &Workspace::startOnCharacter);
    connect(m_sidebar, &Sidebar::pageChosen, this, [this, stack, bar](int number) {
        const auto page = static_cast<Sidebar::Page>(number);
        if (!m_pages.contains(page)) {
            m_pages[page] = makePage(page);
            reopenTabs(m_pages[page]);
            stack->addWidget(m_pages[page]);
        }
        stack->setCurrentWidget(m_pages[page]);
        bar->setHidden(page == Sidebar::Guild);
    });
    connect(m_sidebar, &Sidebar::stepChosen, this, &Workspace::goTo);
    connect(bar, &MatchupBar::rulesRequested, this,
            [this] { RulesDialog(m_planner.selection, m_planner.workers, this).exec(); });

    auto* preview = new ChangesLabel(planner.document, planner.advisor.preview, "preview");
    preview->setFixedWidth(ems(this, 40));

    // The strips float over the page, so that nothing moves under the pointer when they appear.
    auto* main = new QGridLayout;
    main->setContentsMargins({});
    main->setSpacing(0);
    main->addWidget(bar, 0, 0);
    main->addWidget(stack, 1, 0);
    main->addWidget(preview, 1, 0, Qt::AlignBottom | Qt::AlignRight);
    main->addWidget(new RefusalStrip(planner.document), 1, 0, Qt::AlignBottom | Qt::AlignRight);
    main->setRowStretch(1, 1);

    setLayout(across({m_sidebar, holding(main)}));
    layout()->setContentsMargins(8, 8, 8, 8);
    layout()->setSpacing(10);

    reopenTabs(m_buildPage);
    m_sidebar->showPage(place.page);
}

Workspace::Place Workspace::place() const {
    Place place{m_sidebar->page(), m_earlierTabs};
    for (const QTabWidget* tabs : findChildren<QTabWidget*>()) {
        place.openTabs[tabs->objectName()] = tabs->currentIndex();
    }
    return place;
}

void Workspace::reopenTabs(const QWidget* page) const {
    for (QTabWidget* tabs : page->findChildren<QTabWidget*>()) {
        tabs->setCurrentIndex(m_earlierTabs.value(tabs->objectName()));
    }
}

BuildPage& Workspace::showBuildPage() const {
    m_sidebar->showPage(Sidebar::Build);
    return *m_buildPage;
}

RosterTable* Workspace::roster() const {
    return m_guildPage == nullptr ? nullptr : m_guildPage->roster();
}

void Workspace::startOnCharacter() const {
    showBuildPage().editCharacterField("name");
}

void Workspace::goTo(CopyingModel::Step step) const {
    const GameInfo& game = m_planner.game();
    switch (step) {
    case CopyingModel::Step::Identity:
        showBuildPage().editCharacterField("class");
        break;
    case CopyingModel::Step::Weapon:
        showBuildPage().showGear().editSlot(qs(game.slots.front().id) + "/0");
        break;
    case CopyingModel::Step::Gear:
        showBuildPage().showGear().editNextEmptySlot();
        break;
    case CopyingModel::Step::SetFigure:
        showBuildPage().showGear().editSetFigure();
        break;
    case CopyingModel::Step::Totals:
        showBuildPage().editCharacterField(
            qs(findBy(game.stats, &StatInfo::role, StatRole::Primary)->id));
    }
}

void Workspace::showWhatPlanIsFor() const {
    const Selection& selection = m_planner.selection;
    m_sidebar->showPage(!m_planner.guild.teams().empty()                      ? Sidebar::Guild
                        : selection.edited().items.size() > itemsWorthASearch ? Sidebar::Improve
                                                                              : Sidebar::Build);
    if (auto* advice = findChild<ImprovePage*>(); m_sidebar->page() == Sidebar::Improve) {
        advice->showTab(ImprovePage::BestSet);
    }
    // A hit at a fixed roll is there to be followed by hand.
    m_buildPage->showResults(selection.request().roll != Roll::All);
}

QWidget* Workspace::makePage(Sidebar::Page page) {
    if (page == Sidebar::Compare) {
        return new ComparePage(m_planner.selection, m_planner.comparison);
    }
    if (page == Sidebar::Improve) {
        return new ImprovePage(m_planner.selection, m_planner.advisor, m_planner.optimizer,
                               m_planner.designer);
    }
    m_guildPage =
        new GuildPage(m_planner.selection, m_planner.catalogs, m_planner.guild, m_planner.surveys);
    connect(m_guildPage, &GuildPage::importRequested, this, &Workspace::importRequested);
    connect(m_guildPage, &GuildPage::codesRequested, this, &Workspace::codesRequested);
    connect(m_guildPage, &GuildPage::matchupOpened, this, [this] { showBuildPage(); });
    return m_guildPage;
}

} // namespace yunque
