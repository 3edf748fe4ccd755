#include "app/cli/help.h"

#include "app/text/language.h"
#include "app/text/strings.h"
#include "core/games/rule_set.h"

namespace yunque {
namespace {

struct Entry {
    QString term;
    QString meaning;
};

QString section(const QString& title, const QList<Entry>& entries) {
    constexpr qsizetype termWidth = 17;
    QStringList lines{title};
    for (const Entry& entry : entries) {
        lines << "  " + entry.term.leftJustified(termWidth) + entry.meaning;
    }
    return lines.join('\n');
}

} // namespace

QString Help::text() {
    const QStringList paragraphs{
        usage(),
        commands(),
        options(),
        tr("PLAN is a .yunque file. A - in the place of a file reads standard input.\n"
           "Ids are the same in every language; “stats --json” lists those of the stats."),
        tr("Exit status: 0 done, 1 bad input, 2 bad usage."),
    };
    return paragraphs.join("\n\n");
}

QString Help::usage() {
    //: Only the words in capitals are translated.
    return tr("Usage:\n"
              "  yunque-cli hit PLAN MATCHUP\n"
              "  yunque-cli fight PLAN MATCHUP [--potions N]\n"
              "  yunque-cli stats PLAN --character NAME [--set NAME]\n"
              "  yunque-cli sweep PLAN MATCHUP --vary SIDE.STAT=FROM:TO:STEP\n"
              "  yunque-cli weights PLAN MATCHUP [--goal GOAL]\n"
              "  yunque-cli optimize PLAN MATCHUP [--goal GOAL] [--top N] [--seconds N]\n"
              "      [--at-least STAT=N]... [--lock SLOT]... [--also NAME]...\n"
              "  yunque-cli ideal PLAN MATCHUP [--ordinary-only] [--lines N], and as optimize\n"
              "  yunque-cli reroll PLAN MATCHUP --slot SLOT [--goal GOAL]\n"
              "  yunque-cli rank PLAN [--team NAME]\n"
              "  yunque-cli matrix PLAN [--attack ID] [--with KEY=VALUE]... [--roll ROLL]\n"
              "  yunque-cli import FILE... -o PLAN [--ruleset ID] [--skip-bad] [--no-fill]\n"
              "      [--catalog FILE [--names FILE]]\n"
              "  yunque-cli export PLAN -o FILE\n"
              "  yunque-cli share PLAN --character NAME\n"
              "  yunque-cli item FILE --ruleset ID [--catalog FILE [--names FILE]]\n"
              "  yunque-cli catalog FILE --ruleset ID [--names FILE]\n"
              "\n"
              "  MATCHUP = --attacker NAME --target NAME [--attack ID] [--target-attack ID]\n"
              "      [--set NAME] [--target-set NAME] [--with KEY=VALUE]... [--roll ROLL]\n"
              "      [--monsters FILE [--names FILE]]");
}

QString Help::commands() {
    const QList<Entry> entries{
        {"hit", tr("One attack: its damage, its steps and the hits to kill.")},
        {"fight", tr("A whole fight: who wins a duel, and who wins a long one.")},
        {"stats", tr("A character's totals, and what is capped.")},
        {"sweep", tr("The damage as one stat of the attacker or the target varies.")},
        {"weights", tr("What one more line of each bonus would gain.")},
        {"optimize", tr("The best sets in the attacker's bag.")},
        {"ideal", tr("The best bonuses that the worn pieces could have.")},
        {"reroll", tr("The odds that one change of bonuses beats a worn piece.")},
        {"rank", tr("The members from strongest to weakest, and what each should fix.")},
        {"matrix", tr("The mean damage of everyone on everyone.")},
        {"import", tr("Merges tables, share codes and plans into a plan.")},
        {"export", tr("The members as a .csv or .xlsx table, or an .html report.")},
        {"share", tr("A character's share code.")},
        {"item", tr("Reads the text of an item.")},
        {"catalog", tr("Reads a server's item file.")},
    };
    return section(tr("Commands:"), entries);
}

QString Help::options() {
    const QList<Entry> entries{
        {"--attack", tr("The attacker's attack; by default its usual one.")},
        {{}, tr("“rotation” is a whole fight, for both sides at once.")},
        {{}, tr("Advice goes by it if no attack is given or usual.")},
        {"--target-attack", tr("The target's, which counts for survival and edge.")},
        {"--set", tr("The gear set; by default the one that is worn.")},
        {"--target-set", tr("The target's gear set.")},
        {"--with", tr("The situation, such as behind=true.")},
        {"--roll", tr("min, mid or max: fixes every roll, but not the chances.")},
        {"--potions", tr("The % of its HP that each side heals a second; 0 for none.")},
        {"--vary", tr("Such as attacker.dex=0:90:10, or target.block=0:30:5.")},
        {"--goal", tr("damage (the usual one), survival or edge.")},
        {"--top", tr("How many sets to list.")},
        {"--seconds", tr("Stops the search then, with the best so far.")},
        {"--at-least", tr("A total that a set must reach, such as critical=30.")},
        {"--lock", tr("A slot that keeps what it wears, such as weapon.")},
        {"--also", tr("Another rival; the mean of the scores counts.")},
        {"--ordinary-only", tr("Changes lines 1 to 5 alone.")},
        {"--lines", tr("The options of a piece in MU, or its affix slots in PSO2.")},
        {"--team", tr("The team to rank, or that of an imported table without a Team column.")},
        {"--monsters", tr("A server's mob_proto.txt, for a name such as monster:1093.")},
        {"--ruleset", tr("The game: %1.").arg(qs(listed(ruleSetIds())))},
        {"--skip-bad", tr("Imports the good rows even if others cannot be read.")},
        {"--no-fill", tr("Leaves blank what a table does not give, instead of typical.")},
        {"--catalog", tr("A server's item file, whose items are then known by name.")},
        {"--names", tr("The file of names that goes with Metin2's items or monsters.")},
        {"--encoding", tr("That of the text files that are read, such as windows-1250.")},
        {"--json", tr("Prints one JSON object in the place of tables.")},
        {"--lang", tr("The language: %1.").arg(languageCodes().join(", "))},
        {"--version", tr("Prints the version.")},
    };
    return section(tr("Options:"), entries);
}

} // namespace yunque
