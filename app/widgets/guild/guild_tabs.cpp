#include "app/widgets/guild/guild_tabs.h"

#include "app/models/guild/requirements_model.h"
#include "app/models/guild/why_model.h"
#include "app/widgets/guild/answer_tab.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"

namespace yunque {

QWidget* GuildTabs::why() const {
    Selection& selection = m_selection;
    Guild& guild = m_guild;
    const GuildBoxes& boxes = m_boxes;
    auto* measure = new ChoiceBox(
        "why_measure", tr("What is compared"), selection, [boxes, &selection, &guild] {
            const std::array names{tr("damage dealt to"), tr("damage taken from"), tr("edge over")};
            std::vector<Choice> choices;
            choices.reserve(names.size());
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
    needs(view, {&guild.matrix});

    QWidget* tools = holding(
        across({boxes.member("why_first", tr("Member"), &View::Guild::first, &Guild::first),
                plainLabel(tr("beside"), true),
                boxes.member("why_second", tr("Member"), &View::Guild::second, &Guild::second),
                plainLabel(tr("by"), true), measure, boxes.rival("why_rival"), nullptr}));
    return holding(down({card(down({tools, view}))}));
}

QWidget* GuildTabs::ranking() const {
    return new AnswerTab(m_selection, m_guild.answers, GuildAnswers::Question::Ranking,
                         {"ranking", tr("Ranking"), rankingTools("ranking")});
}

QWidget* GuildTabs::fixes() const {
    return new AnswerTab(m_selection, m_guild.answers, GuildAnswers::Question::Fixes,
                         {"fixes", tr("What to fix"), rankingTools("fixes")});
}

QWidget* GuildTabs::requirements() const {
    auto* editor = new RowView(new RequirementsModel(m_selection, m_guild), tr("The minimums"),
                               {0, 8.5, 5.5, 2});
    QWidget* side = inCard(editor, "minimums", true);
    side->setFixedWidth(ems(side, 28));
    return new AnswerTab(m_selection, m_guild.answers, GuildAnswers::Question::Requirements,
                         {"requirements",
                          tr("Requirements"),
                          {plainLabel(tr("Members of"), true),
                           m_boxes.team("requirements_team", &View::Guild::ours, tr("every team"))},
                          side});
}

QWidget* GuildTabs::progress() const {
    const auto decorate = [&selection = m_selection,
                           &answers = m_guild.answers](Row& row, const CharacterId& member) {
        row.highlighted = member == answers.followed();
        row.select = [&selection, member] {
            selection.changeView([&](View& view) { view.guild.followed = member; });
        };
    };
    QToolButton* forget =
        iconButton("trash", tr("Forget this import. The members stay as they are"));
    forget->setObjectName("forget_import");
    const auto follow = [forget, &answers = m_guild.answers] {
        forget->setEnabled(answers.scope().since().has_value());
    };
    QObject::connect(&m_selection, &Selection::changed, forget, follow);
    follow();
    QObject::connect(
        forget, &QToolButton::clicked, forget,
        [&selection = m_selection, &answers = m_guild.answers] {
            const auto place = static_cast<std::ptrdiff_t>(answers.scope().since().value());
            selection.changeView([](View& view) { view.guild.since.reset(); });
            selection.document().editRecords(tr("forget an import"), [&](GuildRecords& records) {
                records.history.erase(records.history.begin() + place);
            });
        });
    return new AnswerTab(m_selection, m_guild.answers, GuildAnswers::Question::Progress,
                         {"progress",
                          tr("Progress"),
                          {m_boxes.team("progress_team", &View::Guild::ours, tr("every team")),
                           plainLabel(tr("since"), true), m_boxes.since(), forget,
                           plainLabel(tr("The line of"), true), m_boxes.followed()},
                          nullptr,
                          decorate});
}

QWidget* GuildTabs::pairs(const PairEditors::Open& open) const {
    QWidget* side =
        inCard(new RowView(new AttendanceModel(m_selection, m_guild), tr("Who is coming"), {}),
               "attendance");
    side->setFixedWidth(ems(side, 14));
    return new AnswerTab(m_selection, m_guild.answers, GuildAnswers::Question::Pairs,
                         {"pairs",
                          tr("Who takes whom"),
                          {m_boxes.team("pair_ours", &View::Guild::ours, tr("the rest")),
                           plainLabel(tr("against"), true),
                           m_boxes.team("pair_theirs", &View::Guild::theirs, tr("choose a team")),
                           plainLabel(tr("Who is coming"), true), m_boxes.comingColumn()},
                          side,
                          PairEditors(m_selection, m_guild, open)});
}

QList<QWidget*> GuildTabs::rankingTools(const QString& name) const {
    return {plainLabel(tr("Members of"), true),
            m_boxes.team(name + "_team", &View::Guild::ours, tr("every team")),
            plainLabel(tr("against"), true), m_boxes.rankedAgainst(name + "_against")};
}

} // namespace yunque
