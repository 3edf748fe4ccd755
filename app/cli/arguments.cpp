#include "app/cli/arguments.h"

#include "app/text/language.h"
#include "core/model/plan_json.h"

#include <QRegularExpression>

namespace yunque {
namespace {

struct CommandForm {
    Arguments::Command command;
    QStringList required;
    QStringList optional;
};

const QMap<QString, CommandForm>& commandForms() {
    static const QStringList matchup{"attack",     "target-attack", "set",
                                     "target-set", "with",          "roll"};
    static const QMap<QString, CommandForm> forms{
        {"hit", {Arguments::Command::Hit, {"attacker", "target"}, matchup}},
        {"stats", {Arguments::Command::Stats, {"character"}, {"set"}}},
        {"sweep", {Arguments::Command::Sweep, {"attacker", "target", "vary"}, matchup}},
    };
    return forms;
}

void addOptions(QCommandLineParser& parser) {
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version"),
                       QCommandLineOption("json")});
    QStringList names{"lang"};
    for (const CommandForm& form : commandForms()) {
        names << form.required << form.optional;
    }
    names.removeDuplicates();
    for (const QString& name : names) {
        parser.addOption({name, {}, name});
    }
}

} // namespace

tl::expected<Arguments, QString> ArgumentReader::read(const QStringList& words) {
    QCommandLineParser parser;
    addOptions(parser);
    if (!parser.parse(words)) {
        return tl::unexpected(parser.errorText());
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        return Arguments{parser.isSet("help") ? Arguments::Command::Help
                                              : Arguments::Command::Version};
    }

    const QStringList positional = parser.positionalArguments();
    const QString command = positional.value(0);
    if (!commandForms().contains(command)) {
        return tl::unexpected(command.isEmpty() ? tr("Give a command: hit, stats or sweep.")
                                                : tr("Unknown command “%1”.").arg(command));
    }
    if (positional.size() != 2) {
        return tl::unexpected(tr("“%1” takes one plan file.").arg(command));
    }

    Arguments arguments{
        .command = commandForms()[command].command,
        .plan = positional[1],
        .json = parser.isSet("json"),
        .stats = {parser.value("character").toStdString(), parser.value("set").toStdString()},
    };
    return checkOptions(parser, command)
        .and_then([&] { return readMatchup(parser, arguments.sweep.matchup); })
        .and_then([&] {
            return parser.isSet("vary") ? readVary(parser.value("vary"), arguments.sweep)
                                        : Outcome();
        })
        .map([&] { return arguments; });
}

QString ArgumentReader::language(const QStringList& words) {
    QCommandLineParser parser;
    addOptions(parser);
    parser.parse(words);
    return languageCodes().contains(parser.value("lang")) ? parser.value("lang") : QString();
}

ArgumentReader::Outcome ArgumentReader::checkOptions(const QCommandLineParser& parser,
                                                     const QString& command) {
    const CommandForm form = commandForms()[command];
    for (const QString& name : form.required) {
        if (!parser.isSet(name)) {
            return tl::unexpected(tr("“%1” needs --%2.").arg(command, name));
        }
    }
    const QStringList allowed = form.required + form.optional + QStringList{"json", "lang"};
    for (const QString& name : parser.optionNames()) {
        if (!allowed.contains(name)) {
            return tl::unexpected(tr("“%1” does not take --%2.").arg(command, name));
        }
        if (name != "with" && parser.values(name).size() > 1) {
            return tl::unexpected(tr("--%1 is given more than once.").arg(name));
        }
    }
    if (parser.isSet("lang") && !languageCodes().contains(parser.value("lang"))) {
        return tl::unexpected(tr("--lang takes one of: %1.").arg(languageCodes().join(", ")));
    }
    return {};
}

ArgumentReader::Outcome ArgumentReader::readMatchup(const QCommandLineParser& parser,
                                                    api::MatchupRequest& matchup) {
    const auto value = [&](const char* name) { return parser.value(name).toStdString(); };
    matchup = {value("attacker"),      value("target"), value("attack"),
               value("target-attack"), value("set"),    value("target-set")};

    for (const QString& pair : parser.values("with")) {
        if (pair.indexOf('=') < 1) {
            return tl::unexpected(tr("--with takes KEY=VALUE, not “%1”.").arg(pair));
        }
        matchup.situation[pair.section('=', 0, 0).toStdString()] =
            pair.section('=', 1).toStdString();
    }

    const std::optional<Roll> roll = parser.isSet("roll") ? rollFromId(value("roll")) : Roll::All;
    if (!roll) {
        return tl::unexpected(
            tr("--roll takes min, mid or max, not “%1”.").arg(parser.value("roll")));
    }
    matchup.roll = *roll;
    return {};
}

ArgumentReader::Outcome ArgumentReader::readVary(const QString& text, api::SweepRequest& sweep) {
    static const QString number = R"(([+-]?\d{1,15}(?:\.\d{1,15})?))";
    static const QRegularExpression form(R"(^([^.]+)\.([^=]+)=)" + number + ':' + number + ':' +
                                         number + '$');
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        return tl::unexpected(tr("--vary takes SIDE.STAT=FROM:TO:STEP, not “%1”.").arg(text));
    }
    sweep.side = match.captured(1).toStdString();
    sweep.stat = match.captured(2).toStdString();
    sweep.from = match.captured(3).toDouble();
    sweep.to = match.captured(4).toDouble();
    sweep.step = match.captured(5).toDouble();
    return {};
}

QString ArgumentReader::help() {
    const QString usage =
        "  yunque-cli hit PLAN MATCHUP\n"
        "  yunque-cli stats PLAN --character NAME [--set NAME]\n"
        "  yunque-cli sweep PLAN MATCHUP --vary SIDE.STAT=FROM:TO:STEP\n\n"
        "  MATCHUP = --attacker NAME --target NAME [--attack ID] [--target-attack ID]\n"
        "            [--set NAME] [--target-set NAME] [--with KEY=VALUE]... [--roll min|mid|max]\n";
    const QList<QStringList> terms{
        {"hit", tr("One attack: its damage, its steps and the hits to kill.")},
        {"stats", tr("A character's totals, and what is capped.")},
        {"sweep", tr("The damage as one stat of the attacker or the target varies.")},
        {"PLAN", tr("A .yunque file, or - for standard input.")},
        {"--with", tr("The situation, such as behind=true.")},
        {"--roll", tr("Fixes every roll, and leaves the chances alone.")},
        {"--json", tr("Prints one JSON object in the place of tables.")},
        {"--lang", tr("The language: %1.").arg(languageCodes().join(", "))},
        {"--version", tr("Prints the version.")},
    };

    QString text = tr("Usage:") + '\n' + usage + '\n';
    for (const QStringList& term : terms) {
        text += "  " + term[0].leftJustified(11) + term[1] + '\n';
    }
    return text + '\n' + tr("Exit status: 0 done, 1 bad input, 2 bad usage.") + '\n';
}

} // namespace yunque
