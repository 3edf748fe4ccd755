#include "app/widgets/dialogs/paste_dialog.h"

#include "app/models/gear/pasted_model.h"
#include "app/text/strings.h"
#include "app/widgets/advice/changes_label.h"
#include "app/widgets/look/choice_box.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/rows/row_view.h"
#include "core/edits/gear_edits.h"
#include "core/edits/outfit.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace yunque {

PasteDialog::PasteDialog(const Selection& selection, const Catalogs& catalogs, Advisor& advisor,
                         const QString& text, QWidget* parent)
    : QDialog(parent), m_selection(selection), m_advisor(advisor),
      m_reader(selection.game(), selection.words(), catalogs.stock()),
      m_text(new QPlainTextEdit(text)), m_parts(new PastedModel),
      m_slot(new ChoiceBox("paste_slot", tr("Slot"))), m_verdict(plainLabel()) {
    setWindowTitle(tr("Paste an item for %1").arg(qs(selection.edited().name)));
    m_text->setObjectName("paste_text");
    m_text->setAccessibleName(tr("The item's text"));
    m_text->setPlaceholderText(tr("Type or paste an item here: its name, and one bonus a line."));
    m_text->setTabChangesFocus(true);
    m_text->setFrameShape(QFrame::NoFrame);
    auto* view = new RowView(m_parts, tr("Read as"), {});
    view->setObjectName("pasted");
    view->setHeaderHidden(false);
    m_verdict->setObjectName("paste_verdict");
    m_verdict->setFont(scaled(font(), 1, true));
    m_verdict->setWordWrap(true);

    QLabel* prompt = plainLabel(tr("The item's text"), true);
    prompt->setContentsMargins(4, 3, 0, 0);
    QHBoxLayout* sides = across({card(down({prompt, m_text}), 6), card(down({view}), 6)});
    sides->setStretch(0, 1);
    sides->setStretch(1, 2);
    QHBoxLayout* verdict = across({m_verdict, plainLabel(tr("Slot"), true), m_slot});
    verdict->setStretch(0, 1);
    QWidget* main = holding(sides);
    setDialogLayout(this,
                    {main, new ChangesLabel(selection.document(), advisor.preview, "wearing"),
                     holding(verdict), makeButtons()},
                    main, {78, 42});

    connect(m_text, &QPlainTextEdit::textChanged, this, &PasteDialog::read);
    read();
    (m_accepting.front()->isEnabled() ? m_accepting.front()
     : m_parts->rowCount() > 0        ? static_cast<QWidget*>(m_slot)
                                      : m_text)
        ->setFocus();
}

void PasteDialog::done(int result) {
    m_preview = {};
    QDialog::done(result);
}

QWidget* PasteDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* wear = buttons->addButton(tr("&Wear it"), QDialogButtonBox::AcceptRole);
    QPushButton* keep = buttons->addButton(tr("Put it in the &bag"), QDialogButtonBox::ActionRole);
    wear->setObjectName("wear");
    keep->setObjectName("keep");
    connect(keep, &QPushButton::clicked, this, [this] {
        m_worn = false;
        accept();
    });
    m_accepting = {wear, keep};
    wired(this, buttons);
    wear->setDefault(true);
    return buttons;
}

void PasteDialog::read() {
    const auto pasted = m_reader.read(m_text->toPlainText(), m_chosenSlot);
    m_item = pasted ? pasted->item : Item();
    m_parts->setWatched(true);
    m_parts->show(pasted ? pasted->parts : std::vector<PastedItem::Part>());

    std::vector<Choice> slots;
    const auto offer = [&](const std::string& slot, const QString& text) {
        const auto pick = [this, slot] {
            m_chosenSlot = slot;
            read();
            return true;
        };
        slots.push_back({.text = text, .pick = pick, .current = slot == m_item.slot});
    };
    offer({}, tr("choose one"));
    for (const SlotInfo& slot : m_selection.game().slots) {
        offer(slot.id, m_selection.words().name("slot", slot.id));
    }
    m_slot->setChoices(slots);
    for (QPushButton* button : m_accepting) {
        button->setEnabled(!m_item.slot.empty());
    }

    m_preview = m_item.slot.empty()
                    ? PreviewHandle()
                    : m_advisor.showPreview(tr("If you wore it"), [this](Character& edited) {
                          putOn(m_selection.game(), edited, addItem(edited, m_item));
                      });

    if (!pasted) {
        m_verdict->setText(pasted.error());
    } else if (m_item.slot.empty()) {
        m_verdict->setText(tr("The text does not say where it is worn. Choose its slot."));
    } else if (const qsizetype unread = pasted->unread().size(); unread > 0) {
        m_verdict->setText(
            tr("Lines not understood: %1. Mend them on the left, or go on without them.")
                .arg(unread));
    } else {
        m_verdict->setText(tr("Every line was understood."));
    }
}

} // namespace yunque
