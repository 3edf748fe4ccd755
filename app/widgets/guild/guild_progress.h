// Says how far the Guild page's work has got, and lets the matchups be stopped.
#pragma once

#include "app/document/guild.h"
#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace yunque {

class GuildProgress : public QWidget {
    Q_OBJECT

public:
    explicit GuildProgress(Guild& guild);

private:
    /// Null if none is.
    const Computation* busyWork() const;
    void follow();

    Guild& m_guild;
    std::vector<Computation*> m_work;
    QLabel* m_text;
    QProgressBar* m_bar;
    QToolButton* m_stop;
};

} // namespace yunque
