#include "core/edits/typical.h"

#include "core/edits/fill.h"
#include "core/edits/typical_recipe.h"
#include "core/games/game_data.h"
#include "core/model/find.h"

namespace yunque {

struct Typical::Recipes {
    std::vector<Json> list; ///< each with the parts that it is made from merged in
    TypicalNames names;

    const Json& of(const GameInfo& game, const Character& character) const {
        const Item* weapon = wornIn(character, weaponSlot);
        const auto fitness = [&](const Json& recipe) {
            if (recipe.at("class") != game.classInfo(character.classId).id) {
                return 0;
            }
            if (recipe.value("branch", "") == character.branch) {
                return 3;
            }
            return weapon != nullptr && recipe.value("weapon", "") == weapon->type ? 2 : 1;
        };
        return *std::ranges::max_element(list, {}, fitness);
    }
};

Typical::Typical(const RuleSet& rules, TypicalNames names) : m_rules(&rules) {
    const Json data = Json::parse(embeddedFile(rules.info().folder + "/rules/typical.json"));
    Recipes recipes{.names = std::move(names)};
    for (const Json& own : data.at("characters")) {
        Json& recipe = recipes.list.emplace_back(Json::object());
        for (const std::string& part : JsonNode(own)["from"].texts()) {
            recipe.merge_patch(data.at("parts").at(part));
        }
        recipe.merge_patch(own);
    }
    m_recipes = std::make_shared<const Recipes>(std::move(recipes));
}

Character Typical::character(const std::string& classId, const std::string& branch,
                             int level) const {
    const std::vector<std::string>& branches = rules().info().classInfo(classId).branches;
    Character typical{.classId = classId,
                      .level = level,
                      .branch = branch.empty() && !branches.empty() ? branches.front() : branch,
                      .rival = true,
                      .assumed = true};
    typical.name = nameOf(typical);
    dressAsTypical(*this, typical);
    return typical;
}

std::vector<Character> Typical::rivals(int level) const {
    const GameInfo& game = rules().info();
    std::vector<Character> list;
    for (const Json& recipe : m_recipes->list) {
        const std::string classId = recipe.at("class");
        if (game.classInfo(classId).foe != game.playersFight) {
            list.push_back(character(classId, recipe.value("branch", ""), level));
        }
    }
    return list;
}

std::vector<Character> Typical::offered() const {
    const GameInfo& game = rules().info();
    std::vector<Character> list;
    if (game.playersFight) {
        list = rivals(game.usualLevel);
    }
    for (const Json& recipe : m_recipes->list) {
        for (const JsonNode& level : JsonNode(recipe)["offered_at"].elements()) {
            list.push_back(character(recipe.at("class"), {}, level.whole()));
        }
    }
    return list;
}

std::string Typical::nameOf(const Character& character) const {
    const Json& recipe = m_recipes->of(rules().info(), character);
    return TypicalRecipe(rules(), m_recipes->names, recipe, character.level).name();
}

Character Typical::modelFor(const Character& character) const {
    const Json& recipe = m_recipes->of(rules().info(), character);
    return TypicalRecipe(rules(), m_recipes->names, recipe, character.level).modelFor(character);
}

} // namespace yunque
