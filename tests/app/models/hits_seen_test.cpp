#include "app/models/advice/hits_seen.h"

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

using testing::ElementsAre;

auto hitsNear(Whole usual, const QString& text) {
    Summary summary;
    summary.minLanded = usual;
    summary.max = 2 * usual;
    return HitsSeen::read(text, summary);
}

TEST(HitsSeen, TellsCommasBetweenHitsFromThoseOfThousands) {
    EXPECT_THAT(hitsNear(300, "272,310,655").value(), ElementsAre(272, 310, 655));
    EXPECT_THAT(hitsNear(300, "272,310").value(), ElementsAre(272, 310));
    EXPECT_THAT(hitsNear(250'000, "272,310").value(), ElementsAre(272'310));
    EXPECT_THAT(hitsNear(1500, "1,284, 2.655; 0 1310,1290,").value(),
                ElementsAre(1284, 2655, 0, 1310, 1290));
    EXPECT_THAT(hitsNear(5, "1,050").value(), ElementsAre(1050));
}

TEST(HitsSeen, NamesWhatItCannotTell) {
    EXPECT_TRUE(hitsNear(10'000, "272,310,655")
                    .error()
                    .contains("“272,310,655” could be one hit or several"));
    EXPECT_TRUE(hitsNear(300, "272 3l0").error().contains("“3l0” is not a damage"));
}

} // namespace
} // namespace yunque::test
