#include "app/widgets/look/parts.h"

#include "app/text/strings.h"
#include "app/widgets/look/icons.h"
#include "app/widgets/look/theme.h"

#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>

#include <algorithm>

namespace yunque {
namespace {

/// A scroll area would give wrapped text the height that it prefers, and scroll for that.
class FillingLayout : public QHBoxLayout {
public:
    bool hasHeightForWidth() const override { return false; }
};

template <typename Layout>
Layout* filled(const QList<QWidget*>& widgets) {
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget == nullptr) {
            layout->addStretch(1);
        } else {
            layout->addWidget(widget);
        }
    }
    return layout;
}

} // namespace

QFrame* card(QLayout* layout, int padding) {
    auto* frame = new QFrame;
    frame->setProperty("card", true);
    layout->setContentsMargins(padding, padding, padding, padding);
    frame->setLayout(layout);
    return frame;
}

QLabel* plainLabel(const QString& text, bool muted) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("muted", muted);
    return label;
}

QLabel* heading(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setFont(scaled(label->font(), 1, true));
    label->setIndent(3);
    return label;
}

QLabel* iconLabel(const QString& iconName, Tone tone, int size) {
    auto* label = new QLabel;
    label->setPixmap(icon(iconName, tone).pixmap(QSize(size, size), label->devicePixelRatio()));
    return label;
}

QString menuText(QString text) {
    return text.replace('&', "&&");
}

void popUpUnder(QWidget* button, QWidget* panel, QSize size) {
    panel->setParent(button, Qt::Popup);
    panel->setAttribute(Qt::WA_DeleteOnClose);
    panel->setAttribute(Qt::WA_NoMouseReplay);
    panel->resize(size.expandedTo(panel->minimumSizeHint()));

    const QWidget* window = button->window();
    const int right = window->mapToGlobal(window->rect().topRight()).x();
    const QPoint below = button->mapToGlobal(button->rect().bottomLeft()) + QPoint(0, 4);
    panel->move(std::min(below.x(), right - panel->width() - 8), below.y());
    panel->show();
}

QToolButton* iconButton(const QString& iconName, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setText(name);
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QToolButton* textButton(const QString& objectName, const QString& iconName, const QString& name) {
    QToolButton* button = iconButton(iconName, name);
    button->setObjectName(objectName);
    button->setToolTip({});
    button->setProperty("framed", true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QToolButton* menuButton(const QString& iconName, const QString& name) {
    QToolButton* button = iconButton(iconName, name);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QLineEdit* searchField(const QString& objectName, const QString& prompt) {
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setPlaceholderText(prompt);
    field->setAccessibleName(prompt);
    field->setClearButtonEnabled(true);
    return field;
}

QTabWidget* tabWidget(const QString& objectName, bool inner) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName(objectName);
    tabs->tabBar()->setProperty("inner", inner);
    return tabs;
}

void addTab(QTabWidget* tabs, QWidget* page, const QString& name, const QString& tip) {
    tabs->setTabToolTip(tabs->addTab(page, name), plainTip(tip));
}

void offerTab(QTabWidget* tabs, int index, bool offered) {
    if (tabs->isTabVisible(index) != offered) {
        tabs->setTabEnabled(index, offered);
        tabs->setTabVisible(index, offered);
    }
}

QSplitter* splitter(const QString& name, Qt::Orientation orientation,
                    const QList<QWidget*>& widgets, const QList<int>& sizes) {
    auto* split = new QSplitter(orientation);
    for (QWidget* widget : widgets) {
        split->addWidget(widget);
        split->setStretchFactor(split->count() - 1, 1);
    }
    split->setSizes(sizes);

    const QString key = "layout/" + name;
    split->restoreState(QSettings().value(key).toByteArray());
    split->setChildrenCollapsible(false);
    split->setHandleWidth(8);
    QObject::connect(split, &QSplitter::splitterMoved, split,
                     [split, key] { QSettings().setValue(key, split->saveState()); });
    return split;
}

QHBoxLayout* across(const QList<QWidget*>& widgets) {
    return filled<QHBoxLayout>(widgets);
}

QVBoxLayout* down(const QList<QWidget*>& widgets) {
    return filled<QVBoxLayout>(widgets);
}

QWidget* holding(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget* scrollingIfCramped(QWidget* widget) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(holding(filled<FillingLayout>({widget})));
    return area;
}

void finishTyping(const QWidget* widget) {
    if (auto* field = qobject_cast<QLineEdit*>(widget->window()->focusWidget())) {
        field->clearFocus();
    }
}

int ems(const QWidget* widget, double count) {
    return qRound(widget->fontMetrics().horizontalAdvance(u'm') * count);
}

} // namespace yunque
