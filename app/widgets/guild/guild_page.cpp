// guild_page_tabs.cpp has the tabs, and guild_page_export.cpp what is saved from them.
#include "app/widgets/guild/guild_page.h"

#include "app/widgets/guild/heat_map_view.h"
#include "app/widgets/guild/roster_tab.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/shown_watch.h"
#include "app/widgets/matchup/situation_button.h"
#include "core/model/find.h"

#include <QMenu>
#include <QProgressBar>
#include <QTabWidget>
#include <QTimer>

namespace yunque {

GuildPage::GuildPage(Planner& planner)
    : m_planner(planner), m_tabs(new QTabWidget), m_roster(new RosterTab(planner)),
      m_heatMap(new HeatMapView) {
    m_tabs->setObjectName("guild");
    addTab(m_tabs, m_roster, tr("Roster"), tr("Every member's figures, to sort, filter and edit."));
    addTab(m_tabs, makeMatchupsTab(), tr("Matchups"),
           tr("Everyone against everyone, as a heat map."));
    addTab(m_tabs, makeWhyTab(), tr("Why"), tr("What makes one member stronger than another."));
    addTab(m_tabs, makePairsTab(), tr("Who takes whom"),
           tr("The best one-to-one pairing of two teams."));
    setLayout(down({makeTools(), m_tabs}));

    new ShownWatch(this, [&planner](bool shown) { planner.guild.setActive(shown); });
    connect(m_roster, &RosterTab::matchupChosen, this, &GuildPage::openMatchup);
    connect(m_roster, &RosterTab::codesRequested, this, &GuildPage::codesRequested);
    connect(m_heatMap, &HeatMapView::matchupChosen, this, &GuildPage::openMatchup);
    connect(&planner.guild, &Guild::started, this,
            [this] { m_tabs->setTabVisible(Pairs, m_planner.game().playersFight); });
}

RosterTable* GuildPage::roster() const {
    return m_roster->isVisible() ? &m_roster->table() : nullptr;
}

QWidget* GuildPage::makeTools() {
    QComboBox* attack = comboBox("guild_attack", tr("Attack"));
    attack->addItems({tr("the normal hit"), tr("their usual attack")});
    attack->setCurrentIndex(m_planner.guild.usualAttacks() ? 1 : 0);
    connect(attack, &QComboBox::activated, this,
            [this](int index) { m_planner.guild.setUsualAttacks(index == 1); });

    QToolButton* import = textButton("import", "plus", tr("Import…"));
    import->setToolTip(tr("Tables (CSV, TSV, xlsx), share codes and plans"));
    connect(import, &QToolButton::clicked, this, &GuildPage::importRequested);

    QToolButton* save = textButton("export", "down", tr("Export"));
    save->setMenu(new QMenu(save));
    save->setPopupMode(QToolButton::InstantPopup);
    fillExportMenu(save->menu());

    auto* situation = new SituationButton(m_planner);
    situation->setObjectName("guild_situation");
    return holding(across({plainLabel(tr("Everyone uses"), true), attack, situation, nullptr,
                           makeProgress(), import, save}));
}

QWidget* GuildPage::makeProgress() {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Computing the matchups"));
    bar->setTextVisible(false);
    bar->setFixedWidth(ems(this, 10));
    QToolButton* stop = textButton("stop", "close", {});
    QLabel* text = plainLabel({}, true);
    QWidget* progress = holding(across({text, bar, stop}));

    // On a timer, so that a quick run never flashes it.
    const auto follow = [=, this] {
        const Guild& guild = m_planner.guild;
        progress->setVisible(guild.computing() || guild.stopped());
        bar->setHidden(guild.stopped());
        bar->setValue(qRound(100 * guild.progress()));
        text->setText(guild.stopped() ? tr("The matchups are not computed.")
                                      : tr("Computing the matchups"));
        stop->setText(guild.stopped() ? tr("Compute") : tr("Cancel"));
    };
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, follow);
    connect(&m_planner.guild, &Guild::started, timer, [timer] { timer->start(200); });
    connect(&m_planner.guild, &Guild::matrixChanged, this, [timer, follow] {
        timer->stop();
        follow();
    });
    connect(stop, &QToolButton::clicked, this,
            [this] { m_planner.guild.setStopped(!m_planner.guild.stopped()); });
    progress->setHidden(true);
    return progress;
}

void GuildPage::openMatchup(const std::string& attacker, const std::string& target) {
    const std::vector<Character>& characters = m_planner.document.plan().characters;
    const Character* first = findBy(characters, &Character::name, attacker);
    const Character* second = findBy(characters, &Character::name, target);
    if (first != nullptr && second != nullptr) {
        Q_EMIT matchupOpened();
        m_planner.selection.setMatchup(static_cast<int>(first - characters.data()),
                                       static_cast<int>(second - characters.data()),
                                       m_planner.guild.request().attack);
    }
}

} // namespace yunque
