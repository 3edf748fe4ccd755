// Saves each stop of the tour as <language>-<theme>/<game>-<stop>.png under the current folder.
// docs/screenshots.sh picks the manual's from them.
#include "app/text/language.h"
#include "app/text/strings.h"
#include "tests/support/tour.h"

#include <QDir>

#include <tuple>

namespace yunque::test {
namespace {

class Screenshots : public Tour,
                    public testing::WithParamInterface<std::tuple<QString, QString, std::string>> {
protected:
    void visit(const QString& stop, QWidget* shown) override {
        const QString folder = std::get<0>(GetParam()) + '-' + std::get<1>(GetParam());
        const QString path = folder + '/' + qs(planner().game().folder) + '-' + stop + ".png";
        EXPECT_TRUE(QDir().mkpath(folder) && shown->grab().save(path)) << path.toStdString();
    }
};

TEST_P(Screenshots, AreSaved) {
    const auto& [language, theme, game] = GetParam();
    prefer(language);
    prefer(theme);
    walk(ruleSet(game).info());
}

INSTANTIATE_TEST_SUITE_P(
    Tour, Screenshots,
    testing::Combine(testing::ValuesIn(languageCodes()), testing::Values("light", "dark"),
                     testing::ValuesIn(Tour::games())),
    [](const auto& info) {
        return (std::get<0>(info.param) + '_' + std::get<1>(info.param)).toStdString() + '_' +
               ruleSet(std::get<2>(info.param)).info().folder;
    });

} // namespace
} // namespace yunque::test
