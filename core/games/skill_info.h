// The part of a game's description that is about attacks, skills and the situation.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace yunque {

/// By key. A switch is 0 or 1, and a choice is its place in the list.
using Situation = std::map<std::string, double>;

struct SituationKey {
    enum class Type { Switch, Whole, Real, Choice };

    std::string id;
    Type type = Type::Switch;
    double min = 0;
    double max = 1;
    double usual = 0; ///< its value until one is given
    std::vector<std::string> choices;
    std::vector<std::string> attacks; ///< those that read it; empty for all
    bool forSkills = false;           ///< only passive skills read it
    bool expert = false;              ///< the window lists it only once it is set
    bool forFoes = false;             ///< only a matchup with a monster reads it
};

/// It holds when each key has one of its values.
using Condition = std::map<std::string, std::vector<double>>;

bool holds(const Condition& condition, const Situation& situation);

struct AttackInfo {
    std::string id;
    std::string classId; ///< empty for an attack that all have, which has no levels
    std::string branch;
    std::vector<std::string> needs;   ///< any one of these weapon types
    Situation implies;                ///< in the place of those keys' usual values
    Situation fixed;                  ///< whatever those keys are set to
    std::vector<std::string> classes; ///< of one without levels: it needs one as class or subclass
    std::string element;
    std::optional<int> pp;
    std::optional<int> frames; ///< at 60 a second
    std::string year;          ///< of its figures
};

/// What a passive skill does to a hit.
struct Gain {
    std::string on; ///< the game's word for the attacks that it counts on; empty for all
    Condition when;
    double percent = 100;
    double attack = 0;
};

/// A skill that a character has or has not, and that counts while its condition holds.
struct PassiveInfo {
    std::string id;
    std::vector<std::string> classes; ///< empty for all
    bool mainOnly = false;            ///< it is off on a subclass
    std::string needs;                ///< another skill, without which it does nothing
    Condition when;
    std::vector<Gain> gains; ///< the first that applies counts
};

/// What `skills` holds for a passive skill, and the only level that games describe.
inline constexpr const char* passiveLevel = "max";

struct BuffInfo {
    std::string id;
    std::string classId; ///< empty for one that is the same whoever casts it
    std::string branch;
    std::vector<std::string> casterStats; ///< not empty if it can be cast on others
};

} // namespace yunque
