#include "app/widgets/guild/guild_page.h"

#include "app/widgets/guild/heat_map_view.h"
#include "app/widgets/guild/roster_tab.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/matchup/situation_button.h"

#include "app/widgets/guild/assumed_strip.h"
#include "app/widgets/guild/guild_boxes.h"
#include "app/widgets/guild/guild_export.h"
#include "app/widgets/guild/guild_tabs.h"
#include "app/widgets/guild/matchups_tab.h"
#include "app/widgets/guild/roster_table.h"

#include "app/widgets/build/survey_tabs.h"
#include "app/widgets/guild/guild_progress.h"
#include <QMenu>
#include <QTabWidget>

namespace yunque {

GuildPage::GuildPage(Selection& selection, const Catalogs& catalogs, Guild& guild, Surveys& surveys)
    : m_selection(selection), m_guild(guild), m_roster(new RosterTab(selection, catalogs, guild)) {
    auto* matchups = new MatchupsTab(selection, guild);
    const GuildTabs lists(selection, guild);
    QTabWidget* tabs = tabWidget("guild");
    addTab(tabs, m_roster, tr("Roster"), tr("Every member's figures, to sort, filter and edit."));
    addTab(tabs, lists.ranking(), tr("Ranking"), tr("Who is strongest, and who weakest."));
    addTab(tabs, lists.fixes(), tr("What to fix"), tr("What each member should fix first."));
    addTab(tabs, lists.requirements(), tr("Requirements"),
           tr("Who meets your minimums, and who falls short."));
    addTab(tabs, lists.progress(), tr("Progress"), tr("Who rose, fell, joined or did not answer."));
    addTab(tabs, lists.pairs([this](const CharacterId& own, const CharacterId& other) {
        openMatchup(own, other);
    }),
           tr("Who takes whom"), tr("The best one-to-one pairing of two teams."));
    addTab(tabs, matchups, tr("Matchups"), tr("Everyone against everyone, as a heat map."));
    addTab(tabs, lists.why(), tr("Why"), tr("What makes one member stronger than another."));
    addTab(tabs, SurveyTabs::boss(selection, surveys), tr("Boss"),
           tr("Whether your members together beat a boss's regeneration, and in what time."));
    setLayout(down({makeTools(matchups->view(), tabs), new AssumedStrip(selection, guild), tabs}));

    needs(this, {&guild.unfilled});
    needs(m_roster, {&guild.standings});
    whileShown(this, [this](bool shown) { m_roster->table().members().setWatched(shown); });

    connect(m_roster, &RosterTab::matchupChosen, this, &GuildPage::openMatchup);
    connect(m_roster, &RosterTab::codesRequested, this, &GuildPage::codesRequested);
    connect(&matchups->view(), &HeatMapView::matchupChosen, this, &GuildPage::openMatchup);

    const auto fitGame = [this, tabs] {
        offerTab(tabs, Pairs, m_selection.game().playersFight);
        offerTab(tabs, Boss, !m_selection.game().monsters.empty());
    };
    connect(&selection.document(), &Document::wasReset, this, fitGame);
    fitGame();
}

RosterTable* GuildPage::roster() const {
    return m_roster->isVisible() ? &m_roster->table() : nullptr;
}

QWidget* GuildPage::makeTools(const HeatMapView& heatMap, const QTabWidget* tabs) {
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
    // A ranking has its own measure, which is fair across classes.
    connect(tabs, &QTabWidget::currentChanged, attack, [attack](int tab) {
        attack->setVisible(tab < Ranking || (tab > Progress && tab != Boss));
    });
    QLabel* label = plainLabel(tr("Measured by"), true);
    connect(tabs, &QTabWidget::currentChanged, label,
            [label, attack] { label->setHidden(attack->isHidden()); });
    return holding(
        across({label, attack, situation, nullptr, new GuildProgress(m_guild), import, save}));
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
