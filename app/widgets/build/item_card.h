// The selected item as a card like a game's tooltip, which is edited in place.
#pragma once

#include "app/models/gear/bag_model.h"

#include <QFrame>

class QLineEdit;
class QToolButton;

namespace yunque {

class RowView;

class ItemCard : public QFrame {
    Q_OBJECT

public:
    ItemCard(Selection& selection, const Catalogs& catalogs, Advisor& advisor, BagModel& bag);

    /// Opens a search for an item in the place of the title.
    void pick(const Cell& picker, const QString& typed);

    /// Takes the keyboard to what a new item needs next.
    void goOnTo(GearModel::Next next);

Q_SIGNALS:
    /// For another item in the place of this one, which is worn.
    void changeRequested();

private:
    QWidget* makeTitle(BagModel& bag);
    void follow();

    const Selection& m_selection;
    QLineEdit* m_name;
    QToolButton* m_change;
    QToolButton* m_wear;
    QWidget* m_tools = nullptr;
    QWidget* m_title;
    RowView* m_lines;
    int m_typingRun = 0;
};

} // namespace yunque
