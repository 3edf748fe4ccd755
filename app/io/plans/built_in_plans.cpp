#include "app/io/plans/built_in_plans.h"

#include "app/io/plans/plan_file.h"
#include "app/text/strings.h"

#include <QDir>

namespace yunque {
namespace {

Plan loadTranslated(const QString& path, const Glossary& words) {
    const auto translate = [&](std::string& name) {
        name = words.name("name", name).toStdString();
    };

    // The tests open every built-in plan, so a failure here is a broken build.
    Plan plan = PlanFile::load(path).value();
    for (Character& character : plan.characters) {
        translate(character.name);
        translate(character.team);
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
    if (plan.view) {
        translate(plan.view->matchup.attacker);
        translate(plan.view->matchup.target);
    }
    return plan;
}

} // namespace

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

Plan loadExample(const Example& example, const Glossary& words) {
    return loadTranslated(example.path, words);
}

std::vector<Character> typicalRivals(const GameInfo& game, const Glossary& words) {
    return loadTranslated(":/games/" + qs(game.folder) + "/rivals.yunque", words).characters;
}

} // namespace yunque
