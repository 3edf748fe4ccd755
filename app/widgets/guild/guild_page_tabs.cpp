#include "app/widgets/guild/guild_page.h"

#include "app/models/guild/pairing_model.h"
#include "app/models/guild/why_model.h"
#include "app/widgets/guild/guild_boxes.h"
#include "app/widgets/guild/heat_map_view.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/rows/row_view.h"

#include <QClipboard>
#include <QGuiApplication>

namespace yunque {
namespace {

/// The last of the choices is edge, which is offered only where players fight each other.
void showMeasures(QComboBox* box, const GameInfo& game, const QStringList& names,
                  qsizetype withoutEdge) {
    std::vector<Choice> choices;
    for (const QString& name : game.playersFight ? names : names.first(withoutEdge)) {
        choices.push_back({name, name});
    }
    showChoices(box, choices, box->currentText());
}

} // namespace

QWidget* GuildPage::makeMatchupsTab() {
    using Shading = HeatMap::Shading;
    QComboBox* measure = comboBox("heat_measure", tr("What the cells show"));
    QComboBox* rows = GuildBoxes::team(m_planner, "heat_rows", 0, tr("everyone"));
    QComboBox* columns = GuildBoxes::team(m_planner, "heat_columns", 1, tr("everyone"));

    const auto show = [=, this] {
        const std::shared_ptr<const Matrix>& matrix = m_planner.guild.matrix();
        showMeasures(measure, m_planner.game(),
                     {HeatMap::name(Shading::Damage), HeatMap::name(Shading::Attacks),
                      HeatMap::name(Shading::Edge)},
                     2);
        if (matrix) {
            m_heatMap->setMap({matrix, static_cast<Shading>(measure->currentIndex()),
                               choiceOf(rows), choiceOf(columns)},
                              tr("There is nobody to match here. Add members and rivals, or choose "
                                 "other teams."));
        } else {
            m_heatMap->setMap({}, tr("The map follows once every matchup is computed."));
        }
    };
    connect(&m_planner.guild, &Guild::matrixChanged, this, show);
    for (const QComboBox* box : {measure, rows, columns}) {
        connect(box, &QComboBox::activated, this, show);
    }
    show();

    QWidget* tools = holding(across({measure, plainLabel(tr("of"), true), rows,
                                     plainLabel(tr("against"), true), columns, nullptr}));
    return holding(down({card(down({tools, m_heatMap}))}));
}

QWidget* GuildPage::makeWhyTab() {
    QComboBox* first = GuildBoxes::member(m_planner, "why_first", 0);
    QComboBox* second = GuildBoxes::member(m_planner, "why_second", 1);
    QComboBox* measure = comboBox("why_measure", tr("What is compared"));
    auto* model = new WhyModel(m_planner);
    auto* view = new RowView(model, tr("Why"), {24, 12, 12, 8, 0});
    view->setObjectName("why");
    view->setHeaderHidden(false);

    const auto explain = [=, this] {
        showMeasures(measure, m_planner.game(),
                     {tr("damage dealt to"), tr("damage taken from"), tr("edge over")}, 1);
        const Document& document = m_planner.document;
        model->explain(document.character(first->currentIndex()),
                       document.character(second->currentIndex()),
                       static_cast<Measure>(measure->currentIndex()));
    };
    connect(&m_planner.guild, &Guild::started, this, explain);
    for (const QComboBox* box : {first, second, measure}) {
        connect(box, &QComboBox::activated, this, explain);
    }

    QWidget* tools =
        holding(across({first, plainLabel(tr("beside"), true), second, plainLabel(tr("by"), true),
                        measure, GuildBoxes::rival(m_planner, "why_rival"), nullptr}));
    return holding(down({card(down({tools, view}))}));
}

QWidget* GuildPage::makePairsTab() {
    QComboBox* ours = GuildBoxes::team(m_planner, "pair_ours", 0, tr("choose a team"));
    QComboBox* theirs = GuildBoxes::team(m_planner, "pair_theirs", 1, tr("choose a team"));
    auto* model = new PairingModel(m_planner);
    auto* view = new RowView(model, tr("Who takes whom"), {18, 18, 6, 0, 8});
    view->setObjectName("pairs");
    view->setHeaderHidden(false);
    connect(model, &PairingModel::matchupChosen, this, &GuildPage::openMatchup);

    const auto pair = [=] { model->pair(choiceOf(ours), choiceOf(theirs)); };
    connect(&m_planner.guild, &Guild::matrixChanged, this, pair);
    connect(ours, &QComboBox::activated, this, pair);
    connect(theirs, &QComboBox::activated, this, pair);

    QToolButton* copy = textButton("copy_pairs", "copy", tr("Copy for the chat"));
    connect(copy, &QToolButton::clicked, this, [this, model] {
        QGuiApplication::clipboard()->setText(model->text());
        confirm(this, tr("The pairs are copied."));
    });
    QWidget* tools = holding(across({plainLabel(tr("The best pairing for"), true), ours,
                                     plainLabel(tr("against"), true), theirs, nullptr, copy}));
    return holding(down({card(down({tools, view}))}));
}

} // namespace yunque
