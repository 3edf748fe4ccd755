#include "app/document/computed.h"

#include "app/widgets/look/watching.h"

#include <QSemaphore>
#include <QTest>
#include <QWidget>

#include <gtest/gtest.h>

namespace yunque::test {
namespace {

/// Its work waits at the gate, if it has one.
struct Sum {
    int number = 0;
    QSemaphore* gate = nullptr;

    bool operator==(const Sum&) const = default;
};

int doubled(const Sum& sum, const Running<int>& running) {
    if (sum.gate != nullptr) {
        running.report(-1);
        sum.gate->acquire();
    }
    if (sum.number < 0) {
        throw Refusal({"negative"});
    }
    return 2 * sum.number;
}

class Computing : public testing::Test {
protected:
    void SetUp() override { figure.want(true); }
    void TearDown() override { gate.release(10); }

    void ask(Sum sum) {
        asked = sum;
        workers.update();
    }

    void finish() {
        ASSERT_TRUE(QTest::qWaitFor([this] { return !workers.busy(); }, 60'000));
    }

    QSemaphore gate;
    Sum asked{1};
    Workers workers;
    Computed<Sum, int> figure{workers, Priority::Main, [this] { return asked; }, doubled};
    Computed<Sum, int> detail{workers, Priority::Detail, [] { return Sum{5}; }, doubled};
};

TEST_F(Computing, AResultIsFreshOnlyForTheInputThatItAnswers) {
    finish();
    ask({1});
    EXPECT_FALSE(figure.busy());

    ask({2});
    EXPECT_TRUE(figure.stale());
    EXPECT_EQ(figure.freshValue(), nullptr);
    EXPECT_EQ(*figure.value(), 2);

    ask({1});
    EXPECT_TRUE(figure.fresh());
    ask({-1});
    finish();
    EXPECT_EQ(figure.value(), nullptr);
    EXPECT_EQ(figure.problem()->message.code, "negative");
}

TEST_F(Computing, WhatChangedWhileNobodyWantedItIsComputedWhenSomebodyDoes) {
    finish();
    figure.want(false);
    ask({3});
    EXPECT_FALSE(figure.busy());
    figure.want(true);
    EXPECT_TRUE(figure.stale());
    finish();
    EXPECT_EQ(*figure.freshValue(), 6);
}

TEST_F(Computing, ADetailWaitsForTheMainFigureOrForItToBeStopped) {
    ask({4, &gate});
    detail.want(true);
    ASSERT_TRUE(QTest::qWaitFor([this] { return figure.fresh(); }, 60'000));
    QTest::qWait(20);
    EXPECT_EQ(detail.value(), nullptr);

    figure.stop();
    gate.release();
    finish();
    EXPECT_EQ(*detail.freshValue(), 10);
    EXPECT_EQ(*figure.freshValue(), -1);

    gate.release();
    figure.restart();
    finish();
    EXPECT_EQ(*figure.freshValue(), 8);
}

TEST_F(Computing, AWidgetIsVeiledWhileItsFigureIsOutOfDate) {
    QWidget widget;
    shows(&widget, {&figure});
    widget.show();
    finish();
    const QWidget* veil = widget.findChild<QWidget*>("stale_veil");
    EXPECT_FALSE(veil->isVisible());

    ask({7});
    figure.stop();
    EXPECT_TRUE(QTest::qWaitFor([&] { return veil->isVisible(); }, 60'000));
    figure.restart();
    finish();
    EXPECT_FALSE(veil->isVisible());
}

} // namespace
} // namespace yunque::test
