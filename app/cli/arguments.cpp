#include "app/cli/arguments.h"

#include "app/io/decode.h"
#include "app/io/files.h"
#include "app/text/language.h"
#include "core/model/plan_json.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>

namespace yunque {
namespace {

struct CommandForm {
    Arguments::Command command;
    QStringList required;
    QStringList optional;
};

const QMap<QString, CommandForm>& commandForms() {
    static const QStringList matchup{"attack", "target-attack", "set",   "target-set", "with",
                                     "roll",   "monsters",      "names", "encoding"};
    static const QMap<QString, CommandForm> forms{
        {"hit", {Arguments::Command::Hit, {"attacker", "target"}, matchup}},
        {"fight",
         {Arguments::Command::Fight, {"attacker", "target"}, matchup + QStringList{"potions"}}},
        {"stats", {Arguments::Command::Stats, {"character"}, {"set"}}},
        {"sweep", {Arguments::Command::Sweep, {"attacker", "target", "vary"}, matchup}},
        {"weights",
         {Arguments::Command::Weights, {"attacker", "target"}, matchup + QStringList{"goal"}}},
        {"optimize",
         {Arguments::Command::Optimize,
          {"attacker", "target"},
          matchup + QStringList{"goal", "top", "at-least", "seconds", "lock", "also"}}},
        {"ideal",
         {Arguments::Command::Ideal,
          {"attacker", "target"},
          matchup + QStringList{"goal", "top", "at-least", "seconds", "lock", "also",
                                "ordinary-only", "lines"}}},
        {"reroll",
         {Arguments::Command::Reroll,
          {"attacker", "target", "slot"},
          matchup + QStringList{"goal"}}},
        {"matrix", {Arguments::Command::Matrix, {}, {"attack", "with", "roll"}}},
        {"rank", {Arguments::Command::Rank, {}, {"team"}}},
        {"import",
         {Arguments::Command::Import,
          {"output"},
          {"ruleset", "skip-bad", "no-fill", "team", "catalog", "names", "encoding"}}},
        {"export", {Arguments::Command::Export, {"output"}, {}}},
        {"share", {Arguments::Command::Share, {"character"}, {}}},
        {"item", {Arguments::Command::Item, {"ruleset"}, {"catalog", "names", "encoding"}}},
        {"catalog", {Arguments::Command::Catalog, {"ruleset"}, {"names", "encoding"}}},
    };
    return forms;
}

void addOptions(QCommandLineParser& parser) {
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version"),
                       QCommandLineOption("json"), QCommandLineOption("skip-bad"),
                       QCommandLineOption("no-fill"), QCommandLineOption("ordinary-only"),
                       QCommandLineOption(QStringList{"o", "output"}, {}, "output")});
    QStringList names{"lang"};
    for (const CommandForm& form : commandForms()) {
        names << form.required << form.optional;
    }
    names.removeDuplicates();
    names.removeOne("output");
    names.removeOne("skip-bad");
    names.removeOne("no-fill");
    names.removeOne("ordinary-only");
    for (const QString& name : names) {
        parser.addOption({name, {}, name});
    }
}

/// Windows leaves `*` and `?` to the program. As in a shell, a pattern that fits nothing stays.
QStringList filesMatching(const QString& pattern) {
    const QFileInfo given(pattern);
    QString name = given.fileName();
    if (given.exists() || !(name.contains('*') || name.contains('?'))) {
        return {pattern};
    }
    const QString folder = pattern.chopped(name.size());
    QStringList files = given.dir().entryList({name.replace('[', "[[]")}, QDir::Files);
    for (QString& file : files) {
        file.prepend(folder);
    }
    return files.isEmpty() ? QStringList(pattern) : files;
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
        return tl::unexpected(command.isEmpty()
                                  ? tr("Give a command: %1.").arg(commandForms().keys().join(", "))
                                  : tr("Unknown command “%1”.").arg(command));
    }
    QStringList files;
    for (const QString& pattern : positional.mid(1)) {
        files << filesMatching(pattern);
    }
    if (files.isEmpty() || (files.size() > 1 && command != "import")) {
        return tl::unexpected(
            (command == "import" ? tr("“%1” takes one file or more.") : tr("“%1” takes one file."))
                .arg(command));
    }

    Arguments arguments{
        .command = commandForms()[command].command,
        .files = files,
        .output = parser.value("output"),
        .ruleSet = parser.value("ruleset"),
        .team = parser.value("team"),
        .monsters = parser.value("monsters"),
        .slot = parser.value("slot"),
        .catalog = parser.isSet("catalog") ? std::optional(parser.value("catalog")) : std::nullopt,
        .names = parser.value("names"),
        .encoding = parser.value("encoding"),
        .skipBad = parser.isSet("skip-bad"),
        .noFill = parser.isSet("no-fill"),
        .ordinaryOnly = parser.isSet("ordinary-only"),
        .goal = parser.isSet("goal") ? parser.value("goal").toStdString() : idOf(Goal::Damage),
        .json = parser.isSet("json"),
        .stats = {parser.value("character").toStdString(), parser.value("set").toStdString()},
    };
    return checkOptions(parser, command)
        .and_then([&] { return checkFiles(arguments); })
        .and_then([&] { return readMatchup(parser, arguments.sweep.matchup); })
        .and_then([&] {
            return parser.isSet("vary") ? readVary(parser.value("vary"), arguments.sweep)
                                        : Outcome();
        })
        .and_then([&] { return readSearch(parser, arguments.search); })
        .and_then([&] { return readPotions(parser, arguments.potions); })
        .and_then([&] { return readLines(parser, arguments.linesEach); })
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
    for (const QString& given : parser.optionNames()) {
        const QString name = given == "o" ? "output" : given;
        if (!allowed.contains(name)) {
            return tl::unexpected(tr("“%1” does not take --%2.").arg(command, name));
        }
        const QStringList repeatable{"with", "at-least", "lock",   "also",
                                     "json", "skip-bad", "no-fill"};
        if (!repeatable.contains(name) && parser.values(name).size() > 1) {
            return tl::unexpected(tr("--%1 is given more than once.").arg(name));
        }
    }
    if (parser.isSet("lang") && !languageCodes().contains(parser.value("lang"))) {
        return tl::unexpected(tr("--lang takes one of: %1.").arg(languageCodes().join(", ")));
    }
    return {};
}

ArgumentReader::Outcome ArgumentReader::checkFiles(const Arguments& arguments) {
    using Command = Arguments::Command;
    const QString ending = QFileInfo(arguments.output).suffix().toLower();
    if (arguments.command == Command::Export &&
        !QStringList{"csv", "xlsx", "html"}.contains(ending)) {
        return tl::unexpected(tr("The name after -o must end in .csv, .xlsx or .html."));
    }
    if (!arguments.encoding.isEmpty() && !isEncoding(arguments.encoding)) {
        return tl::unexpected(
            tr("“%1” is not an encoding. Try one such as windows-1250.").arg(arguments.encoding));
    }
    if (arguments.output == Files::standardInput) {
        return tl::unexpected(tr("-o takes the name of a file, not “-”."));
    }
    if (arguments.command != Command::Catalog && !arguments.names.isEmpty() && !arguments.catalog &&
        arguments.monsters.isEmpty()) {
        const bool ofItems =
            arguments.command == Command::Import || arguments.command == Command::Item;
        return tl::unexpected(
            tr("“%1” needs --%2.").arg("--names", ofItems ? "catalog" : "monsters"));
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

ArgumentReader::Outcome ArgumentReader::readSearch(const QCommandLineParser& parser,
                                                   SearchOptions& search) {
    bool good = true;
    if (parser.isSet("top")) {
        search.top = parser.value("top").toInt(&good);
        if (!good || search.top < 1) {
            return tl::unexpected(
                tr("--top takes a whole number from 1 up, not “%1”.").arg(parser.value("top")));
        }
    }
    if (parser.isSet("seconds")) {
        search.seconds = parser.value("seconds").toDouble(&good);
        const bool inRange = *search.seconds > 0 && *search.seconds < 1e9; // false for "nan"
        if (!good || !inRange) {
            return tl::unexpected(
                tr("--seconds takes a number above 0, not “%1”.").arg(parser.value("seconds")));
        }
    }
    for (const QString& pair : parser.values("at-least")) {
        const double least = pair.section('=', 1).toDouble(&good);
        if (!good || !std::isfinite(least) || pair.startsWith('=')) {
            return tl::unexpected(tr("--at-least takes STAT=N, not “%1”.").arg(pair));
        }
        double& wanted =
            search.atLeast.try_emplace(pair.section('=', 0, 0).toStdString(), least).first->second;
        wanted = std::max(wanted, least);
    }
    for (const QString& slot : parser.values("lock")) {
        search.lockedSlots.push_back(slot.toStdString());
    }
    for (const QString& name : parser.values("also")) {
        search.otherRivals.push_back(name.toStdString());
    }
    return {};
}

ArgumentReader::Outcome ArgumentReader::readPotions(const QCommandLineParser& parser,
                                                    std::optional<int>& potions) {
    if (!parser.isSet("potions")) {
        return {};
    }
    bool good = false;
    potions = parser.value("potions").toInt(&good);
    if (!good || !attempt([&] { checkPotions(*potions); })) {
        return tl::unexpected(tr("--potions takes a whole number from 0 to 100, not “%1”.")
                                  .arg(parser.value("potions")));
    }
    return {};
}

ArgumentReader::Outcome ArgumentReader::readLines(const QCommandLineParser& parser,
                                                  std::optional<int>& lines) {
    if (parser.isSet("lines")) {
        lines = parser.value("lines").toInt();
    }
    if (lines && (*lines < 1 || *lines > 8)) {
        return tl::unexpected(
            tr("--lines takes a whole number from 1 to 8, not “%1”.").arg(parser.value("lines")));
    }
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

} // namespace yunque
