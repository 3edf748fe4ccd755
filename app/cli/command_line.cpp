#include "app/cli/command_line.h"

#include "app/cli/guild_commands.h"
#include "app/cli/help.h"
#include "app/cli/item_commands.h"
#include "app/cli/monsters.h"
#include "app/cli/names.h"
#include "app/cli/tables.h"
#include "app/io/plans/plan_file.h"
#include "app/text/language.h"
#include "app/text/strings.h"
#include "core/requests/answers_json.h"

namespace yunque {
namespace {

using Command = Arguments::Command;

template <typename Answer>
ExitStatus print(Console& console, const Result<Answer>& answer, const Glossary& words, bool json) {
    if (!answer) {
        return console.refuseInput(words.text(answer.error()));
    }
    if (!json) {
        Tables(console.out(), words).print(*answer);
        return ExitStatus::Done;
    }

    // The tables list every flag. A script may not look, so what was not counted is also a warning.
    const auto wording = [&](const Flag& flag) {
        const QString text = words.text(flag);
        if (flag.kind == FlagKind::Unknown || flag.kind == FlagKind::NotAllowed) {
            console.warn({text});
        }
        return text.toStdString();
    };
    return console.answer(qs(toJson(*answer, wording)));
}

ExitStatus runOnPlan(Console& console, const Plan& plan, const Arguments& arguments) {
    const Glossary words(ruleSet(plan.ruleSet).info());
    const api::MatchupRequest& matchup = arguments.sweep.matchup;
    const auto show = [&](const auto& answer) {
        return print(console, answer, words, arguments.json);
    };

    switch (arguments.command) {
    case Command::Fight:
        return show(answerFight(plan, {matchup, arguments.potions}));
    case Command::Stats:
        return show(answerStats(plan, arguments.stats));
    case Command::Sweep:
        return show(answerSweep(plan, arguments.sweep));
    case Command::Matrix:
        return show(answerMatrix(plan, matchup));
    case Command::Ideal:
        return show(answerIdeal(plan, matchup, arguments.goal,
                                {arguments.search, arguments.ordinaryOnly, arguments.linesEach}));
    case Command::Reroll:
        return show(answerReroll(plan, matchup, arguments.goal, arguments.slot.toStdString()));
    case Command::Weights:

        return show(answerWeights(plan, matchup, arguments.goal));
    case Command::Optimize:
        return show(answerSearch(plan, matchup, arguments.goal, arguments.search));
    case Command::Export:
        return GuildCommands(console, arguments).exportPlan(plan, words);
    case Command::Rank:
        return GuildCommands(console, arguments).rankMembers(plan, words);
    case Command::Share:
        return GuildCommands(console, arguments).share(plan, words);
    default:
        return show(answerHit(plan, matchup));
    }
}

ExitStatus runOnFile(Console& console, Arguments arguments) {
    auto plan = PlanFile::load(arguments.files.front());
    if (!plan) {
        return console.refuseInput(plan.error());
    }
    if (const auto summoned = summonMonsters(*plan, arguments, console); !summoned) {
        return console.refuseInput(summoned.error());
    }
    return runOnPlan(console, *plan, withNamesAsIn(*plan, arguments));
}

ExitStatus runCommand(Console& console, const Arguments& arguments) {
    switch (arguments.command) {
    case Command::Help:
        return console.answer(Help::text());
    case Command::Version:
        return console.answer(QStringLiteral("yunque-cli " YUNQUE_VERSION));
    case Command::Import:
        return GuildCommands(console, arguments).import();
    case Command::Item:
        return ItemCommands(console, arguments).item();
    case Command::Catalog:
        return ItemCommands(console, arguments).catalog();
    default:
        return runOnFile(console, arguments);
    }
}

} // namespace

int CommandLine::run(const QStringList& words) {
    Language language;
    language.use(ArgumentReader::language(words));

    const auto arguments = ArgumentReader::read(words);
    return static_cast<int>(m_console.finish(arguments ? runCommand(m_console, *arguments)
                                                       : m_console.refuseUsage(arguments.error())));
}

} // namespace yunque
