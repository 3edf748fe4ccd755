// The field in which a cell is edited, with the cell's choices in a list beneath it.
#pragma once

#include "app/models/choice_model.h"

#include <QLineEdit>
#include <QPointer>

namespace yunque {

class RowView;

class CellField : public QLineEdit {
    Q_OBJECT

public:
    CellField(const Cell& cell, QWidget* parent);
    ~CellField() override;

    /// Opens a Pick cell's search over any widget. It goes once something is picked, or it is left.
    static CellField* openOver(QWidget* widget, const Cell& picker, const QString& name);

    /// Whether the model refused what was last typed.
    bool refused() const { return m_refused; }
    void setRefused(bool refused) { m_refused = refused; }

Q_SIGNALS:
    /// The choice has yet to take effect.
    void picked(const yunque::Choice& choice);
    void finished();
    void cancelled();

    /// It has closed, in whatever way but by a reset of the model.
    void left();

protected:
    bool event(QEvent* event) override;

private:
    void makeList(const Choices& choices, const QString& current);
    void placeList();
    void onTyped(const QString& text);
    bool readKey(int key);
    void moveInList(int rows);

    PreviewHandle m_preview;
    bool m_searches; ///< only a choice will do; otherwise the choices are suggestions
    bool m_refused = false;
    ChoiceModel* m_choices = nullptr;

    // A child of the window and not a popup, so the keyboard stays with the field.
    QPointer<RowView> m_list;
};

} // namespace yunque
