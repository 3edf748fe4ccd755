#include "app/io/roster/answers/war_post.h"

#include "app/io/roster/cells/member_columns.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

namespace {

bool mayDraw(const WarPair& pair) {
    return pair.odds && pair.odds->undecided >= 0.01;
}

/// Whether our member is no more than the typical character.
bool isGuess(const WarRequest& request, const WarPair& pair) {
    const RuleSet& rules = *request.matrix->rules;
    return GivenFigures(rules, request.matrix->characters[pair.pair.ours]).tally().given <
           fewestFiguresToRank(rules.info());
}

} // namespace

Post WarPost::of(const GuildScope& scope, const Glossary& glossary, const War& war) {
    const GuildWords words(scope.game(), glossary);
    const WarRequest& request = war.request;
    Post post{
        .title = GuildWords::title(
            tr("Who takes whom"),
            scope.ours().empty()
                ? scope.theirs()
                : tr("%1 against %2").arg(qs(scope.ours()), qs(scope.theirs())).toStdString())};
    if (war.pairs.empty()) {
        post.lack = scope.theirs().empty()
                        ? tr("Import the other guild as a team: a list of names, classes and "
                             "levels will do. Then choose both teams above.")
                        : tr("Nobody is coming on one of the two sides.");
        return post;
    }

    const bool draws = std::ranges::any_of(war.pairs, mayDraw);
    post.columns =
        GuildWords::columns({{tr("Rival"), 11}, {tr("Class"), 14}, {tr("Edge"), 5.5, true}});
    if (request.hasDuels()) {
        post.columns.push_back(
            {tr("Wins"), 5.5, true, tr("The chance to kill first, within a minute.")});
    }
    if (draws) {
        post.columns.push_back(
            {tr("Draws"), 5.5, true, tr("The chance that neither falls within a minute.")});
    }
    post.columns.emplace_back();

    post.parts.emplace_back();
    for (const WarPair& pair : war.pairs) {
        post.parts.front().entries.push_back(entryFor(words, request, pair, draws));
    }
    append(post.parts, benches(scope, words, war));
    post.summary = tr("We have the edge in %1 of %2 pairs.")
                       .arg(std::ranges::count_if(
                           war.pairs, [](const WarPair& one) { return one.pair.edge > 1; }))
                       .arg(war.pairs.size());
    post.note = noteOn(war);
    return post;
}

Post::Entry WarPost::entryFor(const GuildWords& words, const WarRequest& request,
                              const WarPair& pair, bool withDraws) {
    using Mood = Post::Mood;
    const Character& own = request.matrix->characters[pair.pair.ours];
    const Character& other = request.matrix->characters[pair.pair.theirs];
    const QString none(QChar(0x2014));
    const QString edge = std::isnan(pair.pair.edge) ? none : formatFixed(pair.pair.edge, 2);
    const Mood mood = pair.pair.edge > 1 ? Mood::Good : Mood::Bad;
    // An estimate is never quite sure.
    const auto chance = [](double probability) {
        return probability > 0.99   ? "> " + formatPercent("99")
               : probability < 0.01 ? "< " + formatPercent("1")
                                    : formatPercent(formatNumber(100 * probability));
    };

    const bool guess = isGuess(request, pair);
    std::vector<Post::Cell> cells{
        {qs(other.name)}, {words.who(other), Mood::Quiet}, {marked(edge, guess), mood}};
    QString says = tr("edge %1").arg(cells.back().text);
    if (request.hasDuels()) {
        cells.push_back({pair.odds ? marked(chance(pair.odds->win), guess) : none});
    }
    if (pair.odds) {
        says = mayDraw(pair)
                   ? tr("wins %1, draws %2").arg(cells.back().text, chance(pair.odds->undecided))
                   : tr("wins %1").arg(cells.back().text);
    }
    if (withDraws) {
        cells.push_back({mayDraw(pair) ? chance(pair.odds->undecided) : QString(), Mood::Quiet});
    }
    const double share = !request.hasDuels() ? pair.pair.share() : pair.odds ? pair.odds->win : 0;
    cells.push_back({.mood = share > 0.5 ? Mood::Good : Mood::Bad, .bar = share});
    Post::Entry entry = words.entry(own, std::move(cells), {});
    entry.line = QString("%1 → %2: %3").arg(words.introduce(own), words.introduce(other), says);
    return entry;
}

std::vector<Post::Part> WarPost::benches(const GuildScope& scope, const GuildWords& words,
                                         const War& war) {
    const auto unpaired = [&](const std::vector<std::size_t>& side) {
        QStringList names;
        for (const std::size_t place : side) {
            if (std::ranges::none_of(war.pairs, [&](const WarPair& one) {
                    return one.pair.ours == place || one.pair.theirs == place;
                })) {
                names << words.introduce(war.request.matrix->characters[place]);
            }
        }
        return names.join(", ");
    };
    QStringList absent;
    for (const GuildScope::Attendee& one : scope.attendance(true)) {
        constexpr qsizetype longestAnswer = 40;
        if (!one.coming) {
            absent << qs(one.member->name) + (one.answer.isEmpty() || one.overruled
                                                  ? QString()
                                                  : " (" + one.answer.left(longestAnswer) + ')');
        }
    }
    std::vector<Post::Part> parts{
        {.title = tr("On the bench"), .text = unpaired(war.request.ours)},
        {.title = tr("Rivals whom nobody takes"), .text = unpaired(war.request.theirs)},
        {.title = tr("Not counted on"), .text = absent.join(", ")}};
    std::erase_if(parts, [](const Post::Part& part) { return part.text.isEmpty(); });
    return parts;
}

QString WarPost::noteOn(const War& war) {
    const WarRequest& request = war.request;
    const auto assumed = std::ranges::count_if(war.pairs, [&](const WarPair& one) {
        const Character& rival = request.matrix->characters[one.pair.theirs];
        return rival.assumed || !rival.filledIn.empty();
    });
    const QString method =
        !request.hasDuels() ? tr("With an edge above 1, ours kills sooner than the rival does. An "
                                 "estimate, without potions.")
        : request.potions
            ? tr("Estimates, for a minute of trading blows with potions. Real duels are less sure.")
            : tr("Estimates, for a minute of trading blows without potions. Real duels are less "
                 "sure.");
    QStringList sentences{method};
    if (assumed > 0) {
        sentences << tr("What is not known of the rivals is assumed from typical characters.");
    }
    if (std::ranges::any_of(war.pairs, [&](const WarPair& one) { return isGuess(request, one); })) {
        sentences << tr("≈ marks a member who gave almost no figures.");
    }
    return sentences.join(' ');
}

} // namespace yunque
