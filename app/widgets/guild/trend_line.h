// A member's score from import to import.
#pragma once

#include "app/io/roster/answers/post.h"
#include <QWidget>

namespace yunque {

class TrendLine : public QWidget {
    Q_OBJECT

public:
    TrendLine();

    /// It hides itself while there are not two points.
    void setTrend(Post::Trend trend);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Post::Trend m_trend;
};

} // namespace yunque
