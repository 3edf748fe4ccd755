#include "app/widgets/build/build_page.h"

#include "app/models/character/character_model.h"
#include "app/models/character/skills_model.h"
#include "app/models/gear/extras_model.h"
#include "app/text/strings.h"

#include "app/widgets/build/build_picture.h"
#include "app/widgets/build/fight_headline.h"
#include "app/widgets/build/gear_tab.h"
#include "app/widgets/build/hit_headline.h"
#include "app/widgets/build/notices.h"
#include "app/widgets/build/result_tabs.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"

#include <QClipboard>
#include <QGuiApplication>

namespace yunque {

BuildPage::BuildPage(Planner& planner) : m_planner(planner) {
    setLayout(
        down({splitter("build", Qt::Horizontal, {makeEditors(), makeResults()}, {4150, 7500})}));
}

void BuildPage::showResults(bool steps) {
    m_results->setCurrentIndex(steps ? ResultTabs::OneHit : ResultTabs::Charts);
    findChild<QTabWidget*>("hit_tabs")->setCurrentIndex(ResultTabs::Steps);
}

void BuildPage::copyPicture() {
    QGuiApplication::clipboard()->setImage(BuildPicture(m_planner.selection).paint());
    confirm(this, tr("The build is copied as a picture. Paste it in a chat."));
}

void BuildPage::switchHalves() {
    QTabWidget* other = m_editors->isAncestorOf(window()->focusWidget()) ? m_results : m_editors;
    other->setFocus(Qt::TabFocusReason);
}

GearTab& BuildPage::showGear() {
    m_editors->setCurrentIndex(Gear);
    return *static_cast<GearTab*>(m_editors->widget(Gear));
}

void BuildPage::editCharacterField(const QString& key) {
    m_editors->setCurrentIndex(Stats);
    m_characterView->editCell(key, CharacterModel::Shown);
}

QWidget* BuildPage::makeEditors() {
    m_characterView =
        new RowView(new CharacterModel(m_planner.selection), tr("Character"), {0, 6.5, 11});
    auto* skills = new RowView(new SkillsModel(m_planner.selection), tr("Skills and buffs"), {});
    auto* extras =
        new RowView(new ExtrasModel(m_planner.selection), tr("Other bonuses"), {0, 6, 8, 2.2});

    for (RowView* view : {m_characterView, skills, extras}) {
        view->setForm(true);
    }

    m_editors = new QTabWidget;
    m_editors->setObjectName("editors");
    m_editors->setMinimumWidth(ems(this, 35));
    auto* gear = new GearTab(m_planner.selection, m_planner.catalogs, m_planner.advisor);
    connect(gear, &GearTab::pictureRequested, this, &BuildPage::copyPicture);
    m_editors->addTab(gear, tr("Gear"));
    m_editors->addTab(inCard(m_characterView, "character"), tr("Character"));
    m_editors->addTab(inCard(skills, "skills"), tr("Skills"));
    m_editors->addTab(inCard(extras, "extras"), tr("Other bonuses"));

    const auto fitGame = [this, skills] {
        const GameInfo& game = m_planner.game();
        offerTab(m_editors, Skills, game.attacks.size() > 1 || !game.buffs.empty());
        skills->setWidths(game.skillLevels.empty() ? QList<double>{0, 15}
                                                   : QList<double>{14.5, 0, 8.5});
    };
    connect(&m_planner.document, &Document::wasReset, this, fitGame);
    fitGame();
    return m_editors;
}

QWidget* BuildPage::makeResults() {
    auto* notices = new Notices(m_planner.selection, m_planner.results);
    connect(notices, &Notices::fillRequested, this, [this](Side side, StatIndex stat) {
        m_planner.selection.select(m_planner.selection.on(side).id);
        editCharacterField(qs(m_planner.game().stats[stat].id));
    });

    m_results = new ResultTabs(m_planner.selection, m_planner.results, m_planner.lineUp,
                               m_planner.rivalReading, m_planner.advisor, m_planner.surveys);

    auto* fight = new FightHeadline(m_planner.document, m_planner.results);
    auto* hit = new HitHeadline(m_planner.selection, m_planner.results);
    QWidget* headline = holding(down({fight, hit}));
    const auto chooseHeadline = [this, fight, hit] {
        (m_planner.selection.isWholeFight() ? static_cast<QWidget*>(hit) : fight)->hide();
        (m_planner.selection.isWholeFight() ? static_cast<QWidget*>(fight) : hit)->show();
    };
    connect(&m_planner.selection, &Selection::changed, this, chooseHeadline);
    chooseHeadline();

    QVBoxLayout* layout = down({headline, notices, m_results});
    layout->setStretch(2, 1);
    QWidget* results = holding(layout);
    needs(results, {&m_planner.results.remarks});
    return results;
}

} // namespace yunque
