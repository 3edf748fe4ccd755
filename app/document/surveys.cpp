#include "app/document/surveys.h"

#include "app/io/roster/answers/guild_scope.h"
#include "app/text/strings.h"
#include "core/edits/gear_edits.h"
#include "core/model/find.h"
#include <iterator>
#include <ranges>

namespace yunque {

namespace {

std::vector<AttackRow> attackRowsOf(const MatchupInput& input,
                                    const Running<std::vector<AttackRow>>& /*running*/) {
    return attackTable(input.plan, input.request);
}

std::vector<Prey> preyOf(const Surveys::FarmInput& input,
                         const Running<std::vector<Prey>>& running) {
    return preyFor(*input.rules, input.player, *input.monsters, input.request, running.cancelled);
}

Hunt partyOf(const Surveys::HuntInput& input, const Running<Hunt>& /*running*/) {
    return huntOf(*input.rules, input.members, input.boss, input.request);
}

} // namespace

Surveys::Surveys(Selection& selection, const Catalogs& catalogs, Workers& workers)
    : attacks(
          workers, Priority::Detail, [&selection] { return selection.hitInput(); }, attackRowsOf),
      prey(
          workers, Priority::Detail,
          [this] {
              return FarmInput{&m_selection.document().rules(), dressedIn(farmer()),
                               monstersAsEdited(), circumstances()};
          },
          preyOf),
      hunt(
          workers, Priority::Detail, [this] { return huntInput(); }, partyOf),
      m_selection(selection), m_catalogs(catalogs) {
    QObject::connect(&catalogs, &Catalogs::changed, &prey, &Computation::update,
                     Qt::QueuedConnection);
}

std::shared_ptr<const std::vector<Character>> Surveys::monstersAsEdited() const {
    Edited now{m_catalogs.monsters()};
    std::ranges::copy_if(m_selection.document().characters(), std::back_inserter(now.own),
                         [&](const Character& one) { return isMonster(m_selection.game(), one); });
    if (now.known != m_edited.known || now.own != m_edited.own) {
        std::vector<Character> all = *now.known;
        for (const Character& own : now.own | std::views::reverse) {
            std::ranges::replace_if(
                all,
                [&](const Character& one) {
                    return valueOr(one.monster, monsterNumber) ==
                           valueOr(own.monster, monsterNumber);
                },
                own);
        }
        now.merged = std::make_shared<const std::vector<Character>>(std::move(all));
        m_edited = std::move(now);
    }
    return m_edited.merged;
}

const Character& Surveys::farmer() const {
    return m_selection.on(isMonster(m_selection.game(), m_selection.on(Side::Attacker))
                              ? Side::Target
                              : Side::Attacker);
}

const Character* Surveys::boss() const {
    const Character* boss = nullptr;
    for (const Character& one : m_selection.document().characters()) {
        if (!isMonster(m_selection.game(), one)) {
            continue;
        }
        if (one.id == m_selection.view().hunt.boss) {
            return &one;
        }
        boss =
            boss == nullptr || valueOr(one.stats, "hp") > valueOr(boss->stats, "hp") ? &one : boss;
    }
    return boss;
}

std::vector<const Character*> Surveys::hunters() const {
    const GuildScope scope(m_selection.document().plan(), m_selection.view());
    return scope.membersOf(scope.ours());
}

std::optional<CharacterId> Surveys::bringIn(const Character& monster) {
    Document& document = m_selection.document();
    for (const Character& one : document.characters()) {
        if (isMonster(m_selection.game(), one) &&
            valueOr(one.monster, monsterNumber) == valueOr(monster.monster, monsterNumber)) {
            return one.id;
        }
    }
    const bool added = document.addCharacter(monster);
    return added ? std::optional(document.characters().back().id) : std::nullopt;
}

bool Surveys::face(const Character& monster) {
    const CharacterId player = farmer().id;
    const std::optional<CharacterId> id = bringIn(monster);
    if (id) {
        m_selection.setMatchup(player, *id, m_selection.view().matchup.attack);
        m_selection.changeView([](View& view) {
            view.everyone = false;
            view.charts.clear();
        });
    }
    return id.has_value();
}

MatchupRequest Surveys::circumstances() const {
    return {.situation = m_selection.request().situation, .roll = m_selection.request().roll};
}

std::optional<Surveys::HuntInput> Surveys::huntInput() const {
    if (boss() == nullptr) {
        return std::nullopt;
    }
    HuntInput input{&m_selection.document().rules(), {}, *boss(), circumstances()};
    for (const Character* one : hunters()) {
        if (!contains(m_selection.view().hunt.absent, one->id)) {
            input.members.push_back(dressedIn(*one));
        }
    }
    return input;
}

} // namespace yunque
