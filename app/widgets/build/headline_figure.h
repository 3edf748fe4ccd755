// One of a headline's figures: a title, a large value and a line under it.
#pragma once

#include <QWidget>

class QLabel;

namespace yunque {

class HeadlineFigure : public QWidget {
public:
    /// Its value is named `name`, and the line under it that and "_detail". `size` scales the
    /// value.
    HeadlineFigure(const QString& name, const QString& title, double size);

    void setTitle(const QString& title);
    void setAccented();
    void setFigure(const QString& value, const QString& detail = {}, const QString& tip = {});
    void clear() { setFigure(QChar(0x2014)); }

private:
    QLabel* m_title;
    QLabel* m_value;
    QLabel* m_detail;
};

} // namespace yunque
