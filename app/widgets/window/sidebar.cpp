#include "app/widgets/window/sidebar.h"

#include "app/models/character/roster_model.h"
#include "app/text/strings.h"
#include "app/widgets/look/icons.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/rows/row_view.h"
#include "core/edits/copying.h"
#include "core/edits/fill.h"

#include <QButtonGroup>
#include <QMenu>
#include <QPushButton>

namespace yunque {

Sidebar::Sidebar(Selection& selection)
    : m_selection(selection), m_pages(new QButtonGroup(this)),
      m_roster(new RowView(new RosterModel(selection), tr("Characters"), {})) {
    m_roster->setObjectName("roster");
    m_roster->setUniformRowHeights(true);
    m_roster->setMinimumHeight(2 * fontMetrics().height() + 8);
    m_roster->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_roster, &QWidget::customContextMenuRequested, this, [this](const QPoint& at) {
        if (const QModelIndex index = m_roster->indexAt(at); index.isValid()) {
            m_selection.select(m_roster->rows().rowAt(index).key.toStdString());
        }
        QMenu::exec(m_actions, m_roster->mapToGlobal(at));
    });

    QLabel* title = plainLabel(tr("Characters"), true);
    title->setFont(scaled(font(), 0.9, true));
    title->setContentsMargins(6, 12, 0, 0);

    QVBoxLayout* layout = down({makeBrand(), makePageButton(Build, "sword", tr("Build")),
                                makePageButton(Improve, "star", tr("Improve")),
                                makePageButton(Compare, "compare", tr("Compare")),
                                makePageButton(Guild, "guild", tr("Guild")), title, makeTools(),
                                m_roster, makeStates()});
    layout->setSpacing(3);
    layout->setStretchFactor(m_roster, 1);
    setLayout(layout);
    setFixedWidth(ems(this, 15));

    m_pages->button(Build)->setChecked(true);
    connect(m_pages, &QButtonGroup::idClicked, this, &Sidebar::pageChosen);
}

Sidebar::Page Sidebar::page() const {
    return static_cast<Page>(m_pages->checkedId());
}

void Sidebar::focusCharacters() {
    m_roster->setFocus();
}

void Sidebar::showPage(Page page) {
    m_pages->button(page)->click();
}

QWidget* Sidebar::makeBrand() {
    QLabel* name = plainLabel("Yunque");
    name->setFont(scaled(font(), 1.5, true));

    QHBoxLayout* layout = across({iconLabel("anvil", Tone::Accent, 28), name, nullptr});
    layout->setContentsMargins(6, 0, 0, 8);
    return holding(layout);
}

QWidget* Sidebar::makePageButton(Page page, const QString& iconName, const QString& text) {
    auto* button = new QPushButton(icon(iconName, Tone::Accent), ' ' + text);
    button->setObjectName("page_" + QString::number(page));
    button->setProperty("page", true);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    m_pages->addButton(button, page);
    return button;
}

QWidget* Sidebar::makeStates() {
    auto* model = new CopyingModel(m_selection);
    connect(model, &CopyingModel::stepChosen, this, &Sidebar::stepChosen);
    auto* view = new RowView(model, tr("Copying or trying"), {});
    view->setCompact(true);
    view->fitToRows();
    QWidget* panel = inCard(view, "states");
    panel->layout()->setContentsMargins(2, 3, 2, 3);
    connect(m_pages, &QButtonGroup::idClicked, panel,
            [panel](int page) { panel->setVisible(page != Guild); });
    return panel;
}

QWidget* Sidebar::makeTools() {
    Document& document = m_selection.document();
    const Selection& selection = m_selection;

    QToolButton* add = menuButton("plus", tr("Add"));
    add->setObjectName("add_character");
    add->setProperty("framed", true);
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setToolTip(tr("Add a character or a rival"));
    add->menu()->setTitle(tr("&Add"));
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { fillAddMenu(add->menu()); });
    m_actions << add->menu()->menuAction();

    QHBoxLayout* layout = across({add, nullptr});
    layout->setSpacing(0);
    const auto addTool = [&](const char* iconName, const QString& text, const auto& work) {
        auto* action = new QAction(icon(iconName), text, this);
        action->setObjectName(QString("character_") + iconName);
        connect(action, &QAction::triggered, this, [this, work] {
            finishTyping(this);
            work();
        });
        m_actions << action;

        auto* button = new QToolButton;
        button->setDefaultAction(action);
        layout->addWidget(button);
    };
    addTool("copy", tr("D&uplicate"), [&] { document.addCharacter(selection.edited()); });
    addTool("pencil", tr("&Rename"), [&] { m_roster->editCell(qs(selection.edited().id), 0); });
    addTool("trash", tr("&Delete"),
            [&] { document.removeCharacter(CharacterId(selection.edited().id)); });
    return holding(layout);
}

void Sidebar::fillAddMenu(QMenu* menu) {
    Document& document = m_selection.document();
    const Glossary& words = m_selection.words();
    qDeleteAll(menu->findChildren<QMenu*>());
    QMenu* own = menu->addMenu(tr("&My character"));
    QMenu* typed = menu->addMenu(tr("Rival, &from its totals"));
    QMenu* typical =
        menu->addMenu(words.has("hint", "typical") ? words.name("hint", "typical")
                                                   : tr("&Typical rival (assumed figures)"));

    for (const ClassInfo& info : m_selection.game().classes) {
        for (QMenu* kind : {own, typed}) {
            if (kind == own ? info.foe : !info.foe && !m_selection.game().playersFight) {
                continue;
            }
            Character blank = document.blankCharacter(info.id);
            const QString className = qs(blank.name);
            blank.rival = kind == typed;
            if (blank.rival) {
                blank.name = tr("Rival").toStdString();
            }
            kind->addAction(className, this, [this, &document, blank] {
                Character added = blank;
                const Result<void> made = attempt([&] {
                    added.rival ? fill(document.typical(), added)
                                : startCopying(document.rules(), added);
                });
                if (!made) {
                    document.refuse(document.words().text(made.error()));
                } else if (document.addCharacter(added)) {
                    Q_EMIT blankCharacterAdded();
                }
            });
        }
    }
    // A player is offered at the level of whoever it will fight.
    const Typical model = document.typical();
    const Result<std::vector<Character>> offered = attempt([&] { return model.offered(); });
    if (!offered) {
        typical->addAction(
            tr("None can be made under this server's rules"), this,
            [&document, why = words.text(offered.error())] { document.refuse(why); });
    }
    for (Character rival : offered.value_or(std::vector<Character>())) {
        const Character& attacker = m_selection.on(Side::Attacker);
        if (!m_selection.game().classInfo(rival.classId).foe &&
            !m_selection.game().classInfo(attacker.classId).foe) {
            rival = attempt([&] {
                        return model.character(rival.classId, rival.branch, attacker.level);
                    }).value_or(rival);
        }
        typical->addAction(qs(rival.name), this,
                           [&document, rival] { document.addCharacter(rival); });
    }
}

} // namespace yunque
