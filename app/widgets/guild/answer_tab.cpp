#include "app/widgets/guild/answer_tab.h"

#include "app/widgets/guild/post_view.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/watching.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QToolButton>

namespace yunque {

AnswerTab::AnswerTab(const Selection& selection, GuildAnswers& answers,
                     GuildAnswers::Question question, const Parts& parts)
    : m_selection(selection), m_answers(answers), m_question(question),
      m_view(new PostView(parts.name, parts.title, parts.decorate)),
      m_copy(textButton("copy_" + parts.name, "copy", tr("Copy for the chat"))),
      m_picture(textButton("picture_" + parts.name, "copy", tr("Copy as a picture"))) {
    QHBoxLayout* body = across({m_view});
    body->setStretch(0, 1);
    if (parts.side != nullptr) {
        body->insertWidget(0, parts.side);
    }
    QVBoxLayout* layout =
        down({holding(across(parts.tools + QList<QWidget*>{nullptr, m_copy, m_picture})),
              holding(body)});
    layout->setStretch(1, 1);
    setLayout(down({card(layout)}));

    shows(m_view, answers.workFor(question));
    for (const Computation* work : answers.workFor(question)) {
        connect(work, &Computation::stateChanged, this, &AnswerTab::follow);
    }
    connect(&selection, &Selection::changed, this, &AnswerTab::follow);
    whileShown(this, [this](bool /*shown*/) { follow(); });
    connect(m_copy, &QToolButton::clicked, this, &AnswerTab::copyNextMessage);
    connect(m_picture, &QToolButton::clicked, this, &AnswerTab::copyPicture);
}

void AnswerTab::follow() {
    if (!isVisible()) {
        return;
    }
    m_view->setPost(m_answers.post(m_question), m_selection.game());
    const bool ready = m_answers.isReady(m_question) && m_view->post().lack.isEmpty();
    m_copy->setEnabled(ready);
    m_picture->setEnabled(ready);
    if (const QStringList messages = ready ? chatMessages(m_view->post()) : QStringList();
        messages != m_messages) {
        m_messages = messages;
        m_next = 0;
        nameCopyButton();
    }
}

void AnswerTab::copyNextMessage() {
    QGuiApplication::clipboard()->setText(m_messages.value(m_next));
    m_next = m_next + 1 < m_messages.size() ? m_next + 1 : 0;
    nameCopyButton();
    confirm(
        m_copy,
        m_next == 0
            ? tr("Copied. Paste it in your chat.")
            : tr("It takes more than one message. Paste this part, and click again for the next."));
}

void AnswerTab::copyPicture() {
    if (const QImage picture = PostView::picture(m_view->post(), m_selection.game());
        picture.isNull()) {
        showError(this, tr("It is too long for a picture. Choose one team, or export the report."));
    } else {
        QGuiApplication::clipboard()->setImage(picture);
        confirm(m_picture, tr("Copied. Paste it in your chat."));
    }
}

void AnswerTab::nameCopyButton() {
    m_copy->setText(m_next == 0 ? tr("Copy for the chat")
                                : tr("Copy part %1 of %2").arg(m_next + 1).arg(m_messages.size()));
    m_copy->setAccessibleName(m_copy->text());
}

} // namespace yunque
