#include "app/io/roster/answers/guild_scope.h"

#include "app/io/roster/cells/member_columns.h"
#include "app/io/roster/cells/table_words.h"
#include "app/io/roster/member_list.h"
#include "app/text/strings.h"
#include "core/edits/gear_edits.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"
#include <QRegularExpression>

#include <iterator>

namespace yunque {

namespace {

bool saysYes(const TableWords& words, const QString& answer) {
    static const QRegularExpression tick(R"(^(1$|[\x{1F44D}\x{2705}\x{2713}\x{2714}]))");
    return answer.contains(tick) ||
           (!words.isOneOf("maybe", answer) && words.isOneOf("yes", wordsIn(answer).value(0)));
}

} // namespace

Character asFighter(const Character& character) {
    Character fighter = dressedIn(character);
    fighter.note.clear();
    fighter.updated.clear();
    fighter.ownColumns.clear();
    return fighter;
}

GuildScope::GuildScope(const Plan& plan, const View& view)
    : m_plan(plan), m_view(view), m_rules(rulesOf(plan)) {}

std::vector<std::string> GuildScope::teams() const {
    std::vector<std::string> names;
    for (const Character& character : m_plan.characters) {
        if (!character.team.empty() && !contains(names, character.team)) {
            names.push_back(character.team);
        }
    }
    return names;
}

std::string GuildScope::ours() const {
    if (const std::optional<std::string>& chosen = m_view.guild.ours;
        chosen && (chosen->empty() || contains(teams(), *chosen))) {
        return *chosen;
    }
    const auto likeness = [](const Character& one) {
        return one.rival || one.team.empty() ? 0 : looksLikeOurs(one) ? 2 : 1;
    };
    const auto own = std::ranges::max_element(m_plan.characters, {}, likeness);
    return own == m_plan.characters.end() || likeness(*own) == 0 || !game().playersFight
               ? std::string()
               : own->team;
}

std::string GuildScope::theirs() const {
    std::vector<std::string> others = teams();
    std::erase(others, ours());
    if (const std::optional<std::string>& chosen = m_view.guild.theirs;
        chosen && (chosen->empty() || contains(others, *chosen))) {
        return *chosen;
    }
    return others.empty() || !game().playersFight ? std::string() : others.front();
}

std::string GuildScope::rankedAgainst() const {
    const std::string& chosen = m_view.guild.rankedAgainst;
    return game().playersFight && contains(teams(), chosen) ? chosen : std::string();
}

std::vector<const Character*> GuildScope::membersOf(const std::string& team) const {
    std::vector<const Character*> members;
    for (const Character& one : m_plan.characters) {
        const bool outsider = one.rival && (one.assumed || !one.team.empty());
        if (!game().classInfo(one.classId).foe && (team.empty() ? !outsider : one.team == team)) {
            members.push_back(&one);
        }
    }
    return members;
}

RankRequest GuildScope::rankRequest(bool withFixes) const {
    RankRequest request{
        .rules = &m_rules, .situation = m_view.matchup.situation, .withFixes = withFixes};
    for (const Character* member : membersOf(ours())) {
        request.members.push_back(asFighter(*member));
    }
    if (const std::string against = rankedAgainst(); !against.empty()) {
        for (const Character* rival : membersOf(against)) {
            request.rivals.push_back(asFighter(*rival));
        }
    }
    return request;
}

std::vector<std::size_t> GuildScope::turnout() const {
    std::set<std::string_view> ids;
    for (const Character* member : membersOf(ours())) {
        ids.insert(member->id);
    }
    std::vector<std::size_t> counts;
    counts.reserve(m_plan.guild.history.size());
    for (const Snapshot& snapshot : m_plan.guild.history) {
        counts.push_back(static_cast<std::size_t>(std::ranges::count_if(
            snapshot.members, [&](const CharacterId& id) { return ids.contains(id); })));
    }
    return counts;
}

std::vector<std::size_t> GuildScope::snapshots() const {
    const std::vector<std::size_t> counts = turnout();
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < counts.size(); ++place) {
        if (counts[place] > 0) {
            places.push_back(place);
        }
    }
    return places;
}

std::optional<std::size_t> GuildScope::latestRound(const std::string& column) const {
    const std::vector<std::size_t> counts = turnout();
    const std::size_t members = membersOf(ours()).size();
    for (std::size_t place = counts.size(); place-- > 0;) {
        // A third will do, since many never answer.
        if (3 * counts[place] >= members &&
            (column.empty() || contains(m_plan.guild.history[place].columns, column))) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> GuildScope::since() const {
    const std::vector<std::size_t> places = snapshots();
    if (places.empty()) {
        return std::nullopt;
    }
    if (const std::optional<int> chosen = m_view.guild.since;
        chosen && contains(places, static_cast<std::size_t>(*chosen))) {
        return *chosen;
    }
    const auto round = std::ranges::lower_bound(places, latestRound().value_or(places.back()));
    return round == places.begin() ? places.front() : *std::prev(round);
}

QString GuildScope::comingColumn() const {
    const QStringList headings = ownHeadingsIn(m_plan.characters);
    if (const std::optional<std::string>& chosen = m_view.guild.comingColumn;
        chosen && (chosen->empty() || headings.contains(qs(*chosen)))) {
        return qs(*chosen);
    }

    // Of several, the one that was asked last.
    QStringList candidates = headings;
    for (const Snapshot& snapshot : m_plan.guild.history) {
        std::ranges::transform(snapshot.columns, std::back_inserter(candidates), qs);
    }
    std::ranges::reverse(candidates);
    candidates.removeDuplicates();
    const TableWords words;
    for (const QString& heading : candidates) {
        const auto asksIt = [&](const QString& word) { return words.isOneOf("attendance", word); };
        const auto comes = [&](const Character& member) {
            return saysYes(words, qs(valueOr(member.ownColumns, heading.toStdString())));
        };
        if (std::ranges::any_of(wordsIn(heading), asksIt) &&
            std::ranges::any_of(m_plan.characters, comes)) {
            return heading;
        }
    }
    return {};
}

std::vector<GuildScope::Attendee> GuildScope::attendance(bool ofOurs) const {
    const std::string rivals = theirs();
    if (rivals.empty()) {
        return {};
    }
    std::vector<const Character*> members = membersOf(ofOurs ? ours() : rivals);
    std::erase_if(members, [&](const Character* one) { return ofOurs && one->team == rivals; });

    const TableWords words;
    const std::string column = comingColumn().toStdString();
    const bool asked = std::ranges::any_of(
        members, [&](const Character* one) { return one->ownColumns.contains(column); });
    // An answer from before the latest round was about another day.
    std::map<std::string_view, bool> isOld;
    const std::size_t round = ofOurs ? latestRound(column).value_or(0) : 0;
    for (std::size_t place = 0; place < m_plan.guild.history.size(); ++place) {
        if (const Snapshot& snapshot = m_plan.guild.history[place];
            contains(snapshot.columns, column)) {
            for (const CharacterId& id : snapshot.members) {
                isOld[id] = place < round;
            }
        }
    }

    std::vector<Attendee> list;
    list.reserve(members.size());
    for (const Character* member : members) {
        const QString answer = valueOr(isOld, member->id)
                                   ? QString()
                                   : qs(valueOr(member->ownColumns, column)).simplified();
        list.push_back({member,
                        valueOr(m_view.guild.coming, member->id, !asked || saysYes(words, answer)),
                        asked && answer.isEmpty() ? tr("no answer") : answer,
                        m_view.guild.coming.contains(member->id)});
    }
    return list;
}

WarRequest GuildScope::warRequest(std::shared_ptr<const Matrix> matrix) const {
    WarRequest request{.matrix = std::move(matrix), .potions = m_view.potions};
    std::map<std::string_view, std::size_t> places;
    for (std::size_t place = 0; place < request.matrix->size(); ++place) {
        places[request.matrix->characters[place].id] = place;
    }
    for (const bool ofOurs : {true, false}) {
        for (const Attendee& one : attendance(ofOurs)) {
            if (one.coming && places.contains(one.member->id)) {
                (ofOurs ? request.ours : request.theirs).push_back(places.at(one.member->id));
            }
        }
    }
    for (const auto& [own, other] : m_view.guild.fixedPairs) {
        if (places.contains(own) && places.contains(other)) {
            request.fixed[places.at(own)] = places.at(other);
        }
    }
    return request;
}

} // namespace yunque
