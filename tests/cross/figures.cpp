// core_figures OUTPUT FILE...
// Writes core's answers, one a line, for files of cases (.jsonl) and for plans, so that two systems
// can be compared.
#include "core/model/plan_json.h"
#include "core/requests/answers_json.h"
#include "tests/support/plans.h"

#include <fstream>
#include <iostream>
#include <span>
#include <sstream>
#include <stdexcept>

namespace yunque::test {
namespace {

template <typename Answer>
std::string lineOf(const Result<Answer>& answer) {
    if (!answer) {
        throw std::runtime_error(toJson(answer.error()));
    }
    return toJson(*answer) + '\n';
}

MatchupRequest requestOf(const std::vector<std::string>& words) {
    std::map<std::string, std::string> flags{{"--roll", "all"}};
    std::map<std::string, std::string> situation;
    for (std::size_t i = 0; i < words.size(); i += 2) {
        const std::string& value = words.at(i + 1);
        if (words[i] == "--with") {
            situation[value.substr(0, value.find('='))] = value.substr(value.find('=') + 1);
        } else {
            flags[words[i]] = value;
        }
    }
    return {.attacker = flags.at("--attacker"),
            .target = flags.at("--target"),
            .attack = flags.at("--attack"),
            .situation = situation,
            .roll = rollFromId(flags.at("--roll")).value()};
}

void answerCases(std::ostream& out, const std::string& text) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        const Json one = Json::parse(line);
        out << lineOf(answerHit(planOf(one.at("plan")),
                                requestOf(one.at("args").get<std::vector<std::string>>())));
    }
}

void answerPlan(std::ostream& out, const std::string& text) {
    const Plan plan = planOf(Json::parse(text));
    const MatchupRequest& request = plan.view.value().matchup;
    out << lineOf(answerHit(plan, request));
    out << lineOf(answerStats(plan, {.character = request.attacker}));
    out << lineOf(answerMatrix(plan, {.attack = normalAttack}));
    out << lineOf(answerWeights(plan, request, "damage"));
    out << lineOf(answerSearch(plan, request, "damage", {}).map([](SearchAnswer found) {
        found.result.nodes = 0; // it depends on the threads' timing
        return found;
    }));
}

} // namespace
} // namespace yunque::test

int main(int argc, char** argv) try {
    using namespace yunque::test;
    const std::vector<std::string> words(argv, argv + argc);
    std::ofstream out(words.at(1), std::ios::binary);
    out.exceptions(std::ios::failbit | std::ios::badbit);
    for (const std::string& path : std::span(words).subspan(2)) {
        (path.ends_with(".jsonl") ? answerCases : answerPlan)(out, readSource(path));
    }
    out.close();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
