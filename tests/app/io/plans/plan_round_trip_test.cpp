#include "app/io/plans/plan_file.h"
#include "core/model/plan_json.h"
#include "tests/app/io/full_build.h"
#include "tests/app/text/speaking.h"
#include "tests/support/plans.h"

#include <QTemporaryDir>

#include <gtest/gtest.h>

#include <array>
#include <cmath>

namespace yunque::test {
namespace {

std::string anyText(std::mt19937& random) {
    const std::array<std::string, 12> pieces{"a",  " ",    "ñ",  "ギルド", "🗡",   "\"",
                                             "\\", "\r\n", "\t", "\uFEFF", {'\0'}, "1,25"};
    std::string text;
    for (int count = anyUpTo(random, 5); count > 0; --count) {
        text += pieces.at(random() % pieces.size());
    }
    return text;
}

double anyNumber(std::mt19937& random) {
    const double digits = anyUpTo(random, 2'000'000) - 1'000'000;
    return digits * std::pow(10.0, anyUpTo(random, 40) - 20);
}

OtherKeys anyOtherKeys(std::mt19937& random) {
    const Json values{anyText(random), anyNumber(random), nullptr, {{"in", Json::array()}}};
    return random() % 3 == 0 ? Json{{"x" + anyText(random), values}}.dump() : OtherKeys();
}

Character anyCharacter(const GameInfo& game, std::mt19937& random) {
    Character character = fullBuild(game, random);
    character.name += anyText(random);
    character.team = anyText(random);
    character.note = anyText(random);
    character.updated = random() % 2 == 0 ? "2026-03-14" : "";
    character.rival = random() % 2 == 0;
    character.assumed = random() % 2 == 0;
    character.stats["unknown" + anyText(random)] = anyNumber(random);
    character.pinned["unknown" + anyText(random)] = anyNumber(random);
    character.otherKeys = anyOtherKeys(random);

    GearSet spare{.name = "Spare" + anyText(random), .otherKeys = anyOtherKeys(random)};
    for (Item& item : character.items) {
        item.name = anyText(random);
        item.otherKeys = anyOtherKeys(random);
        item.bonuses.push_back({.stat = "unknown",
                                .value = anyNumber(random),
                                .label = anyText(random),
                                .otherKeys = anyOtherKeys(random)});
        spare.items.push_back({item.id, random() % 2 == 0 ? item.slot : "", anyOtherKeys(random)});
    }
    for (Buff& buff : character.buffs) {
        buff.otherKeys = anyOtherKeys(random);
    }
    character.worn = random() % 2 == 0 ? spare.name : "";
    character.gearSets.push_back(spare);
    return character;
}

Plan anyPlan(const GameInfo& game, std::mt19937& random) {
    Plan plan{.ruleSet = game.id, .otherKeys = anyOtherKeys(random)};
    for (int count = anyUpTo(random, 3); count > 0; --count) {
        plan.characters.push_back(anyCharacter(game, random));
    }
    if (random() % 2 == 0) {
        plan.serverRules = R"({"revision":1,"patch":{}})";
    }
    if (random() % 2 == 0) {
        plan.view = View{.matchup = {.attacker = anyText(random),
                                     .target = anyText(random),
                                     .attack = anyText(random),
                                     .situation = {{anyText(random), anyText(random)}},
                                     .roll = static_cast<Roll>(anyUpTo(random, 3))},
                         .otherKeys = anyOtherKeys(random)};
    }
    return plan;
}

TEST(SavedPlan, OfAnyGameOpensAsItWasAndInTheOtherLanguage) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("plan.yunque");
    std::mt19937 random(20140601);
    for (const std::string& id : ruleSetIds()) {
        for (int round = 0; round < 25; ++round) {
            const Plan plan = anyPlan(ruleSet(id).info(), random);
            {
                const Speaking spanish("es");
                ASSERT_TRUE(PlanFile::save(plan, path));
            }
            const auto opened = PlanFile::load(path);
            ASSERT_TRUE(opened) << opened.error().toStdString();
            ASSERT_TRUE(*opened == plan) << writePlan(plan);
        }
    }
}

} // namespace
} // namespace yunque::test
