// What was typed after yunque-cli, as requests for core.
#pragma once

#include "core/requests/answers.h"
#include "core/yunque.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace yunque {

struct Arguments {
    enum class Command {
        Help,
        Version,
        Hit,
        Fight,
        Stats,
        Sweep,
        Matrix,
        Import,
        Export,
        Share,
        Item,
        Catalog,
        Weights,
        Optimize,
        Rank,
        Ideal,
        Reroll
    };

    Command command = Command::Help;
    QStringList files; ///< one, but for `import`
    QString output;
    QString ruleSet;
    QString team;
    QString monsters;
    QString slot;
    std::optional<QString> catalog;
    QString names;
    QString encoding; ///< of the text files that are read; empty for the usual ones
    bool skipBad = false;
    bool noFill = false;
    bool ordinaryOnly = false;
    std::optional<int> linesEach;
    std::optional<int> potions;
    std::string goal;
    SearchOptions search;
    bool json = false;
    api::StatsRequest stats;
    api::SweepRequest sweep; ///< the other commands use its matchup alone
};

class ArgumentReader {
    Q_DECLARE_TR_FUNCTIONS(ArgumentReader)

public:
    /// `words` starts with the program's name. A failure is a sentence on the bad usage.
    static tl::expected<Arguments, QString> read(const QStringList& words);

    /// The value of --lang, which is needed before any sentence can be made.
    static QString language(const QStringList& words);

private:
    using Outcome = tl::expected<void, QString>;

    static Outcome checkOptions(const QCommandLineParser& parser, const QString& command);
    static Outcome checkFiles(const Arguments& arguments);
    static Outcome readMatchup(const QCommandLineParser& parser, api::MatchupRequest& matchup);
    static Outcome readSearch(const QCommandLineParser& parser, SearchOptions& search);
    static Outcome readPotions(const QCommandLineParser& parser, std::optional<int>& potions);
    static Outcome readLines(const QCommandLineParser& parser, std::optional<int>& lines);
    static Outcome readVary(const QString& text, api::SweepRequest& sweep);
};

} // namespace yunque
