// One entry of rules/typical.json, followed at one level. docs/typical.md describes the keys.
#pragma once

#include "core/edits/typical.h"
#include "core/model/json.h"

namespace yunque {

class TypicalRecipe {
public:
    /// The first three must outlive it.
    TypicalRecipe(const RuleSet& rules, const TypicalNames& names, const Json& recipe, int level)
        : m_rules(rules), m_game(rules.info()), m_names(names), m_recipe(recipe), m_level(level) {}

    std::string name() const;

    /// As Typical::modelFor.
    Character modelFor(const Character& character) const;

private:
    /// Empty for a key that it lacks.
    const Json& part(const char* key) const;

    /// A text stands for the curve of that name, if there is one. Never null.
    const Json* curve(const Json& value) const;

    /// Of [[level, value], ...], the last value reached, or else the first. Any other is itself.
    const Json& stepAt(const Json& value) const;

    /// As stepAt, but along a straight line between two steps.
    double numberAt(const Json& value) const;

    std::string translated(const std::string& english) const;
    void addSkills(Character& model) const;
    void addGear(Character& model, const std::string& weaponType) const;
    std::optional<Item> itemFor(const std::string& slot, const Json& piece,
                                const std::string& weaponType) const;
    void addLines(Item& item, const Json& piece) const;

    const RuleSet& m_rules;
    const GameInfo& m_game;
    const TypicalNames& m_names;
    const Json& m_recipe;
    int m_level;
};

} // namespace yunque
