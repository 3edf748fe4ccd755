// Shows what a pasted item was read as, and lets the text be mended before the item is made.
#pragma once

#include "app/document/advisor.h"
#include "app/document/catalogs.h"
#include "app/document/selection.h"
#include "app/io/tooltip/tooltip.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace yunque {

class ChoiceBox;
class PastedModel;

class PasteDialog : public QDialog {
    Q_OBJECT

public:
    PasteDialog(const Selection& selection, const Catalogs& catalogs, Advisor& advisor,
                const QString& text, QWidget* parent);

    // Once it is accepted.
    const Item& item() const { return m_item; }
    bool worn() const { return m_worn; }

    void done(int result) override;

private:
    QWidget* makeButtons();
    void read();

    const Selection& m_selection;
    Advisor& m_advisor;
    PreviewHandle m_preview;
    Tooltip m_reader;
    QPlainTextEdit* m_text;
    PastedModel* m_parts;
    ChoiceBox* m_slot;
    QLabel* m_verdict;
    QList<QPushButton*> m_accepting;
    std::string m_chosenSlot;
    Item m_item;
    bool m_worn = true;
};

} // namespace yunque
