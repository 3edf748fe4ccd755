#include "app/cli/command_line.h"

#include "app/cli/names.h"
#include "app/cli/tables.h"
#include "app/io/plans/plan_file.h"
#include "app/text/language.h"
#include "app/text/strings.h"
#include "core/requests/answers_json.h"

namespace yunque {

int CommandLine::run(const QStringList& words) {
    Language language;
    language.use(ArgumentReader::language(words));

    const auto arguments = ArgumentReader::read(words);
    if (!arguments) {
        return fail(arguments.error() + '\n' + tr("See yunque-cli --help."), badUsage);
    }
    if (arguments->command == Arguments::Command::Help) {
        m_out << ArgumentReader::help();
        return done;
    }
    if (arguments->command == Arguments::Command::Version) {
        m_out << "yunque-cli " YUNQUE_VERSION "\n";
        return done;
    }
    return answer(*arguments);
}

int CommandLine::answer(const Arguments& typed) {
    if (typed.command == Arguments::Command::Import) {
        return import(typed);
    }
    if (typed.command == Arguments::Command::Item || typed.command == Arguments::Command::Catalog) {
        return readGear(typed);
    }
    const auto plan = PlanFile::load(typed.files.front());
    if (!plan) {
        return fail(plan.error(), badInput);
    }
    const Glossary words(ruleSet(plan->ruleSet).info());
    const Arguments arguments = withNamesAsIn(*plan, typed);

    switch (arguments.command) {
    case Arguments::Command::Stats:
        return print(answerStats(*plan, arguments.stats), words, arguments.json);
    case Arguments::Command::Sweep:
        return print(answerSweep(*plan, arguments.sweep), words, arguments.json);
    case Arguments::Command::Matrix:
        return print(answerMatrix(*plan, arguments.sweep.matchup), words, arguments.json);
    case Arguments::Command::Weights:
        return print(answerWeights(*plan, arguments.sweep.matchup, arguments.goal), words,
                     arguments.json);
    case Arguments::Command::Optimize:
        return print(answerSearch(*plan, arguments.sweep.matchup, arguments.goal, arguments.search),
                     words, arguments.json);
    case Arguments::Command::Export:
        return exportPlan(*plan, words, arguments);
    case Arguments::Command::Share:
        return share(*plan, words, arguments);
    default:
        return print(answerHit(*plan, arguments.sweep.matchup), words, arguments.json);
    }
}

template <typename Answer>
int CommandLine::print(const Result<Answer>& answer, const Glossary& words, bool json) {
    if (!answer) {
        return fail(words.text(answer.error()), badInput);
    }
    if (!json) {
        Tables(m_out, words).print(*answer);
        return done;
    }

    // The tables list every flag. A script may not look, so what was not counted is also a warning.
    const auto wording = [&](const Flag& flag) {
        const QString text = words.text(flag);
        if (flag.kind == FlagKind::Unknown || flag.kind == FlagKind::NotAllowed) {
            warn(text);
        }
        return text.toStdString();
    };
    m_out << qs(toJson(*answer, wording)) << '\n';
    return done;
}

void CommandLine::warn(const QString& message) {
    m_errors << tr("Warning: %1").arg(message) << '\n';
}

int CommandLine::fail(const QString& message, int status) {
    m_errors << message << '\n';
    return status;
}

} // namespace yunque
