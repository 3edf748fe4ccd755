#include "app/widgets/rows/cell_field.h"

#include "app/widgets/look/parts.h"
#include "app/widgets/rows/row_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

#include <algorithm>

namespace yunque {
namespace {

constexpr int visibleChoices = 11;

} // namespace

CellField::CellField(const Cell& cell, QWidget* parent)
    : QLineEdit(cell.editText(), parent), m_searches(cell.as<Cell::Pick>() != nullptr) {
    setProperty("cell", true);
    setAlignment(cell.numeric ? Qt::AlignRight : Qt::AlignLeft);
    setPlaceholderText(m_searches ? tr("Search…") : text().isEmpty() ? cell.text : "");
    selectAll();
    if (m_searches) {
        makeList(cell.as<Cell::Pick>()->choices, cell.text);
    } else if (const auto* number = cell.as<Cell::Number>();
               number != nullptr && number->suggestions) {
        makeList(number->suggestions, {});
    }
}

CellField::~CellField() {
    delete m_list;
}

CellField* CellField::openOver(QWidget* widget, const Cell& picker, const QString& name) {
    const QPointer<QWidget> before = widget->window()->focusWidget();
    auto* field = new CellField(picker, widget->parentWidget());
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setGeometry(widget->geometry());
    field->show();
    field->setFocus();

    const auto close = [field, before] {
        if (before && field->hasFocus()) {
            before->setFocus();
        }
        field->hide();
        field->deleteLater();
    };
    connect(field, &CellField::picked, widget, [close](const Choice& choice) {
        close();
        choice.pick();
    });
    connect(field, &CellField::cancelled, field, close);
    connect(field, &CellField::left, field, close);
    return field;
}

bool CellField::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress:
        if (readKey(static_cast<QKeyEvent*>(event)->key())) {
            return true;
        }
        break;
    case QEvent::ShortcutOverride:
        if (static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo) && !isUndoAvailable()) {
            Q_EMIT cancelled(); // and the key goes on to the plan's Undo
            return true;
        }
        if (static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste) && m_searches &&
            QGuiApplication::clipboard()->text().trimmed().contains('\n')) {
            Q_EMIT cancelled(); // several lines are an item, not a search
            return true;
        }
        break;
    case QEvent::Show:
    case QEvent::Move:
        placeList();
        break;
    case QEvent::Hide:
        m_preview = {};
        if (m_list) {
            m_list->hide();
        }
        break;
    case QEvent::FocusOut:
        if (static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
            // Later, since the focus may be leaving in the middle of a change to the model.
            QMetaObject::invokeMethod(this, &CellField::left, Qt::QueuedConnection);
        }
        break;
    default:
        break;
    }
    return QLineEdit::event(event);
}

void CellField::makeList(const Choices& choices, const QString& current) {
    m_choices = new ChoiceModel(choices());
    m_list = new RowView(m_choices, tr("Choices"), {});
    m_list->setProperty("popup", true);
    m_list->setObjectName("choices");
    m_list->setParent(window());
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setMouseTracking(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_choices, &RowModel::refreshed, this, [this] {
        const Choice* choice = m_choices->marked();
        m_preview = choice != nullptr && choice->preview ? choice->preview() : PreviewHandle();
    });
    m_choices->setWatched(true); // it is measured before it is shown
    if (m_searches) {
        m_choices->markText(current);
    }

    connect(this, &QLineEdit::textEdited, this, &CellField::onTyped);
    connect(m_list, &QAbstractItemView::entered, this,
            [this](const QModelIndex& index) { m_choices->mark(index.row()); });
    connect(m_list, &QAbstractItemView::clicked, this, [this](const QModelIndex& index) {
        // A background result may have closed the field since the button went down.
        if (isVisible()) {
            m_choices->mark(index.row());
            readKey(Qt::Key_Return);
        }
    });
}

void CellField::placeList() {
    if (!m_list || !isVisible()) {
        return;
    }
    const QFontMetrics metrics = fontMetrics();
    int textWidth = 0;
    int noteWidth = 0;
    for (int row = 0; row < m_choices->rowCount(); ++row) {
        const std::vector<Cell>& cells = m_choices->rowAt(m_choices->index(row, 0)).cells;
        textWidth = std::max(textWidth, metrics.horizontalAdvance(cells.front().text));
        noteWidth = std::max(noteWidth, metrics.horizontalAdvance(cells.back().text));
    }
    noteWidth = std::min(noteWidth, ems(this, 26)) + ems(this, 1.5);
    m_list->setWidths({0, static_cast<double>(noteWidth) / ems(this, 1)});

    const int rows = std::min(m_choices->rowCount(), visibleChoices);
    QRect place(mapTo(window(), rect().bottomLeft()) + QPoint(0, 2),
                QSize(std::max(width(), textWidth + noteWidth + ems(this, 4.5)),
                      rows * m_list->sizeHintForRow(0) + 2));
    if (place.bottom() >= window()->height()) {
        place.moveBottom(place.top() - height() - 2);
    }
    // To the left if need be, so that it does not hide the results.
    place.moveRight(std::min(
        place.right(), parentWidget()->mapTo(window(), parentWidget()->rect().topRight()).x()));
    place.moveLeft(std::max(place.left(), 4));

    m_list->setGeometry(place);
    m_list->raise();
    m_list->show();
    moveInList(0);
}

void CellField::onTyped(const QString& text) {
    if (m_searches) {
        m_choices->search(text);
        placeList();
    } else if (m_list) {
        m_list->deleteLater();
        m_list = nullptr;
    }
}

bool CellField::readKey(int key) {
    switch (key) {
    case Qt::Key_Escape:
        Q_EMIT cancelled();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab:
        if (const Choice* choice = m_list ? m_choices->marked() : nullptr) {
            Q_EMIT picked(Choice(*choice));
            Q_EMIT left();
        } else if (!m_searches) {
            Q_EMIT left();
            Q_EMIT finished();
        }
        return true;
    case Qt::Key_Down:
        if (!m_list) {
            return readKey(Qt::Key_Return);
        }
        moveInList(1);
        return true;
    case Qt::Key_Up:
        moveInList(-1);
        return true;
    case Qt::Key_PageDown:
    case Qt::Key_PageUp:
        moveInList(key == Qt::Key_PageDown ? visibleChoices : -visibleChoices);
        return true;
    default:
        return false;
    }
}

void CellField::moveInList(int rows) {
    if (m_list) {
        if (rows != 0) {
            m_choices->mark(
                std::clamp(m_choices->markedRow() + rows, 0, m_choices->rowCount() - 1));
        }
        m_list->scrollTo(m_choices->index(m_choices->markedRow(), 0));
    }
}

} // namespace yunque
