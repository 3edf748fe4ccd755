#include "app/widgets/guild/guild_page.h"

#include "app/widgets/guild/heat_map_view.h"
#include "app/widgets/guild/roster_tab.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/matchup/situation_button.h"

#include "app/models/guild/pairing_model.h"
#include "app/widgets/guild/assumed_strip.h"
#include "app/widgets/guild/guild_boxes.h"
#include "app/widgets/guild/guild_export.h"
#include "app/widgets/guild/guild_tabs.h"
#include "app/widgets/guild/matchups_tab.h"
#include "app/widgets/guild/roster_table.h"

#include <QMenu>
#include <QProgressBar>
#include <QTabWidget>
#include <QTimer>

namespace yunque {

GuildPage::GuildPage(Selection& selection, const Catalogs& catalogs, Guild& guild)
    : m_selection(selection), m_guild(guild), m_roster(new RosterTab(selection, catalogs, guild)) {
    auto* matchups = new MatchupsTab(selection, guild);
    auto* pairs = new PairingModel(selection.document(), guild);
    QTabWidget* tabs = tabWidget("guild");
    addTab(tabs, m_roster, tr("Roster"), tr("Every member's figures, to sort, filter and edit."));
    addTab(tabs, matchups, tr("Matchups"), tr("Everyone against everyone, as a heat map."));
    addTab(tabs, GuildTabs::why(selection, guild), tr("Why"),
           tr("What makes one member stronger than another."));
    addTab(tabs, GuildTabs::pairs(selection, guild, pairs), tr("Who takes whom"),
           tr("The best one-to-one pairing of two teams."));
    setLayout(down({makeTools(matchups->view()), new AssumedStrip(selection, guild), tabs}));

    // The export needs both, from any tab.
    needs(this, {&guild.standings, &guild.matrix, &guild.unfilled});
    whileShown(this, [this](bool shown) { m_roster->table().members().setWatched(shown); });

    connect(m_roster, &RosterTab::matchupChosen, this, &GuildPage::openMatchup);
    connect(m_roster, &RosterTab::codesRequested, this, &GuildPage::codesRequested);
    connect(&matchups->view(), &HeatMapView::matchupChosen, this, &GuildPage::openMatchup);
    connect(pairs, &PairingModel::matchupChosen, this, &GuildPage::openMatchup);

    const auto fitGame = [this, tabs] {
        tabs->setTabVisible(Pairs, m_selection.game().playersFight);
    };
    connect(&selection.document(), &Document::wasReset, this, fitGame);
    fitGame();
}

RosterTable* GuildPage::roster() const {
    return m_roster->isVisible() ? &m_roster->table() : nullptr;
}

QWidget* GuildPage::makeTools(const HeatMapView& heatMap) {
    auto* attack = new ChoiceBox("guild_attack", tr("Attack"), m_selection, [this] {
        const GuildBoxes boxes(m_selection, m_guild);
        const std::string current = m_guild.request().attack;
        std::vector choices{boxes.choice(tr("the normal hit"), &View::Guild::attack, normalAttack,
                                         current == normalAttack),
                            boxes.choice(tr("their usual attack"), &View::Guild::attack,
                                         Guild::usualAttacks, current.empty())};
        if (m_selection.game().wholeFights) {
            choices.insert(choices.begin(), boxes.choice(tr("a whole fight"), &View::Guild::attack,
                                                         rotationAttack, m_guild.byWholeFights()));
        }
        return choices;
    });

    QToolButton* import = textButton("import", "plus", tr("Import…"));
    import->setToolTip(tr("Tables (CSV, TSV, xlsx), share codes and plans"));
    connect(import, &QToolButton::clicked, this, &GuildPage::importRequested);

    QToolButton* save = textButton("export", "down", tr("Export"));
    save->setMenu(new GuildExport(m_selection, m_guild, m_roster->table(), heatMap, save));
    save->setPopupMode(QToolButton::InstantPopup);

    auto* situation = new SituationButton(m_selection);
    situation->setObjectName("guild_situation");
    return holding(across({plainLabel(tr("Measured by"), true), attack, situation, nullptr,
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
        const Guild& guild = m_guild;
        progress->setVisible(guild.matrix.busy() || guild.stopped());
        bar->setHidden(guild.stopped());
        bar->setValue(qRound(100 * guild.matrix.progress()));
        text->setText(guild.stopped() ? tr("The matchups are not computed.")
                                      : tr("Computing the matchups"));
        stop->setText(guild.stopped() ? tr("Compute") : tr("Cancel"));
    };
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, follow);
    connect(&m_guild.matrix, &Computation::stateChanged, this, [this, timer, follow] {
        if (m_guild.matrix.busy()) {
            timer->start(200);
        } else {
            timer->stop();
            follow();
        }
    });
    connect(stop, &QToolButton::clicked, this, [this] { m_guild.setStopped(!m_guild.stopped()); });
    progress->setHidden(true);
    return progress;
}

void GuildPage::openMatchup(const CharacterId& attacker, const CharacterId& target) {
    const Document& document = m_selection.document();
    if (document.find(attacker) != nullptr && document.find(target) != nullptr) {
        Q_EMIT matchupOpened();

        // Until now the roster's rival may have been whoever was the target.
        m_selection.changeView([this](View& view) { view.guild.rival = m_guild.rival().id; });
        m_selection.setMatchup(
            attacker, target,
            attackOf(document.game(), *document.find(attacker), m_guild.request().attack).id);
    }
}

} // namespace yunque
