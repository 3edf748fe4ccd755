// The typical character of a class, branch and level, built from a game's rules/typical.json.
// docs/typical.md says what is assumed.
#pragma once

#include "core/games/rule_set.h"

#include <functional>
#include <memory>

namespace yunque {

/// How to call things in the user's language. Without them, characters are named in English and
/// stock items have no name.
struct TypicalNames {
    std::function<std::string(const std::string& english)> translate;
    std::function<std::string(const StockItem& stock, std::optional<int> upgrade)> ofItem;
};

/// Cheap to copy, and safe to use from several threads.
class Typical {
public:
    /// The rules must outlive it.
    explicit Typical(const RuleSet& rules, TypicalNames names = {});

    const RuleSet& rules() const { return *m_rules; }

    /// A rival, with all that it has marked as filled in. An empty branch is the class's first.
    /// Refuses an unknown class.
    Character character(const std::string& classId, const std::string& branch, int level) const;

    /// "Everyone": one of each branch, or of each class without branches. Where players do not
    /// fight each other, the foes.
    std::vector<Character> rivals(int level) const;

    /// Those to choose from: the rivals at the game's usual level, and the foes at their own.
    std::vector<Character> offered() const;

    /// The name of the typical one of its class, branch and level.
    std::string nameOf(const Character& character) const;

    /// The typical one of its class, branch and level, with a weapon of the type that it wields and
    /// the skills of its subclass. Without a branch, that which goes with the weapon. Nothing is
    /// marked.
    Character modelFor(const Character& character) const;

private:
    struct Recipes;

    const RuleSet* m_rules;
    std::shared_ptr<const Recipes> m_recipes;
};

} // namespace yunque
