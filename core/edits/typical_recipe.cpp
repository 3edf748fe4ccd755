#include "core/edits/typical_recipe.h"

#include "core/model/find.h"
#include "core/sheets/item_options.h"
#include "core/sheets/passives.h"
#include "core/sheets/stock_items.h"

#include "core/sheets/typed_range.h"
#include <array>
#include <cmath>

namespace yunque {
namespace {

const Json& memberOf(const Json& object, const std::string& key) {
    static const Json nothing;
    const auto found = object.find(key);
    return found == object.end() ? nothing : *found;
}

} // namespace

std::string TypicalRecipe::name() const {
    std::string name = translated(part("name"));
    if (const std::size_t at = name.find("%1"); at != std::string::npos) {
        name.replace(at, 2, std::to_string(m_level));
    }
    return name;
}

Character TypicalRecipe::modelFor(const Character& character) const {
    Character model{
        .classId = character.classId,
        .level = m_level,
        .branch = m_recipe.value("branch", ""),
        .sex = m_recipe.value("sex", ""),
        .race = m_recipe.value("race", ""),
        .subclass =
            character.subclass.empty() ? m_recipe.value("subclass", "") : character.subclass,
    };
    for (const auto& [stat, value] : part("stats").items()) {
        if (m_game.stat(stat).role == StatRole::Derived) {
            model.bonuses.push_back({stat, numberAt(value), observedKind});
        } else {
            model.stats[stat] = numberAt(value);
        }
    }
    addSkills(model);

    const Item* weapon = wornIn(character, weaponSlot);
    const bool typed = weapon != nullptr && !weapon->type.empty();
    addGear(model, typed ? weapon->type : m_recipe.value("weapon", ""));
    noteTypedRanges(m_rules, model);
    return model;
}

const Json& TypicalRecipe::part(const char* key) const {
    return memberOf(m_recipe, key);
}

const Json* TypicalRecipe::curve(const Json& value) const {
    const Json& named = memberOf(part("curves"), value.is_string() ? value.get<std::string>() : "");
    return named.is_null() ? &value : &named;
}

const Json& TypicalRecipe::stepAt(const Json& value) const {
    const Json& steps = *curve(value);
    if (!steps.is_array()) {
        return steps;
    }
    const Json* reached = &steps.front();
    for (const Json& step : steps) {
        reached = step.front() <= m_level ? &step : reached;
    }
    return stepAt(reached->back());
}

double TypicalRecipe::numberAt(const Json& value) const {
    const Json& steps = *curve(value);
    for (std::size_t next = 1; steps.is_array() && next < steps.size(); ++next) {
        const std::array<double, 2> from = steps[next - 1];
        const std::array<double, 2> to = steps[next];
        if (from[0] <= m_level && m_level < to[0]) {
            return from[1] +
                   std::floor((to[1] - from[1]) * (m_level - from[0]) / (to[0] - from[0]));
        }
    }
    return stepAt(steps);
}

std::string TypicalRecipe::translated(const std::string& english) const {
    return m_names.translate ? m_names.translate(english) : english;
}

void TypicalRecipe::addSkills(Character& model) const {
    for (const AttackInfo& attack : m_game.attacks) {
        if (!attack.branch.empty() && attack.branch == model.branch) {
            model.skills[attack.id] = stepAt(part("skill_level")).get<std::string>();
        }
    }
    for (const std::string id : part("buffs")) {
        model.skills[id] = stepAt(part("buff_level")).get<std::string>();
        model.buffs.push_back({id});
    }
    for (const std::string id : part("passives")) {
        if (canUse(model, *findBy(m_game.passives, &PassiveInfo::id, id))) {
            model.skills[id] = passiveLevel;
        }
    }
}

void TypicalRecipe::addGear(Character& model, const std::string& weaponType) const {
    for (const auto& [slot, piece] : part("gear").items()) {
        if (std::optional<Item> item = itemFor(slot, piece, weaponType)) {
            item->id = "typical-" + slot;
            model.items.push_back(*std::move(item));
        }
    }
    if (!model.items.empty()) {
        model.gearSets.push_back({part("set")});
    }
    for (const Item& item : model.items) {
        model.gearSets.front().items.push_back({item.id});
    }
}

std::optional<Item> TypicalRecipe::itemFor(const std::string& slot, const Json& piece,
                                           const std::string& weaponType) const {
    const Json& named = stepAt(slot == weaponSlot ? memberOf(part("weapons"), weaponType)
                                                  : memberOf(piece, "item"));
    if (named.is_object()) {
        Item item{.name = translated(named.at("name")),
                  .slot = slot,
                  .stats = JsonNode(named)["stats"].numbersByKey()};
        addLines(item, piece);
        return item;
    }

    const std::string id =
        named.is_null() ? m_recipe.value("outfit", "") : named.get<std::string>();
    const auto stock = std::ranges::find_if(m_game.stock, [&](const StockItem& one) {
        return one.slot == slot && !id.empty() && (one.id() == id || one.outfit == id);
    });
    if (stock == m_game.stock.end()) {
        return std::nullopt;
    }
    const int top = static_cast<int>(stock->levels.size()) - 1;
    Item item = makeItem(*stock, std::min(m_recipe.value("upgrade", 0), top));
    item.name = m_names.ofItem ? m_names.ofItem(*stock, item.upgrade) : std::string();
    restock(m_game, &*stock, item, [&](Item& edited) { addLines(edited, piece); });
    return item;
}

void TypicalRecipe::addLines(Item& item, const Json& piece) const {
    for (const LineKind& kind : m_game.lineKinds) {
        const bool rolled = kind.id.empty();
        for (const auto& [key, steps] : memberOf(piece, rolled ? "rolled" : kind.id).items()) {
            const int value = stepAt(steps);
            if (const LineOption* option = findBy(kind.options, &LineOption::source, key)) {
                append(item.bonuses, linesOf(kind, *option, value, item));
            } else if (value != 0 && !(rolled && item.stats.contains(key))) {
                // An item never rolls what it has built in.
                item.bonuses.push_back({key, static_cast<double>(value), kind.id});
            }
        }
    }
}

} // namespace yunque
