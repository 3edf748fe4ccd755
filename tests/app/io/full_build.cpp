#include "tests/app/io/full_build.h"

#include "app/text/item_text.h"
#include "core/edits/gear_edits.h"
#include "core/sheets/item_options.h"
#include "core/sheets/passives.h"
#include "core/sheets/stock_items.h"
#include "core/sheets/typed_range.h"

namespace yunque::test {
namespace {

template <class List>
typename List::value_type anyOf(std::mt19937& random, const List& list) {
    return list.empty() ? typename List::value_type() : list[random() % list.size()];
}

void addOptions(const GameInfo& game, Item& item, std::mt19937& random) {
    for (const LineKind& kind : game.lineKinds) {
        std::vector<LineOption> options = kind.options;
        std::erase_if(options, [&](const auto& one) { return !contains(one.slots, item.slot); });
        for (std::size_t count = 0; count < kind.most && !options.empty(); ++count) {
            // Of two, the one with more stats.
            const auto pick = [&] { return options.begin() + anyUpTo(random, options.size() - 1); };
            const auto one = pick();
            const auto other = pick();
            const auto option = one->parts.size() > other->parts.size() ? one : other;
            const int grade = option->firstGrade + anyUpTo(random, option->values().size() - 1);
            append(item.bonuses, linesOf(kind, *option, grade, item));
            options.erase(option);
        }
    }
}

Item anyItem(const GameInfo& game, const SlotInfo& slot, const std::string& set,
             std::mt19937& random) {
    std::vector<const StockItem*> stock;
    for (const StockItem& one : game.stock) {
        if (one.slot == slot.id && one.blocks.empty() && (!slot.inSets || one.set == set)) {
            stock.push_back(&one);
        }
    }
    Item item{.name = "Pieza de " + slot.id + " +9", .slot = slot.id};
    if (const StockItem* one = anyOf(random, stock)) {
        item = makeItem(*one, anyUpTo(random, one->levels.size() - 1));
        item.name = ItemText(game, Glossary(game)).name(*one, item.upgrade).toStdString();
    } else {
        for (const FigureInfo& figure : slot.figures) {
            item.stats[figure.stat] = figure.upTo.empty() ? anyUpTo(random, 200) : 0;
        }
    }
    addOptions(game, item, random);
    return item;
}

void addSkills(const GameInfo& game, Character& character, std::mt19937& random) {
    for (const AttackInfo& attack : game.attacks) {
        if (attack.classId == character.classId && !game.skillLevels.empty()) {
            character.skills[attack.id] = anyOf(random, game.skillLevels);
        }
    }
    for (const PassiveInfo& passive : game.passives) {
        if (canUse(character, passive)) {
            character.skills[passive.id] = passiveLevel;
        }
    }
    for (const BuffInfo& info : game.buffs) {
        Buff buff{info.id, anyOf(random, game.skillLevels)};
        if (!info.casterStats.empty() && info.classId != character.classId) {
            buff.caster = {{info.casterStats.front(), anyUpTo(random, 150)}, {"level", 90}};
        }
        if (buff.caster || info.classId.empty() || info.classId == character.classId) {
            (random() % 2 == 0 ? character.buffs : character.gearSets[0].buffs).push_back(buff);
        }
    }
}

} // namespace

int anyUpTo(std::mt19937& random, std::size_t most) {
    return static_cast<int>(random() % (most + 1));
}

Character fullBuild(const GameInfo& game, std::mt19937& random) {
    std::vector<ClassInfo> classes = game.classes;
    std::erase_if(classes, [](const ClassInfo& info) { return info.foe; });
    const ClassInfo info = anyOf(random, classes);

    Character character{.id = "0b9f6c1e-52d7-4a83-9e14-7c3a" + std::to_string(random()),
                        .name = "Ñandú " + std::to_string(random()),
                        .classId = info.id,
                        .level = game.usualLevel,
                        .branch = anyOf(random, info.branches),
                        .sex = anyOf(random, game.sexes),
                        .race = anyOf(random, game.races),
                        .subclass = info.takesSubclass ? anyOf(random, classes).id : "",
                        .gearSets = {{.name = "Guerra"}}};
    for (const StatInfo& stat : game.stats) {
        if (stat.role == StatRole::Primary) {
            character.stats[stat.id] = anyUpTo(random, 120);
        }
    }
    for (const std::string& id : game.usualCharacterLines) {
        const bool multiplies = game.stat(id).unit == Unit::Multiplier;
        for (int count = 0; count < (multiplies ? 3 : 1); ++count) {
            character.bonuses.push_back(
                {id, multiplies ? 100 + anyUpTo(random, 80) / 4.0 : anyUpTo(random, 15)});
        }
    }
    for (const FigureInfo& figure : game.setFigures) {
        character.gearSets[0].bonuses = {
            {figure.stat, 20000, observedKind},
            {figure.upTo, 20000.0 + anyUpTo(random, 300), observedKind}};
    }

    const std::string set = anyOf(random, game.stock).set;
    for (const SlotInfo& slot : game.slots) {
        for (std::size_t count = 0; count < slot.count; ++count) {
            const std::string id = addItem(character, anyItem(game, slot, set, random));
            character.gearSets[0].items.push_back({id});
        }
    }
    addSkills(game, character, random);
    noteTypedRanges(ruleSet(game.id), character);
    return character;
}

} // namespace yunque::test
