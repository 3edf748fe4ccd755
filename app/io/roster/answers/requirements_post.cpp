#include "app/io/roster/answers/requirements_post.h"

#include "app/text/strings.h"

namespace yunque {

RequirementsRequest RequirementsPost::requestFor(const GuildScope& scope) {
    return {&scope.rules(), scope.rankRequest(false).members, scope.plan().guild.requirements};
}

RequirementsPost::Shortfalls RequirementsPost::check(const RequirementsRequest& request) {
    Shortfalls all;
    all.reserve(request.members.size());
    for (const Character& member : request.members) {
        all.push_back(shortfallsOf(*request.rules, member, request.requirements));
    }
    return all;
}

Post RequirementsPost::of(const GuildScope& scope, const Glossary& glossary,
                          const RequirementsRequest& request, const Shortfalls& shortfalls) {
    const GuildWords words(scope.game(), glossary);
    Post post{.title = GuildWords::title(tr("Who meets the requirements"), scope.ours()),
              .columns = GuildWords::columns({{tr("Falls short in")}})};
    if (request.requirements.empty() || request.members.empty()) {
        post.lack = request.members.empty() ? tr("Import your members, or choose another team.")
                                            : tr("Add a minimum, for everyone or for one class.");
        return post;
    }

    Post::Part lacking{tr("Fall short")};
    Post::Part unknown{tr("Did not give a figure")};
    QStringList meeting;
    for (std::size_t i = 0; i < request.members.size(); ++i) {
        const bool isShort = std::ranges::any_of(
            shortfalls[i], [](const UnmetRequirement& one) { return one.has.has_value(); });
        if (shortfalls[i].empty()) {
            meeting << words.introduce(request.members[i]);
        } else {
            (isShort ? lacking : unknown)
                .entries.push_back(entryFor(words, request.members[i], shortfalls[i]));
        }
    }
    post.parts = {lacking, unknown, {.title = tr("Meet them all"), .text = meeting.join(", ")}};
    std::erase_if(post.parts, [](const Post::Part& part) {
        return part.entries.empty() && part.text.isEmpty();
    });

    QStringList minimums;
    for (const Requirement& one : request.requirements) {
        minimums << words.figureName(one.stat) + ' ' + words.figure(one.stat, one.least) +
                        (one.classId.empty() ? QString()
                                             : " (" + glossary.name("class", one.classId) + ')');
    }
    post.summary =
        tr("%1 of %2 meet every requirement.").arg(meeting.size()).arg(request.members.size());
    post.note =
        tr("At least, without buffs: %1. An assumed figure meets none.").arg(minimums.join(", "));
    return post;
}

Post::Entry RequirementsPost::entryFor(const GuildWords& words, const Character& member,
                                       const std::vector<UnmetRequirement>& shortfalls) {
    QStringList lacks;
    QStringList missing;
    for (const auto& [requirement, has] : shortfalls) {
        const std::string& stat = requirement.stat;
        if (has) {
            lacks << tr("%1 %2 (%3 short)")
                         .arg(words.figureName(stat), words.figure(stat, *has),
                              words.figure(stat, requirement.least - *has));
        } else {
            missing << words.figureName(stat);
        }
    }
    const Post::Mood mood = lacks.isEmpty() ? Post::Mood::Doubtful : Post::Mood::Plain;
    if (!missing.isEmpty()) {
        lacks << tr("not given: %1").arg(missing.join(", "));
    }
    return words.entry(member, {{lacks.join("; "), mood}}, lacks.join("; "));
}

} // namespace yunque
