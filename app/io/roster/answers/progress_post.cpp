#include "app/io/roster/answers/progress_post.h"

#include "app/io/roster/cells/member_columns.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"

namespace yunque {

std::optional<ProgressRequest> ProgressPost::requestFor(const GuildScope& scope,
                                                        std::shared_ptr<const Ranking> ranking) {
    const std::optional<std::size_t> since = scope.since();
    return since && ranking ? std::optional(ProgressRequest{std::move(ranking),
                                                            scope.plan().guild.history, *since})
                            : std::nullopt;
}

Post ProgressPost::withoutHistory(const GuildScope& scope) {
    return {.title = GuildWords::title(tr("Who improved"), scope.ours()),
            .lack = tr("Each import is kept with its date. Import your members now and again next "
                       "week, to see who rose and who fell.")};
}

Post ProgressPost::of(const GuildScope& scope, const Glossary& glossary,
                      const ProgressRequest& request, const std::vector<MemberProgress>& members) {
    using Kind = MemberProgress::Kind;
    const GuildWords words(scope.game(), glossary);
    const QStringList titles{tr("Rose"),           tr("Fell"),      tr("Joined"),
                             tr("Did not answer"), tr("As before"), tr("Too little to compare")};
    Post post{
        .title = GuildWords::title(
            tr("Who improved since %1").arg(GuildWords::day(request.history[request.since].date)),
            scope.ours()),
        .columns = GuildWords::columns({{tr("Before"), 5, true},
                                        {tr("Now"), 5, true},
                                        {tr("Change"), 6, true},
                                        {tr("What changed")}})};
    std::map<Kind, int> counts;
    for (const MemberProgress& member : members) {
        if (counts[member.kind]++ == 0) {
            post.parts.push_back({titles[static_cast<int>(member.kind)]});
        }
        Post::Part& part = post.parts.back();
        if (member.kind == Kind::Rose || member.kind == Kind::Fell) {
            part.entries.push_back(entryFor(scope, words, member));
        } else {
            part.text += (part.text.isEmpty() ? "" : ", ") +
                         (member.kind == Kind::Joined ? words.introduce(member.now->character)
                                                      : qs(member.now->character.name));
        }
    }
    const bool isQuiet = counts[Kind::Same] + counts[Kind::Unrated] == std::ssize(members);
    post.summary =
        isQuiet
            ? tr("Nothing has changed yet. Import the next answers to see who rose and who fell.")
            : tr("Rose: %1. Fell: %2. Joined: %3. Did not answer: %4.")
                  .arg(counts[Kind::Rose])
                  .arg(counts[Kind::Fell])
                  .arg(counts[Kind::Joined])
                  .arg(counts[Kind::Silent]);
    post.note = words.method(request.ranking->yardstick, scope.rankedAgainst()) + ' ' +
                tr("≈ marks an assumed figure.");
    return post;
}

std::shared_ptr<const RankedMember>
ProgressPost::followed(const std::vector<MemberProgress>& members, const CharacterId& chosen) {
    const auto found = std::ranges::find(
        members, chosen, [](const MemberProgress& one) { return one.now->character.id; });
    return members.empty() ? nullptr : (found == members.end() ? members.front() : *found).now;
}

Post::Trend ProgressPost::trend(const GuildWords& words, const RankedMember& member,
                                const std::vector<TrendPoint>& points) {
    Post::Trend trend{qs(member.character.name) + " · " + words.scoreName()};
    for (const TrendPoint& point : points) {
        trend.points.push_back({point.date.empty() ? tr("Now") : GuildWords::day(point.date),
                                words.score(point.score), point.score});
    }
    return trend;
}

Post::Entry ProgressPost::entryFor(const GuildScope& scope, const GuildWords& words,
                                   const MemberProgress& member) {
    const QString before = words.score(member.before->rating->score);
    const QString now = words.score(member.now->rating->score);
    const QString gain = formatPercent(formatSigned(100 * member.gain()));
    return words.entry(member.now->character,
                       {{before, Post::Mood::Quiet},
                        {now},
                        {gain, member.gain() > 0 ? Post::Mood::Good : Post::Mood::Bad},
                        {changesIn(scope, words, member.before->character, member.now->character)}},
                       QString("%1 → %2 (%3)").arg(before, now, gain));
}

QString ProgressPost::changesIn(const GuildScope& scope, const GuildWords& words,
                                const Character& before, const Character& now) {
    constexpr qsizetype mostListed = 4;
    QStringList changes;
    const auto compare = [&](const QString& what, const QString& old, const QString& present) {
        if (old != present) {
            changes << QString("%1 %2 → %3").arg(what, old, present).trimmed();
        }
    };
    const auto weaponOf = [&](const Character& member) {
        const Item* weapon = wornIn(member, weaponSlot);
        return weapon == nullptr
                   ? QString(QChar(0x2014))
                   : marked(weapon->name.empty() ? words.glossary.name("type", weapon->type)
                                                 : qs(weapon->name),
                            member.filledIn.items.contains(weapon->id));
    };
    const bool sameKind = before.classId == now.classId && before.branch == now.branch;
    if (sameKind) {
        compare(words.figureName(levelRequirement), QString::number(before.level),
                QString::number(now.level));
    } else {
        compare({}, words.who(before), words.who(now));
    }
    // A catalogue's weapon is named in the language that was on when it was added.
    const Item* oldWeapon = wornIn(before, weaponSlot);
    const Item* weapon = wornIn(now, weaponSlot);
    const bool sameStock =
        oldWeapon != nullptr && weapon != nullptr && !weapon->catalogId.empty() &&
        weapon->catalogId == oldWeapon->catalogId && weapon->upgrade == oldWeapon->upgrade;
    const bool rearmed = !sameStock && weaponOf(before) != weaponOf(now);
    if (rearmed) {
        compare({}, weaponOf(before), weaponOf(now));
    }

    const GivenFigures old(scope.rules(), before);
    const GivenFigures present(scope.rules(), now);
    for (StatIndex stat = 0; stat < words.game.stats.size(); ++stat) {
        const std::string& id = words.game.stats[stat].id;
        const auto shown = [&](const GivenFigures& figures) {
            return marked(words.figure(id, figures.total(stat)), figures.isFilledIn(stat));
        };
        const bool followsWeapon = isWeaponFigure(words.game, id) && rearmed;
        if (present.counts(stat) && !present.isFilledIn(stat) && !followsWeapon &&
            old.total(stat) != present.total(stat)) {
            compare(words.figureName(id), shown(old), shown(present));
        }
    }
    return changes.isEmpty()
               ? tr("Skills, buffs or other details")
               : changes.mid(0, mostListed).join("; ") + (changes.size() > mostListed ? "; …" : "");
}

} // namespace yunque
