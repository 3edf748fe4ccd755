#include "tests/support/plans.h"

#include "core/sheets/make_sheet.h"
#include "core/sheets/plan_check.h"

#include <filesystem>
#include <fstream>
#include <sstream>

namespace yunque::test {

std::string sourcePath(const std::string& path) {
    return SOURCE_DIR "/" + path;
}

std::string readSource(const std::string& path) {
    // Windows would read a plain string in its own code page.
    const std::string name = sourcePath(path);
    std::ifstream file(std::filesystem::path(std::u8string(name.begin(), name.end())),
                       std::ios::binary);
    file.exceptions(std::ios::failbit);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

Json duelJson(const std::string& attacker, const std::string& target) {
    Json plan = Json::parse(R"({"format": 1, "ruleset": "metin2-paraiso", "characters": [
        {"name": "A", "class": "warrior", "level": 100},
        {"name": "B", "class": "ninja", "level": 100}]})");
    plan["characters"][0].merge_patch(Json::parse(attacker));
    plan["characters"][1].merge_patch(Json::parse(target));
    return plan;
}

Json pso2Json(const std::string& attacker, const std::string& target) {
    Json plan =
        duelJson(R"({"class": "hunter", "level": 75})", R"({"class": "enemy", "level": 75})");
    plan["ruleset"] = "pso2-early";
    plan["characters"][0].merge_patch(Json::parse(attacker));
    plan["characters"][1].merge_patch(Json::parse(target));
    return plan;
}

Json muJson(const std::string& attacker, const std::string& target) {
    const std::string knight = R"({"class": "dark_knight", "level": 400})";
    Json plan = duelJson(knight, knight);
    plan["ruleset"] = "mu-jewel";
    plan["characters"][0].merge_patch(Json::parse(attacker));
    plan["characters"][1].merge_patch(Json::parse(target));
    return plan;
}

std::string wielding(const std::string& type, const std::string& stats) {
    return R"("gear_sets": [{"name": "PvP", "items": ["w"]}],
              "items": [{"id": "w", "slot": "weapon", "type": ")" +
           type + R"(", "stats": )" + stats + "}]";
}

Plan planOf(const Json& json) {
    Result<Plan> plan = openPlan(json.dump());
    if (!plan) {
        throw Refusal(plan.error().message, plan.error().place);
    }
    return *std::move(plan);
}

Plan example(const std::string& name) {
    return planOf(Json::parse(readSource("resources/games/metin2/examples/" + name + ".yunque")));
}

Bout boutOf(const Plan& plan, MatchupRequest request) {
    if (request.attacker.empty()) {
        request.attacker = plan.characters.at(0).name;
        request.target = plan.characters.at(1).name;
    }
    return makeBout(plan, request);
}

Bout duel(const std::string& attacker, const std::string& target, const MatchupRequest& request) {
    return boutOf(planOf(duelJson(attacker, target)), request);
}

const RuleSet& metin2Rules() {
    return ruleSet("metin2-paraiso");
}

Character characterOf(const std::string& patch) {
    return planOf(duelJson(patch)).characters.front();
}

Sheet sheetOf(const std::string& patch) {
    return makeSheet(metin2Rules(), characterOf(patch));
}

double totalOf(const Sheet& sheet, const std::string& stat) {
    return sheet.fighter.totals[metin2Rules().info().indexOf(stat)];
}

double totalOf(const Bout& bout, Side side, const std::string& stat) {
    return bout.matchup.total({side, bout.rules->info().indexOf(stat)});
}

Flag flagOf(const std::vector<Flag>& flags, const std::string& code) {
    for (const Flag& flag : flags) {
        if (flag.message.code == code) {
            return flag;
        }
    }
    throw std::runtime_error("No flag is " + code);
}

std::vector<std::string> codesOf(const std::vector<Flag>& flags) {
    std::vector<std::string> codes;
    codes.reserve(flags.size());
    for (const Flag& flag : flags) {
        codes.push_back(flag.message.code);
    }
    return codes;
}

std::vector<double> figuresOf(const std::vector<Step>& steps) {
    std::vector<double> figures;
    for (const Step& step : steps) {
        if (!step.idle && (step.role == Step::Role::Damage || step.cameUp)) {
            figures.push_back(step.result);
        }
    }
    return figures;
}

} // namespace yunque::test
