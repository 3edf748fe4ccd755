#include "app/io/plans/built_in_plans.h"

#include "app/io/plans/plan_file.h"
#include "app/text/item_text.h"
#include "app/text/strings.h"
#include "core/edits/fill.h"

#include "core/model/find.h"
#include <QDir>

namespace yunque {

Plan loadExample(const Example& example, const Glossary& words) {
    const auto translate = [&](std::string& name) {
        name = words.name("name", name).toStdString();
    };

    // The tests open every built-in plan, so a failure here is a broken build.
    Plan plan = PlanFile::load(example.path).value();
    const Typical typical = typicalOf(ruleSet(plan.ruleSet), words);
    std::map<std::string, std::string> shownNames;
    for (Character& character : plan.characters) {
        // Made-up members and rivals, as an import would leave them.
        if (character.assumed && typical.rules().info().wholeFights &&
            !typical.rules().info().inRounds && (character.rival || !character.team.empty())) {
            fill(typical, character);
        }
        std::string& shown = shownNames[character.name];
        translate(character.name);
        if (const std::string number = valueOr(character.monster, monsterNumber); !number.empty()) {
            character.name = words.name("monster", number).toStdString();
        }
        shown = character.name;

        translate(character.team);
        for (const auto& [heading, text] : std::exchange(character.ownColumns, {})) {
            translate(character.ownColumns[words.name("name", heading).toStdString()] = text);
        }
        for (Line& line : character.bonuses) {
            translate(line.label);
        }
        for (Item& item : character.items) {
            translate(item.name);
        }
        for (GearSet& set : character.gearSets) {
            translate(set.name);
        }
    }
    for (Snapshot& snapshot : plan.guild.history) {
        std::ranges::for_each(snapshot.columns, translate);
    }
    if (plan.view) {
        plan.view->matchup.attacker = shownNames[plan.view->matchup.attacker];
        plan.view->matchup.target = shownNames[plan.view->matchup.target];
    }
    return plan;
}

std::vector<Example> examplesOf(const GameInfo& game, const Glossary& words) {
    std::vector<Example> examples;
    const QDir folder(":/games/" + qs(game.folder) + "/examples");
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name)) {
        // A file is named <place in the menu>-<id>.
        const std::string id = file.baseName().section('-', 1).toStdString();
        examples.push_back({words.name("example", id), file.filePath(), game.id});
    }
    return examples;
}

Typical typicalOf(const RuleSet& rules, const Glossary& words) {
    const auto shared = std::make_shared<const Glossary>(words);
    const auto translate = [shared](const std::string& english) {
        return shared->name("name", english).toStdString();
    };
    const auto ofItem = [shared, &rules](const StockItem& stock, std::optional<int> upgrade) {
        return ItemText(rules.info(), *shared).name(stock, upgrade).toStdString();
    };
    return Typical(rules, {translate, ofItem});
}

std::vector<Character> typicalRivals(const GameInfo& game, const Glossary& words) {
    return typicalOf(ruleSet(game.id), words).offered();
}

} // namespace yunque
