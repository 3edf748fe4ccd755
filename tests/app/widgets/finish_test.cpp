// What must hold on every page and dialog of every game, in both languages.
#include "app/text/language.h"
#include "app/widgets/rows/cell_painting.h"
#include "tests/support/tour.h"

#include <QAbstractButton>
#include <QApplication>
#include <QChartView>
#include <QComboBox>
#include <QFontInfo>
#include <QHeaderView>
#include <QLabel>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

#include <tuple>

namespace yunque::test {
namespace {

using testing::IsEmpty;

template <typename Widget>
QList<Widget*> shownIn(const QWidget* window) {
    QList<Widget*> all = window->findChildren<Widget*>();
    all.removeIf([&](const Widget* one) { return !one->isVisible() || one->window() != window; });
    return all;
}

void forEachCell(const RowView* view, const std::function<void(const QModelIndex&)>& use) {
    for (QModelIndex row = view->rows().index(0, 0); row.isValid(); row = view->indexBelow(row)) {
        for (int column = 0; column < view->rows().columnCount(); ++column) {
            use(row.siblingAtColumn(column));
        }
    }
}

/// A muted cell or a second line is a summary, which may be cut: its tip has all of it.
QStringList cutTexts(const QWidget* window) {
    QStringList cut;
    for (const QLabel* label : shownIn<QLabel>(window)) {
        if (label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                              : label->sizeHint().width() > label->width()) {
            cut << label->text();
        }
    }
    for (const QAbstractButton* button : shownIn<QAbstractButton>(window)) {
        if (!button->text().isEmpty() && button->sizeHint().width() > button->width()) {
            cut << button->text();
        }
    }
    for (const QTabBar* bar : shownIn<QTabBar>(window)) {
        if (bar->sizeHint().width() > bar->width()) {
            cut << bar->tabText(bar->count() - 1);
        }
    }
    for (const QTabWidget* tabs : shownIn<QTabWidget>(window)) {
        if (const QWidget* corner = tabs->cornerWidget();
            corner != nullptr && corner->geometry().right() >= tabs->width()) {
            cut << "the corner of " + tabs->objectName();
        }
    }
    for (const RowView* view : shownIn<RowView>(window)) {
        forEachCell(view, [&](const QModelIndex& index) {
            const Cell& cell = view->rows().cellAt(index);
            if (cell.tone != Tone::Muted && cell.detail.isEmpty() && view->cells().isCut(index) &&
                view->objectName() != "rules") { // formulas are as long as they like
                cut << cell.text;
            }
        });
        const QHeaderView* header = view->header();
        for (int column = 0; header->isVisible() && column < header->count(); ++column) {
            const QString text = view->rows().headerData(column, Qt::Horizontal, 0).toString();
            if (!text.isEmpty() &&
                header->fontMetrics().size(0, text).width() + 12 > header->sectionSize(column)) {
                cut << text;
            }
        }
    }
    return cut;
}

QStringList textsWithIds(const QWidget* window) {
    QStringList texts;
    for (const QWidget* widget : shownIn<QWidget>(window)) {
        texts << widget->property("text").toString() << widget->toolTip();
    }
    for (const QComboBox* box : shownIn<QComboBox>(window)) {
        for (int row = 0; row < box->count(); ++row) {
            texts << box->itemText(row);
        }
    }
    for (const RowView* view : shownIn<RowView>(window)) {
        forEachCell(view, [&](const QModelIndex& index) {
            const Cell& cell = view->rows().cellAt(index);
            texts << cell.text << cell.detail << cell.tip;
        });
    }
    return texts.filter(QRegularExpression(R"(\b[a-z]+_[a-z_]+\b(?!\.txt)|\{\w+\}|%\d)"));
}

QStringList nameless(const QWidget* window) {
    QStringList found;
    for (const QWidget* widget : shownIn<QWidget>(window)) {
        const bool namesItself = widget->inherits("QTabBar") || widget->inherits("QTabWidget") ||
                                 !widget->property("text").toString().isEmpty();
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
            !namesItself && widget->accessibleName().isEmpty()) {
            found << widget->metaObject()->className() + (' ' + widget->objectName());
        }
    }
    return found;
}

/// Tab comes to the open page's button, and the arrows go on to the others.
bool isOtherPage(const QWidget* widget) {
    return widget->property("page").toBool() && !widget->property("checked").toBool();
}

/// The controls that Tab never comes to.
QStringList outOfReach(QWidget* window) {
    QList<QWidget*> left = shownIn<QWidget>(window);
    left.removeIf([](const QWidget* one) {
        return (one->focusPolicy() & Qt::TabFocus) == 0 || one->focusProxy() != nullptr ||
               !one->isEnabled() || isOtherPage(one);
    });
    QWidget* start = window->focusWidget();
    for (int presses = 0; presses < 1000 && !left.isEmpty(); ++presses) {
        QTest::keyClick(window->focusWidget() == nullptr ? window : window->focusWidget(),
                        Qt::Key_Tab);
        left.removeAll(window->focusWidget());
    }
    if (start != nullptr) {
        start->setFocus();
    }

    QStringList names;
    for (const QWidget* widget : left) {
        names << widget->metaObject()->className() + (' ' + widget->objectName());
    }
    return names;
}

class Finish : public Tour, public testing::WithParamInterface<std::tuple<QString, std::string>> {
protected:
    void SetUp() override {
        const QStringList families{"Segoe UI", "Noto Sans"};
        QApplication::setFont(QFont(families, 9));
        ASSERT_THAT(families, testing::Contains(QFontInfo(QApplication::font()).family()))
            << "The sizes hold for Windows's font, and for the one that the set-up installs.";
        Tour::SetUp();
    }

    void visit(const QString& stop, QWidget* shown) override {
        SCOPED_TRACE(stop.toStdString());
        ++m_stops;
        // A figure may have only just arrived, and each layout asks the one around it in turn.
        for (int depth = 0; depth < 20; ++depth) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        EXPECT_THAT(textsWithIds(shown), IsEmpty());
        EXPECT_THAT(nameless(shown), IsEmpty());

        EXPECT_THAT(cutTexts(shown), IsEmpty());
        EXPECT_FALSE(scrolls());
        if (stop != "picker") { // there, Tab takes the choice
            EXPECT_THAT(outOfReach(shown), IsEmpty());
        }
    }

    int stops() const { return m_stops; }

    bool scrolls() {
        const auto* area = qobject_cast<QScrollArea*>(window().centralWidget());
        return area->horizontalScrollBar()->maximum() + area->verticalScrollBar()->maximum() > 0;
    }

private:
    int m_stops = 0;
};

TEST_P(Finish, NothingIsCutUnnamedOrOutOfTheKeyboardsReach) {
    prefer(std::get<0>(GetParam()));
    // Spanish has the longer words, so it gets the least room: a laptop at 125 %, less its bars.
    if (std::get<0>(GetParam()) == "es" && QGuiApplication::platformName() == "offscreen") {
        window().resize(1093, 554);
    }
    walk(ruleSet(std::get<1>(GetParam())).info());
    EXPECT_GE(stops(), 25);
}

TEST_P(Finish, TheLargeChartHasRoomOnALaptopAndATinyScreenScrolls) {
    prefer(std::get<0>(GetParam()));
    openExample(ruleSet(std::get<1>(GetParam())).info());
    const QSizeF plot = charts().front()->findChild<QChartView*>()->chart()->plotArea().size();
    EXPECT_GE(plot.width(), 480);
    EXPECT_GE(plot.height(), 260);

    window().resize(800, 400);
    settle();
    EXPECT_EQ(window().size(), QSize(800, 400));
    EXPECT_TRUE(scrolls());
}

INSTANTIATE_TEST_SUITE_P(Tour, Finish,
                         testing::Combine(testing::ValuesIn(languageCodes()),
                                          testing::ValuesIn(Tour::games())),
                         [](const auto& info) {
                             return std::get<0>(info.param).toStdString() + '_' +
                                    ruleSet(std::get<1>(info.param)).info().folder;
                         });

TEST_F(Player, NoTwoEntriesOfAMenuShareALetter) {
    for (const QString& language : languageCodes()) {
        find<QAction>("prefer_" + language)->trigger();
        settle();
        QList<QWidget*> menus{window().menuBar()};
        for (QMenu* menu : window().findChildren<QMenu*>()) {
            menus << menu;
        }
        for (const QWidget* menu : menus) {
            QMap<QKeySequence, QString> taken;
            for (const QAction* action : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                EXPECT_TRUE(key.isEmpty() || !taken.contains(key))
                    << (action->text() + ", " + taken.value(key)).toStdString();
                taken[key] = action->text();
            }
        }
    }
}

} // namespace
} // namespace yunque::test
