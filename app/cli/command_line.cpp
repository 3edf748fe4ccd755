#include "app/cli/command_line.h"

#include "app/cli/tables.h"
#include "app/io/plan_file.h"
#include "app/text/language.h"
#include "app/text/strings.h"
#include "core/analysis/answers_json.h"

namespace yunque {
namespace {

constexpr int done = 0;
constexpr int badInput = 1;
constexpr int badUsage = 2;

} // namespace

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

int CommandLine::answer(const Arguments& arguments) {
    const auto plan = PlanFile::load(arguments.plan);
    if (!plan) {
        return fail(plan.error(), badInput);
    }
    const Glossary words(ruleSet(plan->ruleSet).info());

    switch (arguments.command) {
    case Arguments::Command::Stats:
        return print(answerStats(*plan, arguments.stats), words, arguments.json);
    case Arguments::Command::Sweep:
        return print(answerSweep(*plan, arguments.sweep), words, arguments.json);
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
            m_errors << tr("Warning: %1").arg(text) << '\n';
        }
        return text.toStdString();
    };
    m_out << qs(toJson(*answer, wording)) << '\n';
    return done;
}

int CommandLine::fail(const QString& message, int status) {
    m_errors << message << '\n';
    return status;
}

} // namespace yunque
