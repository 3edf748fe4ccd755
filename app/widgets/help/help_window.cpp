#include "app/widgets/help/help_window.h"

#include "app/text/strings.h"
#include "app/widgets/help/manual_view.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/rows/row_view.h"

#include <QShortcut>

namespace yunque {

HelpWindow::HelpWindow(const GameInfo& game, QWidget* parent)
    : QDialog(parent), m_rulesPage(qs(game.folder)), m_view(new ManualView),
      m_contents(new ManualModel) {
    setObjectName("help");
    setWindowTitle(tr("Help"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_view->setAccessibleName(tr("Help"));

    auto* contents = new RowView(m_contents, tr("Contents"), {});
    contents->setObjectName("help_contents");
    QWidget* side = holding(down({makeTools(), contents}));
    side->setFixedWidth(ems(this, 22));
    QWidget* main = holding(across({side, card(down({m_view}), 4)}));
    setDialogLayout(this, {main}, main, {88, 58});

    connect(m_contents, &ManualModel::chosen, m_view,
            [this](const QUrl& url) { m_view->setSource(url); });
    connect(m_view, &ManualView::pageShown, this, &HelpWindow::listContents);
}

std::vector<HelpWindow::Page> HelpWindow::pages() {
    return {{"player", tr("Player's guide")},
            {"officer", tr("Officer's guide")},
            {"rules", tr("This game's rules")}};
}

void HelpWindow::showPage(const QString& id) {
    show();
    m_view->setSource(urlOf(id));
    m_view->setFocus();
    activateWindow();
}

QWidget* HelpWindow::makeTools() {
    QToolButton* back = iconButton("left", tr("Back"));
    back->setObjectName("help_back");
    back->setEnabled(false);
    connect(back, &QToolButton::clicked, m_view, &QTextBrowser::backward);
    connect(m_view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);

    QLineEdit* search = searchField("help_search", tr("Find in this page"));
    QLabel* none = plainLabel(tr("Nothing matches"), true);
    none->setObjectName("help_not_found");
    const auto find = [this, search, none] {
        none->setVisible(!search->text().isEmpty() && !m_view->findNext(search->text()));
    };
    connect(search, &QLineEdit::returnPressed, this, find);
    connect(search, &QLineEdit::textEdited, this, [this, find] {
        m_view->moveCursor(QTextCursor::Start);
        find();
    });
    new QShortcut(QKeySequence::Find, search, [search] { search->setFocus(); });

    QWidget* tools = holding(down({holding(across({back, search})), none}));
    none->hide();
    return tools;
}

QUrl HelpWindow::urlOf(const QString& id) const {
    return ManualView::urlOf(id == "rules" ? m_rulesPage : id);
}

void HelpWindow::listContents() {
    std::vector<ManualModel::Entry> entries;
    for (const Page& page : pages()) {
        QUrl url = urlOf(page.id);
        entries.push_back({page.text, url, url == m_view->page()});
        if (!entries.back().open) {
            continue;
        }
        for (const ManualView::Heading& heading : m_view->headings()) {
            url.setFragment(heading.anchor);
            entries.push_back({heading.text, url});
        }
    }
    m_contents->show(std::move(entries));
}

} // namespace yunque
