#include "app/widgets/guild/guild_boxes.h"

#include "app/models/plan_choices.h"
#include "app/text/strings.h"
#include "app/widgets/look/parts.h"
#include "core/model/find.h"

namespace yunque {
namespace {

/// `list` gives the choices, and `usual` the place of the one to show while the user has chosen
/// none.
template <typename List, typename Usual>
void keepFilled(Planner& planner, QComboBox* box, const List& list, const Usual& usual) {
    const auto fill = [box, list, usual] {
        const std::vector<Choice> choices = list();
        const QVariant chosen = box->property("chosen");
        const bool kept =
            chosen.isValid() && findBy(choices, &Choice::id, chosen.toString()) != nullptr;
        showChoices(box, choices,
                    kept ? chosen.toString()
                         : choices[std::min(usual(choices), choices.size() - 1)].id);
    };
    QObject::connect(box, &QComboBox::activated, box,
                     [box] { box->setProperty("chosen", box->currentData()); });
    QObject::connect(&planner.document, &Document::aboutToReset, box,
                     [box] { box->setProperty("chosen", {}); });
    QObject::connect(&planner.guild, &Guild::started, box, fill);
    fill();
}

} // namespace

QComboBox* GuildBoxes::rival(Planner& planner, const QString& objectName) {
    QComboBox* box = comboBox(objectName, tr("The rival that members are measured against"));
    const auto fill = [box, &planner] {
        showChoices(box, characterChoices(planner), qs(planner.guild.rival().name));
    };
    QObject::connect(box, &QComboBox::activated, box,
                     [box, &planner] { planner.guild.setRival(choiceOf(box)); });
    QObject::connect(&planner.guild, &Guild::started, box, fill);
    fill();
    return box;
}

QComboBox* GuildBoxes::member(Planner& planner, const QString& objectName, int usual) {
    QComboBox* box = comboBox(objectName, tr("Member"));
    keepFilled(
        planner, box, [&planner] { return characterChoices(planner); },
        [usual](const std::vector<Choice>& /*choices*/) {
            return static_cast<std::size_t>(usual);
        });
    return box;
}

QComboBox* GuildBoxes::team(Planner& planner, const QString& objectName, int usual,
                            const QString& none) {
    QComboBox* box = comboBox(objectName, tr("Team"));
    const auto list = [&planner, none] {
        std::vector<Choice> choices{{{}, none}};
        for (const std::string& team : planner.guild.teams()) {
            choices.push_back({qs(team), qs(team)});
        }
        return choices;
    };
    keepFilled(planner, box, list, [usual, &planner](const std::vector<Choice>& choices) {
        return static_cast<std::size_t>(
            choices.size() > 2 && planner.game().playersFight ? usual + 1 : 0);
    });
    return box;
}

std::string choiceOf(const QComboBox* box) {
    return box->currentData().toString().toStdString();
}

} // namespace yunque
