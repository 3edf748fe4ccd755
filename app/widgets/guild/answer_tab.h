// One of the officer's answers, with its boxes and the buttons that copy it.
#pragma once

#include "app/document/guild_answers.h"
#include "app/models/guild/post_model.h"
#include <QWidget>

class QToolButton;

namespace yunque {

class PostView;

class AnswerTab : public QWidget {
    Q_OBJECT

public:
    struct Parts {
        QString name; ///< of its list; its buttons are "copy_<name>" and "picture_<name>"
        QString title;
        QList<QWidget*> tools;
        QWidget* side = nullptr; ///< to the left of the answer
        PostModel::Decorate decorate;
    };

    AnswerTab(const Selection& selection, GuildAnswers& answers, GuildAnswers::Question question,
              const Parts& parts);

private:
    void follow();
    void copyNextMessage();
    void copyPicture();
    void nameCopyButton();

    const Selection& m_selection;
    GuildAnswers& m_answers;
    GuildAnswers::Question m_question;
    PostView* m_view;
    QToolButton* m_copy;
    QToolButton* m_picture;
    QStringList m_messages;
    qsizetype m_next = 0; ///< the message that the button copies
};

} // namespace yunque
