#include "app/models/choice_model.h"

#include "tests/support/qt_printers.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <gtest/gtest.h>

#include <random>

namespace yunque {
namespace {

constexpr auto warn = QAbstractItemModelTester::FailureReportingMode::Warning;

/// One row for each letter, and under it one for each letter before it.
class Letters : public RowModel {
public:
    void show(const QString& letters) {
        m_letters = letters;
        refresh();
    }

    QString shown(const QModelIndex& parent = {}) const {
        QString text;
        for (int row = 0; row < rowCount(parent); ++row) {
            text += index(row, 0, parent).data().toString();
        }
        return text;
    }

protected:
    std::vector<Cell> headings() const override { return {{}}; }

    std::vector<Row> rows() override {
        std::vector<Row> list;
        std::vector<Row> before;
        for (const QChar letter : m_letters) {
            list.push_back({.key = letter, .cells = {{.text = letter}}, .children = before});
            before.push_back({letter, {{.text = letter}}});
        }
        return list;
    }

private:
    QString m_letters;
};

TEST(RowModel, KeepsARowsIndexWhileOthersComeGoAndMove) {
    Letters model;
    model.show("abc");
    const QPersistentModelIndex kept = model.index(2, 0);
    const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);

    model.show("xcya");
    EXPECT_EQ(kept.row(), 1);
    EXPECT_EQ(kept.data().toString(), "c");
    EXPECT_EQ(resets.count(), 0);
}

TEST(RowModel, ShowsAnyListAfterAnyOther) {
    Letters model;
    const QAbstractItemModelTester tester(&model, warn);
    std::mt19937 random(7);
    for (int round = 0; round < 200; ++round) {
        QString letters;
        for (auto count = random() % 7; count > 0; --count) {
            letters += QChar(static_cast<int>('a' + random() % 5)); // keys repeat, too
        }
        model.show(letters);
        ASSERT_EQ(model.shown(), letters);
        for (int row = 0; row < letters.size(); ++row) {
            ASSERT_EQ(model.shown(model.index(row, 0)), letters.left(row));
        }
    }
}

TEST(ChoiceModel, FindsByAnyWordsWithoutAccentsAndPutsTheClosestFirst) {
    ChoiceModel model({{"Fuerte contra humanos", {}, {}, "dano medio"},
                       {"Resistencia al daño medio", {}},
                       {"Daño medio", {}}});
    const QAbstractItemModelTester tester(&model, warn);

    model.search("DANO  medio");
    EXPECT_EQ(model.rowCount(), 3);
    EXPECT_EQ(model.marked()->text, "Daño medio");
    model.search("med dan");
    EXPECT_EQ(model.marked()->text, "Resistencia al daño medio");
    model.search("zzz");
    EXPECT_FALSE(model.marked());
}

} // namespace
} // namespace yunque
