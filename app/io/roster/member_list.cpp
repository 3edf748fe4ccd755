#include "app/io/roster/member_list.h"

#include "app/text/strings.h"
#include "core/games/game_info.h"

#include <algorithm>

namespace yunque {
namespace {

QString withTeam(const Identity& who) {
    return who.team.isEmpty() ? who.name : QString("%1 (%2)").arg(who.name, who.team);
}

} // namespace

bool isRowNumber(const QString& id) {
    return id.size() < 7 && std::ranges::all_of(id, [](QChar sign) { return sign.isDigit(); });
}

QString nameKey(const QString& name) {
    return folded(name).simplified();
}

QString rememberedAs(const QString& text) {
    constexpr qsizetype longestKey = 200;
    return nameKey(text).left(longestKey);
}

bool looksLikeOurs(const Character& character) {
    return !character.rival &&
           (!character.filledIn.stats.contains(maxHpStat) || !character.ownColumns.empty());
}

MemberList::MemberList(std::vector<Character> characters) {
    m_characters.reserve(characters.size());
    for (Character& character : characters) {
        put(std::nullopt, std::move(character));
    }
}

tl::expected<std::optional<std::size_t>, QString> MemberList::find(const Identity& who) const {
    if (m_byId.count(who.id) == 1) {
        return m_byId.value(who.id);
    }
    std::vector<std::size_t> places = named(who.name, who.team);
    if (places.empty()) {
        places = named(withTeam(who), who.team);
    }

    QStringList names;
    for (const std::size_t place : places) {
        const QString name = qs(m_characters[place].name);
        if (places.size() == 1 || name == who.name) {
            return place;
        }
        names << name;
    }
    if (names.isEmpty()) {
        return std::nullopt;
    }
    names.sort();
    return tl::unexpected(tr("“%1” could be any of %2. Spell the name as the plan does.")
                              .arg(who.name, names.join(", ")));
}

bool MemberList::isTaken(const QString& name, std::optional<std::size_t> but) const {
    return std::ranges::any_of(m_byName.values(nameKey(name)),
                               [&](std::size_t place) { return place != but; });
}

QString MemberList::freeName(const Identity& who) const {
    QString name = isTaken(who.name) ? withTeam(who) : who.name;
    for (int number = 2; isTaken(name); ++number) {
        name = withTeam(who) + ' ' + QString::number(number);
    }
    return name;
}

std::size_t MemberList::put(std::optional<std::size_t> place, Character character) {
    const std::size_t at = place.value_or(m_characters.size());
    if (place) {
        m_byId.remove(qs(m_characters[at].id), at);
        m_byName.remove(nameKey(qs(m_characters[at].name)), at);
    } else {
        m_characters.emplace_back();
    }

    if (!character.id.empty()) {
        m_byId.insert(qs(character.id), at);
    }
    m_byName.insert(nameKey(qs(character.name)), at);
    m_characters[at] = std::move(character);
    return at;
}

std::vector<std::size_t> MemberList::named(const QString& name, const QString& team) const {
    const QList<std::size_t> all = m_byName.values(nameKey(name));
    std::vector<std::size_t> places(all.begin(), all.end());
    std::erase_if(places, [&](std::size_t place) {
        const QString own = qs(m_characters[place].team);
        return !team.isEmpty() && !own.isEmpty() && nameKey(own) != nameKey(team);
    });
    return places;
}

} // namespace yunque
