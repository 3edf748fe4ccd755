// Plans and matchups for tests, written as the JSON that a user would have.
#pragma once

#include "core/analysis/hit_report.h"

#include <nlohmann/json.hpp>

#include <string>

namespace yunque::test {

using Json = nlohmann::json;

/// A file of the source tree, by its path from the root.
std::string sourcePath(const std::string& path);
std::string readSource(const std::string& path);

/// A level 100 warrior "A" and ninja "B", with these JSON merge patches over them.
Json duelJson(const std::string& attacker = "{}", const std::string& target = "{}");

/// The keys that put a weapon on a character, for the inside of a JSON object.
std::string wielding(const std::string& type, const std::string& stats);

/// A player "A" against "B", with these patches over them: a level 75 Hunter and an enemy, or two
/// level 400 Knights.
Json pso2Json(const std::string& attacker = "{}", const std::string& target = "{}");
Json muJson(const std::string& attacker = "{}", const std::string& target = "{}");

/// Throws if it is refused.
Plan planOf(const Json& json);
/// One of Metin2's by its name, or any by its path under resources/games.
Plan example(const std::string& name);

/// "A" on "B", unless the request names others.
ResolvedMatchup matchupOf(const Plan& plan, MatchupRequest request = {});
ResolvedMatchup duel(const std::string& attacker, const std::string& target,
                     const MatchupRequest& request = {});

const RuleSet& metin2Rules();

/// "A" alone.
Character characterOf(const std::string& patch);
Sheet sheetOf(const std::string& patch);
double totalOf(const Sheet& sheet, const std::string& stat);
double totalOf(const ResolvedMatchup& resolved, Side side, const std::string& stat);

std::vector<std::string> codesOf(const std::vector<Flag>& flags);

/// The first with this code. Throws if there is none.
Flag flagOf(const std::vector<Flag>& flags, const std::string& code);

/// The results of the steps that are not idle.
std::vector<double> figuresOf(const std::vector<Step>& steps);

/// The code of the Refusal that `work` throws; empty if it throws none.
template <typename Work>
std::string refusalOf(const Work& work) {
    const auto result = attempt(work);
    return result ? std::string() : result.error().message.code;
}

} // namespace yunque::test
