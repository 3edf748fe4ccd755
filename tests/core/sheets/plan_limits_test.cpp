#include "core/sheets/plan_limits.h"

#include "core/games/server_rules.h"
#include "core/model/json_limits.h"
#include "core/model/plan_json.h"
#include "core/sheets/plan_check.h"
#include "tests/support/plans.h"

#include <gtest/gtest.h>

namespace yunque::test {
namespace {

/// "code at place"; empty if nothing is refused.
template <class Work>
std::string faultOf(const Work& work) {
    const auto result = attempt(work);
    return result ? std::string() : result.error().message.code + " at " + result.error().place;
}

std::string faultIn(const std::string& json) {
    return faultOf([&] { checkJson(json); });
}

std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

std::string listOf(std::size_t count, const std::string& element = "0") {
    return '[' + repeated(element + ',', count - 1) + element + ']';
}

TEST(JsonLimits, AListMayReachItsLimitAndIsNamedPastIt) {
    const auto holding = [](std::size_t count) {
        return R"({"a": [0, {"b": )" + listOf(count) + "}]}";
    };
    EXPECT_EQ(faultIn(holding(mostJsonEntries)), "");
    EXPECT_EQ(faultIn(holding(mostJsonEntries + 1)), "too_many_entries at a[1].b");
}

TEST(JsonLimits, ValuesAreCountedOverTheWholeFile) {
    EXPECT_EQ(faultIn(listOf(mostJsonValues / 1000, listOf(1000))), "too_many_values at ");
}

TEST(JsonLimits, ALongTextOrKeyIsNamed) {
    EXPECT_EQ(faultIn(R"({"a": [")" + std::string(longestJsonText + 1, 'x') + R"("]})"),
              "text_too_long at a[0]");
    EXPECT_EQ(faultIn(R"({"a": {")" + repeated("ñ", longestJsonKey) + R"(": 1}})"), "");
    EXPECT_EQ(faultIn(R"({"a": {")" + repeated("ñ", longestJsonKey + 1) + R"(": 1}})"),
              "text_too_long at a");
}

TEST(JsonLimits, AHugeTextIsNamedWithoutBeingReadToItsEnd) {
    // A line break is bad syntax in a text, so reaching the one at the end would show.
    for (const std::string piece : {"x", "ギ", R"(\"a\u00f1\\)", R"(\ud83d\ude00b)"}) {
        const std::string huge = repeated(piece, 13 * longestJsonText / piece.size());
        EXPECT_EQ(faultIn(R"({"a": ["\\", ")" + huge + "\n\"]}"), "text_too_long at a[1]") << piece;
    }
}

TEST(JsonLimits, ATextOfTheLongestEscapesMayReachTheLimit) {
    const std::string longest = repeated(R"(\ud83d\ude00)", longestJsonText - 1) + 'x';
    EXPECT_EQ(faultIn("[\"" + longest + '"' + std::string(1000, ' ') + ']'), "");
}

TEST(JsonLimits, AKeyGivenTwiceIsNamedWithItsObject) {
    EXPECT_EQ(faultIn(R"({"characters": [{}, {"stats": {"dex": 1, "dex": 2}}]})"),
              "json_key_twice at characters[1].stats");
}

TEST(JsonLimits, AColumnCountsCharactersRatherThanBytes) {
    const Message expected{"json_syntax", {{"line", 2.0}, {"column", 10.0}}};
    EXPECT_EQ(readPlan("{\r\n\"Muñoz\": x}").error().message, expected);
}

TEST(PlanLimits, ACharacterMayReachEachAndIsNamedPastIt) {
    const auto faultWith = [](const auto& change) {
        Plan plan = planOf(duelJson("{" + wielding("sword", "{}") + "}"));
        change(plan.characters.front());
        return faultOf([&] { checkPlan(plan); });
    };
    const auto lines = [](std::size_t count) {
        return [=](Character& one) { one.items[0].bonuses.assign(count, {"attack", 1}); };
    };
    const auto name = [](std::size_t length) {
        return [=](Character& one) { one.name = repeated("ギ", length); };
    };
    EXPECT_EQ(faultWith(lines(mostListEntries)), "");
    EXPECT_EQ(faultWith(lines(mostListEntries + 1)),
              "too_many_entries at characters[0].items[0].bonuses");
    EXPECT_EQ(faultWith(name(longestPlanName)), "");
    EXPECT_EQ(faultWith(name(longestPlanName + 1)), "text_too_long at characters[0].name");
    EXPECT_EQ(faultWith([](Character& one) { one.gearSets.resize(mostGearSets + 1); }),
              "too_many_entries at characters[0].gear_sets");
}

TEST(PlanLimits, AreCheckedOnEveryCharacterBeforeAnyIsAddedUp) {
    Plan plan = planOf(duelJson());
    plan.characters[0].stats["weapon_min"] = 9;
    plan.characters[1].name.assign(longestPlanName + 1, 'x');
    EXPECT_EQ(faultOf([&] { checkPlan(plan); }), "text_too_long at characters[1].name");
}

TEST(PlanLimits, ALineCountsOnceForEachSetThatWearsIt) {
    Plan plan = planOf(duelJson("{" + wielding("sword", "{}") + "}"));
    Character& one = plan.characters.front();
    one.items[0].bonuses.assign(mostListEntries, {"attack", 1});
    one.bonuses = one.items[0].bonuses;
    one.gearSets.assign(mostGearSets, GearSet(one.gearSets.front()));
    EXPECT_EQ(faultOf([&] { checkPlan(plan); }), "too_many_lines_in_sets at ");

    one.gearSets.front().items.clear();
    one.gearSets.assign(mostGearSets, GearSet(one.gearSets.front()));
    EXPECT_EQ(faultOf([&] { checkLinesInSets(plan.characters); }), "");
}

TEST(PlanLimits, ASetThatIsNotWornIsStillAddedUp) {
    const Json json = duelJson(R"({"gear_sets": [{"name": "Worn"}, {"name": "Spare", "items": ["w"],
        "bonuses": [{"stat": "weapon_min", "value": 5}]}],
        "items": [{"id": "w", "slot": "weapon", "stats": {"weapon_min": 8, "weapon_max": 9}}]})");
    EXPECT_EQ(faultOf([&] { planOf(json); }), "min_above_max at characters[0].gear_sets[1] (A)");
}

TEST(PlanLimits, AFormulaHasALongestLength) {
    const auto faultWith = [](std::size_t terms) {
        Json json = duelJson();
        json["rules"] = {{"revision", 1}};
        json["rules"]["patch"]["attacks"]["dash"]["formula"] = repeated("1+", terms) + "10";
        return refusalOf([&] { ruleSet("metin2-paraiso", json["rules"].dump()); });
    };
    EXPECT_EQ(faultWith(999), "");
    EXPECT_EQ(faultWith(1000), "text_too_long");
}

} // namespace
} // namespace yunque::test
