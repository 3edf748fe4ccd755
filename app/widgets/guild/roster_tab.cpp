#include "app/widgets/guild/roster_tab.h"

#include "app/models/guild/columns_model.h"
#include "app/text/strings.h"
#include "app/widgets/guild/guild_boxes.h"
#include "app/widgets/guild/roster_table.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/rows/row_view.h"
#include "core/model/find.h"

#include <QMenu>

namespace yunque {

RosterTab::RosterTab(Selection& selection, const Catalogs& catalogs, const Guild& guild)
    : m_document(selection.document()), m_guild(guild),
      m_table(new RosterTable(selection, catalogs, guild)) {
    QLineEdit* search = searchField("member_search", tr("Filter by name, team, class or flag"));
    search->setMaximumWidth(ems(this, 24));
    connect(search, &QLineEdit::textChanged, m_table, &RosterTable::filter);

    QToolButton* columns = textButton("columns", "sliders", tr("Columns"));
    connect(columns, &QToolButton::clicked, this, [this, columns] { chooseColumns(columns); });

    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(menu); });
    QToolButton* selected = textButton("selected", "more", tr("Selected members"));
    selected->setMenu(menu);
    selected->setPopupMode(QToolButton::InstantPopup);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &QWidget::customContextMenuRequested, this,
            [this, menu](const QPoint& at) { menu->popup(m_table->viewport()->mapToGlobal(at)); });

    QLabel* hint = plainLabel(
        tr("Type in a cell to change it, or click a heading to sort. To add members, paste their "
           "share codes or a spreadsheet's rows with the headings (Ctrl+V), or drop files here."),
        true);
    hint->setWordWrap(true);
    hint->setIndent(4);
    QHBoxLayout* tools =
        across({search, plainLabel(tr("against"), true),
                GuildBoxes(selection, guild).rival("guild_rival"), nullptr, selected, columns});
    tools->setStretch(0, 2);
    setLayout(down({card(down({holding(tools), m_table, hint}))}));
}

void RosterTab::chooseColumns(QWidget* button) {
    auto* model = new ColumnsModel(m_table->members());
    auto* list = new RowView(model, tr("Columns"), {});
    list->setObjectName("column_list");
    QLineEdit* search = searchField("column_search", tr("Search the columns"));
    connect(search, &QLineEdit::textChanged, model, &ColumnsModel::search);

    popUpUnder(button, card(down({search, list})), {ems(this, 26), ems(this, 36)});
    search->setFocus();
}

void RosterTab::fillMenu(QMenu* menu) {
    qDeleteAll(menu->findChildren<QMenu*>());
    menu->clear();
    const std::vector<CharacterId> members = selectedIds();
    if (members.empty()) {
        menu->addAction(tr("Select some rows first"))->setEnabled(false);
        return;
    }

    menu->addAction(tr("&Open against the rival"), this, [this, first = members.front()] {
        Q_EMIT matchupChosen(first, CharacterId(m_guild.rival().id));
    });
    QMenu* teams = menu->addMenu(tr("Put in a &team"));
    for (const std::string& team : m_guild.teams()) {
        teams->addAction(menuText(qs(team)), this, [this, team] { putInTeam(qs(team)); });
    }
    teams->addAction(tr("&New team…"), this, [this] {
        if (const std::optional<QString> name =
                askName(this, tr("New team"), tr("The team's name:"),
                        m_guild.teams().empty() ? tr("Ours") : tr("Theirs"))) {
            putInTeam(*name);
        }
    });
    teams->addAction(tr("No team"), this, [this] { putInTeam({}); });
    menu->addAction(tr("Copy &share codes"), this,
                    [this, members] { Q_EMIT codesRequested(members); });
    menu->addAction(tr("&Copy cells"), m_table, &RosterTable::copy);
    menu->addAction(tr("So&rt by this column"), m_table, &RosterTable::sortByCurrentColumn);
    menu->addSeparator();
    menu->addAction(tr("&Delete"), this, &RosterTab::removeSelected);
}

void RosterTab::putInTeam(const QString& team) {
    std::vector<MembersModel::Edit> edits;
    for (const int member : m_table->selectedMembers()) {
        edits.push_back({member, "team", {team}});
    }
    m_table->members().edit(edits, tr("change teams"));
}

void RosterTab::removeSelected() {
    const std::vector<CharacterId> members = selectedIds();
    std::vector<Character> kept = m_document.characters();
    std::erase_if(kept, [&](const Character& one) { return contains(members, one.id); });
    m_document.replaceCharacters(std::move(kept), tr("delete members"));
}

std::vector<CharacterId> RosterTab::selectedIds() const {
    std::vector<CharacterId> ids;
    for (const int row : m_table->selectedMembers()) {
        ids.push_back(m_table->members().characterAt(row).id);
    }
    return ids;
}

} // namespace yunque
