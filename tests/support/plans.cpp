#include "tests/support/plans.h"

#include "core/sheets/make_sheet.h"
#include "core/sheets/plan_check.h"

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace yunque::test {
namespace {

struct Sides {
    std::string attacker;
    std::string target;
};

Json pairJson(const char* ruleSetId, const Sides& classes, int level, const Sides& patches) {
    Json attacker{{"name", "A"}, {"class", classes.attacker}, {"level", level}};
    Json target{{"name", "B"}, {"class", classes.target}, {"level", level}};
    attacker.merge_patch(Json::parse(patches.attacker));
    target.merge_patch(Json::parse(patches.target));
    return {{"format", 1}, {"ruleset", ruleSetId}, {"characters", Json::array({attacker, target})}};
}

} // namespace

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
    return pairJson("metin2-paraiso", {"warrior", "ninja"}, 100, {attacker, target});
}

Json pso2Json(const std::string& attacker, const std::string& target) {
    return pairJson("pso2-early", {"hunter", "enemy"}, 75, {attacker, target});
}

Json muJson(const std::string& attacker, const std::string& target) {
    return pairJson("mu-jewel", {"dark_knight", "dark_knight"}, 400, {attacker, target});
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
    const std::string path = name.find('/') == std::string::npos ? "metin2/examples/" + name : name;
    return planOf(Json::parse(readSource("resources/games/" + path + ".yunque")));
}

ResolvedMatchup matchupOf(const Plan& plan, MatchupRequest request) {
    if (request.attacker.empty()) {
        request.attacker = plan.characters.at(0).name;
        request.target = plan.characters.at(1).name;
    }
    return resolveMatchup(plan, request);
}

ResolvedMatchup duel(const std::string& attacker, const std::string& target,
                     const MatchupRequest& request) {
    return matchupOf(planOf(duelJson(attacker, target)), request);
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

double totalOf(const ResolvedMatchup& resolved, Side side, const std::string& stat) {
    return resolved.matchup.total({side, resolved.rules->info().indexOf(stat)});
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
