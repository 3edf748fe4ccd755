// The public face of the core library: a plan's text and a request in, JSON out.
//
// What this header declares keeps working in every later release; requests only gain members, at
// their end. Every other header under core/ is internal and may change at any time.
// docs/command-line.md lists the keys of the answers.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yunque::api {

/// Leaves every uniform roll free, or fixes it. Chances stay chances either way.
enum class Roll { All, Min, Mid, Max };

/// Who hits whom, and how. An empty attack or set means that character's usual one. The attack
/// "rotation" stands for a whole fight, for both sides at once. In Metin2, a name such as
/// "monster:1093" stands for a monster that ships.
struct MatchupRequest {
    std::string attacker;
    std::string target;
    std::string attack;
    std::string targetAttack;
    std::string set;
    std::string targetSet;
    std::map<std::string, std::string> situation;
    Roll roll = Roll::All;

    bool operator==(const MatchupRequest&) const = default;
};

struct StatsRequest {
    std::string character;
    std::string set;
};

struct SweepRequest {
    MatchupRequest matchup;
    std::string side; ///< "attacker" or "target"
    std::string stat;
    double from = 0;
    double to = 0;
    double step = 1;
};

struct FightRequest {
    MatchupRequest matchup;
    std::optional<int> potions; ///< the percent of its HP that each side heals a second
};

struct MatrixRequest {
    std::string attack;
    std::map<std::string, std::string> situation;
    Roll roll = Roll::All;
};

/// It goes by whole fights where the game has them, no attack is named, and the attacker has no
/// usual one.
struct AdviceRequest {
    MatchupRequest matchup;
    std::string goal = "damage"; ///< or "survival" or "edge"
};

struct SearchOptions {
    int top = 10;
    std::map<std::string, double> atLeast; ///< the least total, by stat id
    std::vector<std::string> lockedSlots;
    std::vector<std::string> otherRivals;
    std::optional<double> seconds;
};

struct IdealOptions {
    SearchOptions search;         ///< `top` is not read
    bool ordinaryOnly = false;    ///< it changes lines 1 to 5 alone
    std::optional<int> linesEach; ///< options a piece in MU, or affix slots in PSO2
};

/// One JSON object: the result when `ok`, else {"code", "place", "arguments"} naming the fault.
struct Answer {
    bool ok = false;
    std::string json;
};

Answer hit(std::string_view plan, const MatchupRequest& request);
Answer stats(std::string_view plan, const StatsRequest& request);
Answer sweep(std::string_view plan, const SweepRequest& request);
Answer fight(std::string_view plan, const FightRequest& request);
Answer matrix(std::string_view plan, const MatrixRequest& request);
Answer weights(std::string_view plan, const AdviceRequest& request);
Answer optimize(std::string_view plan, const AdviceRequest& request,
                const SearchOptions& options = {});

Answer ideal(std::string_view plan, const AdviceRequest& request, const IdealOptions& options = {});
Answer reroll(std::string_view plan, const AdviceRequest& request, const std::string& slot);

} // namespace yunque::api
