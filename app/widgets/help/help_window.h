// The guides and the game's rules, beside a list of their sections. It stays open while one works.
#pragma once

#include "app/models/manual_model.h"
#include "core/games/game_info.h"

#include <QDialog>

namespace yunque {

class ManualView;

class HelpWindow : public QDialog {
    Q_OBJECT

public:
    HelpWindow(const GameInfo& game, QWidget* parent);

    /// The guides, then this game's rules. Their ids are those that `showPage` takes.
    struct Page {
        QString id;
        QString text;
    };

    static std::vector<Page> pages();

    void showPage(const QString& id);

private:
    QWidget* makeTools();
    QUrl urlOf(const QString& id) const;
    void listContents();

    QString m_rulesPage;
    ManualView* m_view;
    ManualModel* m_contents;
};

} // namespace yunque
