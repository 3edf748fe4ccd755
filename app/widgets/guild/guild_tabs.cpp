#include "app/widgets/guild/guild_tabs.h"

#include "app/models/guild/pairing_model.h"
#include "app/models/guild/why_model.h"
#include "app/widgets/guild/guild_boxes.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"

#include <QClipboard>
#include <QGuiApplication>

namespace yunque {

QWidget* GuildTabs::why(Selection& selection, Guild& guild) {
    const GuildBoxes boxes(selection, guild);
    auto* measure = new ChoiceBox(
        "why_measure", tr("What is compared"), selection, [boxes, &selection, &guild] {
            const std::array names{tr("damage dealt to"), tr("damage taken from"), tr("edge over")};
            std::vector<Choice> choices;
            for (std::size_t place = 0; place < (selection.game().playersFight ? names.size() : 1);
                 ++place) {
                choices.push_back(boxes.choice(names.at(place), &View::Guild::measure,
                                               Guild::measureIds.at(place),
                                               static_cast<Measure>(place) == guild.measure()));
            }
            return choices;
        });
    auto* view =
        new RowView(new WhyModel(selection.document(), guild), tr("Why"), {24, 12, 12, 8, 0});
    view->setObjectName("why");
    view->setHeaderHidden(false);
    shows(view, {&guild.gap});

    QWidget* tools = holding(
        across({boxes.member("why_first", tr("Member"), &View::Guild::first, &Guild::first),
                plainLabel(tr("beside"), true),
                boxes.member("why_second", tr("Member"), &View::Guild::second, &Guild::second),
                plainLabel(tr("by"), true), measure, boxes.rival("why_rival"), nullptr}));
    return holding(down({card(down({tools, view}))}));
}

QWidget* GuildTabs::pairs(Selection& selection, Guild& guild, PairingModel* model) {
    auto* view = new RowView(model, tr("Who takes whom"), {18, 18, 6, 0, 8});
    view->setObjectName("pairs");
    view->setHeaderHidden(false);
    shows(view, {&guild.pairs});

    QToolButton* copy = textButton("copy_pairs", "copy", tr("Copy for the chat"));
    QObject::connect(&guild.pairs, &Computation::stateChanged, copy, [copy, &guild] {
        copy->setEnabled(guild.pairs.freshValue() != nullptr && !guild.pairs.value()->empty());
    });
    QObject::connect(copy, &QToolButton::clicked, copy, [copy, model] {
        QGuiApplication::clipboard()->setText(model->text());
        confirm(copy, tr("The pairs are copied."));
    });
    const GuildBoxes boxes(selection, guild);
    QWidget* tools = holding(across(
        {plainLabel(tr("The best pairing for"), true),
         boxes.team("pair_ours", &View::Guild::ours, tr("choose a team")),
         plainLabel(tr("against"), true),
         boxes.team("pair_theirs", &View::Guild::theirs, tr("choose a team")), nullptr, copy}));
    return holding(down({card(down({tools, view}))}));
}

} // namespace yunque
