#include "app/io/roster/answers/ranking_posts.h"

#include "app/io/roster/cells/member_columns.h"
#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/assumed.h"

namespace yunque {

namespace {

Post::Cell barCell(double value, double best, Post::Mood mood) {
    return {.mood = mood, .bar = best > 0 ? std::clamp(value / best, 0.0, 1.0) : 0};
}

/// As a share of the score; 0 if what comes first is a waste.
double firstGain(const RankedMember& member) {
    return member.fix.wasted || member.fix.lines.empty() || member.rating->score <= 0
               ? 0
               : member.fix.lines.front().gain / member.rating->score;
}

QString assumedShare(const RankedMember& member) {
    const auto [given, assumed] = member.figures;
    return formatPercent(formatNumber(
        member.character.assumed ? 100 : 100.0 * assumed / std::max(1, given + assumed)));
}

} // namespace

Post RankingPosts::ranking() const {
    const std::vector<const RankedMember*> members = rated();
    Post post{.title = GuildWords::title(tr("Who is strongest"), m_scope.ours()),
              .columns = rankingColumns()};
    Rating best{0, 0, 0};
    for (const RankedMember* member : members) {
        best = {std::max(best.score, member->rating->score),
                std::max(best.offence, member->rating->offence),
                std::max(best.defence, member->rating->defence)};
    }
    std::vector<Post::Entry> entries;
    entries.reserve(members.size());
    for (const RankedMember* member : members) {
        entries.push_back(rankingEntry(*member, entries.size() + 1, best));
    }
    if (members.size() > 1) {
        post.summary =
            tr("%1 is the strongest, and %2 the weakest.")
                .arg(qs(members.front()->character.name), qs(members.back()->character.name));
    }
    post.note = m_words.method(m_ranking.yardstick, m_scope.rankedAgainst()) + ' ' +
                tr("What a member did not give is assumed from a typical character.");
    return finished(std::move(post), std::move(entries));
}

Post RankingPosts::fixes() const {
    Post post{.title = GuildWords::title(tr("What to fix first"), m_scope.ours()),
              .columns = GuildWords::columns({{tr("First"), 19},
                                              {tr("Gain"), 6.5, true},
                                              {},
                                              {tr("Then"), 19},
                                              {tr("Gain"), 6.5, true}})};
    std::vector<Post::Entry> entries;
    std::map<std::string, int> counts;
    double largest = 0;
    for (const RankedMember* member : rated()) {
        largest = std::max(largest, firstGain(*member));
    }
    for (const RankedMember* member : rated()) {
        entries.push_back(fixEntry(*member, largest));
        ++counts[member->fix.stat(m_words.game)];
    }
    counts.erase(std::string());
    if (const auto most =
            std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; });
        most != counts.end()) {
        post.summary = tr("%1 comes first for %2 of %3.")
                           .arg(m_words.glossary.stat(most->first), QString::number(most->second),
                                QString::number(entries.size()));
    }
    post.note = tr("A wasted bonus, or else the one more line that gains most. ≈ marks a bonus "
                   "that the member did not give.") +
                ' ' + m_words.method(m_ranking.yardstick, m_scope.rankedAgainst());
    return finished(std::move(post), std::move(entries));
}

std::vector<const RankedMember*> RankingPosts::rated() const {
    std::vector<const RankedMember*> members;
    for (const std::shared_ptr<const RankedMember>& member : m_ranking.members) {
        if (member->rating) {
            members.push_back(member.get());
        }
    }
    return members;
}

Post RankingPosts::finished(Post post, std::vector<Post::Entry> entries) const {
    if (m_ranking.members.empty()) {
        post.lack = tr("Import your members, or choose another team.");
    }
    if (!entries.empty()) {
        post.parts.push_back({.entries = std::move(entries)});
    }
    QStringList scant;
    QStringList problems;
    for (const std::shared_ptr<const RankedMember>& member : m_ranking.members) {
        if (member->problem) {
            problems << qs(member->character.name) + ": " +
                            m_words.glossary.text(member->problem->message);
        } else if (!member->rating) {
            scant << m_words.introduce(member->character);
        }
    }
    if (!scant.isEmpty()) {
        post.parts.push_back(
            {.title = tr("Gave too little to be ranked"), .text = scant.join(", ")});
    }
    if (!problems.isEmpty()) {
        post.parts.push_back({.title = tr("Cannot be ranked"), .text = problems.join(' ')});
    }
    return post;
}

std::vector<Post::Column> RankingPosts::rankingColumns() const {
    const GameInfo& game = m_words.game;
    std::vector<Post::Column> columns{{m_words.scoreName(), 6, true}, {}};
    if (game.playersFight) {
        const bool bySeconds = game.wholeFights && !game.inRounds;
        append(columns, {{tr("Offence"), 6.5, true,
                          bySeconds ? tr("The damage that the member deals a second.")
                                    : tr("The damage that the member deals a round.")},
                         {},
                         {tr("Endurance"), 7.5, true,
                          bySeconds ? tr("The seconds that the member lasts, without potions.")
                                    : tr("The rounds that the member lasts, without potions.")},
                         {}});
    }
    columns.push_back({tr("Assumed"), 6.5, true,
                       tr("How many of the figures that count were not given, and come from a "
                          "typical character.")});
    return GuildWords::columns(columns);
}

Post::Entry RankingPosts::rankingEntry(const RankedMember& member, std::size_t place,
                                       const Rating& best) const {
    using Mood = Post::Mood;
    const GameInfo& game = m_words.game;
    const Rating& rating = *member.rating;
    const QString score = m_words.score(rating.score);
    const Mood mood = !game.playersFight ? Mood::Plain : rating.score >= 1 ? Mood::Good : Mood::Bad;
    std::vector<Post::Cell> cells{{score, mood}, barCell(rating.score, best.score, mood)};
    QString says = tr("damage %1 · %2 assumed").arg(score, assumedShare(member));
    if (game.playersFight) {
        const bool bySeconds = game.wholeFights && !game.inRounds;
        const QString offence = (bySeconds ? tr("%1/s") : "%1").arg(formatNumber(rating.offence));
        const QString defence = (bySeconds ? tr("%1 s") : tr("%1 rounds"))
                                    .arg(formatFixed(rating.defence, rating.defence < 100 ? 1 : 0));
        append(cells, {{offence},
                       barCell(rating.offence, best.offence, Mood::Plain),
                       {defence},
                       barCell(rating.defence, best.defence, Mood::Quiet)});
        says = tr("%1 · deals %2 · lasts %3 · %4 assumed")
                   .arg(score, offence, defence, assumedShare(member));
    }
    const std::optional<Flag> assumed = assumedFlag(game, member.character);
    cells.push_back({assumedShare(member),
                     Mood::Quiet,
                     {},
                     assumed ? m_words.glossary.text(*assumed) : QString()});

    Post::Entry entry = m_words.entry(member.character, std::move(cells), says);
    const QString number = QString::number(place) + ". ";
    entry.cells.front().text.prepend(number);
    entry.line.prepend(number);
    return entry;
}

Post::Entry RankingPosts::fixEntry(const RankedMember& member, double largestGain) const {
    const Goal goal = m_words.game.playersFight ? Goal::Edge : Goal::Damage;
    std::vector<Post::Cell> cells;
    QStringList says;
    if (const std::optional<Flag>& wasted = member.fix.wasted) {
        says << m_words.glossary.stat(wasted->stat) + ": " + m_words.glossary.brief(*wasted);
        cells = {{says.front(), Post::Mood::Doubtful, {}, m_words.glossary.text(*wasted)}, {}};
    }
    for (const Weight& line : member.fix.lines) {
        const QString gain = GoalText::share(goal, line.gain, member.rating->score);
        const bool isFirst = cells.empty();
        append(cells, {{lineText(member, line), isFirst ? Post::Mood::Plain : Post::Mood::Quiet},
                       {gain, isFirst ? Post::Mood::Good : Post::Mood::Quiet}});
        if (&line == &member.fix.lines.front()) {
            says << tr("%1 (gains %2)").arg(lineText(member, line), gain);
        }
    }
    if (cells.empty()) {
        says << tr("No single line gains anything");
        cells = {{says.front(), Post::Mood::Quiet}};
    }
    cells.resize(4);
    cells.insert(cells.begin() + 2, firstGain(member) > 0
                                        ? barCell(firstGain(member), largestGain, Post::Mood::Good)
                                        : Post::Cell());
    return m_words.entry(member.character, std::move(cells), says.join("; "));
}

QString RankingPosts::lineText(const RankedMember& member, const Weight& line) const {
    const StatInfo& stat = m_words.game.stats[line.stat];
    return marked(m_words.glossary.stat(stat.id) + ' ' + formatPart(stat, line.step),
                  member.character.filledIn.stats.contains(stat.id));
}

} // namespace yunque
