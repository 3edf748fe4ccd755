#include "app/widgets/guild/matchups_tab.h"

#include "app/widgets/guild/guild_boxes.h"
#include "app/widgets/guild/heat_map_view.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/watching.h"

namespace yunque {

MatchupsTab::MatchupsTab(Selection& selection, Guild& guild)
    : m_guild(guild), m_view(new HeatMapView) {
    const GuildBoxes boxes(selection, guild);
    auto* shading = new ChoiceBox(
        "heat_measure", tr("What the cells show"), selection, [boxes, &selection, &guild] {
            std::vector<Choice> choices;
            for (std::size_t place = 0; place < (selection.game().playersFight ? 3U : 2U);
                 ++place) {
                const auto one = static_cast<HeatMap::Shading>(place);
                choices.push_back(boxes.choice(
                    HeatMap::name(one, guild.byWholeFights(), selection.game()),
                    &View::Guild::shading, Guild::shadingIds.at(place), one == guild.shading()));
            }
            return choices;
        });
    QWidget* tools = holding(
        across({shading, plainLabel(tr("of"), true),
                boxes.team("heat_rows", &View::Guild::rows, tr("everyone")),
                plainLabel(tr("against"), true),
                boxes.team("heat_columns", &View::Guild::columns, tr("everyone")), nullptr}));
    setLayout(down({card(down({tools, m_view}))}));

    shows(m_view, {&guild.matrix});
    connect(&guild.matrix, &Computation::stateChanged, this, &MatchupsTab::follow);
    connect(&selection, &Selection::changed, this, &MatchupsTab::follow);
    follow();
}

void MatchupsTab::follow() {
    if (m_shown && m_guild.matrix.stale() && !m_guild.stopped()) {
        return; // the last map stays, veiled
    }
    const Shown wanted{m_guild.matrix.shared(), m_guild.shading(), m_guild.team(&View::Guild::rows),
                       m_guild.team(&View::Guild::columns)};
    if (std::exchange(m_shown, wanted) == wanted) {
        return;
    }
    if (wanted.matrix) {
        m_view->setMap(
            {wanted.matrix, wanted.shading, wanted.rows, wanted.columns},
            tr("There is nobody to match here. Add members and rivals, or choose other teams."));
    } else {
        m_view->setMap({}, tr("The map follows once every matchup is computed."));
    }
}

} // namespace yunque
