#include "app/widgets/build/survey_tabs.h"

#include "app/models/plan_choices.h"
#include "app/models/results/attacks_models.h"
#include "app/models/results/monster_models.h"
#include "app/text/strings.h"
#include "app/widgets/look/choice_box.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/search_dialog.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"
#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QToolButton>

namespace yunque {

QWidget* SurveyTabs::attacks(Selection& selection, Surveys& surveys) {
    auto* table =
        new RowView(new AttacksModel(selection, surveys), tr("Attacks"), {0, 8, 8, 7, 5.5});
    auto* own = new RowView(new OwnAttacksModel(selection), tr("Your own attacks"),
                            {0, 8, 8, 5.5, 4.8, 4, 5, 7.5, 2.2});
    own->setForm(true);
    own->setAcross(true);

    shows(table, {&surveys.attacks});
    return splitter("attacks", Qt::Vertical,
                    {inCard(table, "attacks", true), inCard(own, "own_attacks", true)},
                    {3400, 1700});
}

QWidget* SurveyTabs::farming(Selection& selection, Surveys& surveys) {
    auto* table =
        new RowView(new PreyModel(selection, surveys), tr("What can I farm?"), {0, 4.5, 9, 0});
    shows(table, {&surveys.prey});

    auto* kinds = new ChoiceBox("prey_kind", tr("Show"), selection, [&selection] {
        std::vector<Choice> choices;
        for (const QString& name : {tr("All"), tr("Monsters"), tr("Stones"), tr("Bosses")}) {
            const auto kind = static_cast<View::PreyKind>(choices.size());
            const auto pick = [&selection, kind] {
                return selection.changeView([&](View& view) { view.farming = kind; });
            };
            choices.push_back(
                {.text = name, .pick = pick, .current = kind == selection.view().farming});
        }
        return choices;
    });

    QLabel* lead = plainLabel(
        tr("Within %1 levels of yours, one at a time. Load your server's under Server, Its items.")
            .arg(preyLevels),
        true);
    lead->setWordWrap(true);
    QHBoxLayout* line = across({kinds, lead});
    line->setStretch(1, 1);
    QVBoxLayout* layout = down({holding(line), inCard(table, "prey", true)});
    layout->setStretch(1, 1);
    return holding(layout);
}

QWidget* SurveyTabs::boss(Selection& selection, Surveys& surveys) {
    auto* model = new HuntModel(selection, surveys);
    auto* table = new RowView(model, tr("Against a boss"), {0, 12, 11, 0, 9, 9});
    QLabel* verdict = plainLabel();
    verdict->setObjectName("hunt_verdict");
    verdict->setFont(scaled(verdict->font(), 1.3, true));
    verdict->setProperty("accent", true);
    QLabel* detail = plainLabel({}, true);
    verdict->setWordWrap(true);
    detail->setWordWrap(true);
    QObject::connect(model, &RowModel::refreshed, verdict, [=] {
        verdict->setText(model->verdict());
        detail->setText(model->detail());
    });

    QToolButton* choose = textButton("choose_boss", "search", tr("Choose a boss…"));
    QObject::connect(choose, &QToolButton::clicked, choose, [choose, &selection, &surveys] {
        findMonster(choose, selection, surveys, [&](const Character& monster) {
            const std::optional<CharacterId> id = surveys.bringIn(monster);
            return id && selection.changeView([&](View& view) { view.hunt.boss = *id; });
        });
    });

    QHBoxLayout* line = across({holding(down({verdict, detail})), choose});
    line->setStretch(0, 1);
    QVBoxLayout* layout = down({card(line), inCard(table, "hunt", true)});
    layout->setStretch(1, 1);
    QWidget* tab = holding(layout);
    shows(tab, {&surveys.hunt});
    return tab;
}

void SurveyTabs::findMonster(QWidget* parent, const Selection& selection, const Surveys& surveys,
                             const std::function<bool(const Character&)>& choose) {
    pickFromSearch(parent, tr("Monsters, stones and bosses"), tr("Type its name"),
                   monsterChoices(selection.document(), surveys.catalogs().monsters(), choose));
}

} // namespace yunque
