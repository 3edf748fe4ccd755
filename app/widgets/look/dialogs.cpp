#include "app/widgets/look/dialogs.h"

#include "app/widgets/look/icons.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"

#include <QInputDialog>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>
#include <QStyle>
#include <QToolTip>

namespace yunque {
namespace {

/// In plain text, with the theme's icon and a letter for each button.
class MessageBox : public QMessageBox {
public:
    MessageBox(QWidget* parent, const QString& text, Tone tone, StandardButtons answers)
        : QMessageBox(NoIcon, "Yunque", text, answers, parent) {
        setTextFormat(Qt::PlainText);
        setIconPixmap(yunque::icon(tone == Tone::Accent ? "info" : "warning", tone)
                          .pixmap(QSize(40, 40), devicePixelRatio()));
        for (QAbstractButton* button : buttons()) {
            if (!button->text().contains('&')) {
                button->setText('&' + button->text());
            }
            if (buttonRole(button) == AcceptRole) {
                markPrimary(button);
            }
        }
    }
};

/// No button is the default, so that Enter in a list closes nothing. On a button it still clicks.
class EnterClicks : public QObject {
public:
    explicit EnterClicks(QDialog* dialog) : QObject(dialog) { dialog->installEventFilter(this); }

protected:
    bool eventFilter(QObject* dialog, QEvent* event) override {
        if (event->type() != QEvent::KeyPress) {
            return false;
        }
        const int key = static_cast<QKeyEvent*>(event)->key();
        auto* button = qobject_cast<QPushButton*>(static_cast<QDialog*>(dialog)->focusWidget());
        if (button == nullptr || (key != Qt::Key_Return && key != Qt::Key_Enter)) {
            return false;
        }
        button->click();
        return true;
    }
};

QPushButton* offerButton(const Offer& offer) {
    auto* button = new QPushButton;
    button->setObjectName(offer.id);
    button->setProperty("offer", true);
    button->setAccessibleName(offer.title);
    button->setAccessibleDescription(offer.text);

    QLabel* title = plainLabel(offer.title);
    title->setFont(scaled(button->font(), 1.1, true));
    QLabel* text = plainLabel(offer.text, true);
    text->setWordWrap(true);
    text->setFixedWidth(ems(button, 34));
    QWidget* words = holding(down({title, text}));
    words->layout()->setSpacing(1);

    button->setLayout(across({iconLabel(offer.icon, Tone::Accent, 32), words}));
    button->layout()->setContentsMargins(14, 10, 14, 10);
    button->layout()->setSpacing(14);
    button->setFixedSize(button->layout()->totalSizeHint());
    return button;
}

} // namespace

void setDialogLayout(QDialog* dialog, const QList<QWidget*>& parts, QWidget* main, QSizeF size) {
    QVBoxLayout* layout = down(parts);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(8);
    layout->setStretchFactor(main, 1);
    dialog->setLayout(layout);
    dialog->resize(QSize(ems(dialog, size.width()), ems(dialog, size.height()))
                       .boundedTo(dialog->screen()->availableSize() - QSize(40, 80)));
}

void markPrimary(QWidget* button) {
    button->setProperty("primary", true);
    button->style()->unpolish(button);
    button->style()->polish(button);
}

QDialogButtonBox* wired(QDialog* dialog, QDialogButtonBox* buttons) {
    new EnterClicks(dialog);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    for (QAbstractButton* button : buttons->buttons()) {
        static_cast<QPushButton*>(button)->setAutoDefault(false);
        if (buttons->buttonRole(button) == QDialogButtonBox::AcceptRole) {
            markPrimary(button);
        }
    }
    return buttons;
}

void confirm(QWidget* parent, const QString& text) {
    QWidget* window = parent->window();
    QToolTip::showText(window->mapToGlobal(QPoint(window->width() / 3, window->height() / 8)), text,
                       window, {}, 3500);
}

void showError(QWidget* parent, const QString& text) {
    MessageBox(parent, text, Tone::Bad, QMessageBox::Ok).exec();
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question,
                                QMessageBox::StandardButtons answers) {
    return static_cast<QMessageBox::StandardButton>(
        MessageBox(parent, question, Tone::Accent, answers).exec());
}

int askWhich(QWidget* parent, const QString& question, const std::vector<Reply>& replies) {
    MessageBox box(parent, question, Tone::Warning, QMessageBox::NoButton);
    QList<QPushButton*> buttons;
    for (const Reply& reply : replies) {
        buttons << box.addButton(reply.text, reply.role);
    }
    markPrimary(buttons.front());
    box.setDefaultButton(buttons.front());
    box.setEscapeButton(buttons.back());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return static_cast<int>(chosen < 0 ? buttons.size() - 1 : chosen);
}

std::optional<QString> askChoice(QWidget* parent, const QString& title, const QString& question,
                                 const std::vector<Offer>& choices, const QString& usual) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    QLabel* heading = plainLabel(question);
    heading->setFont(scaled(dialog.font(), 1.2, true));
    QVBoxLayout* layout = down({heading});
    layout->setContentsMargins(16, 14, 16, 14);
    dialog.setLayout(layout);
    layout->setSpacing(8);
    layout->setSizeConstraint(QLayout::SetFixedSize);

    std::optional<QString> chosen;
    for (const Offer& choice : choices) {
        QPushButton* button = offerButton(choice);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&] {
            chosen = choice.id;
            dialog.accept();
        });
        layout->addWidget(button);
        if (choice.id == usual) {
            button->setFocus();
        }
    }
    layout->addWidget(wired(&dialog, new QDialogButtonBox(QDialogButtonBox::Cancel)));
    dialog.exec();
    return chosen;
}

std::optional<QString> askName(QWidget* parent, const QString& title, const QString& label,
                               const QString& name) {
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(label);
    dialog.setTextValue(name);
    dialog.resize(380, 0);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.textValue()) : std::nullopt;
}

} // namespace yunque
