// Draws one of the officer's answers, on screen or as a picture.
#pragma once

#include "app/models/guild/post_model.h"
#include <QWidget>

class QLabel;

namespace yunque {

class RowView;
class TrendLine;

class PostView : public QWidget {
    Q_OBJECT

public:
    /// `name` is its list's object name, and `title` what a screen reader calls it.
    PostView(const QString& name, const QString& title, PostModel::Decorate decorate = {});

    const Post& post() const { return m_model->post(); }
    void setPost(Post post, const GameInfo& game);

    /// All of it under its title, however much is on screen. Null if no picture can be that tall.
    static QImage picture(const Post& post, const GameInfo& game);

private:
    PostModel* m_model;
    RowView* m_list;
    QLabel* m_summary;
    TrendLine* m_trend;
    QLabel* m_note;
};

} // namespace yunque
