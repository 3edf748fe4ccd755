#include "app/document/guild.h"

#include "app/document/pacer.h"
#include "core/edits/fill.h"
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"

namespace yunque {

namespace {

using Standings = Guild::Standings;

Standings standingsOf(const Guild::AgainstRival& input, const Running<Standings>& running) {
    const RuleSet& rules = *input.members.rules;
    const Fighter rival = makeSheet(rules, input.rival).fighter;
    Standings standings{{{&rules, input.members.request}, input.rival}};
    const bool reusable =
        running.earlier != nullptr && running.earlier->question == standings.question;
    std::vector<const Character*> changed;
    for (const Character& member : input.members.characters) {
        if (const auto known = reusable ? valueOr(running.earlier->byId, member.id) : nullptr;
            known && known->member == member) {
            standings.byId[member.id] = known;
        } else {
            changed.push_back(&member);
        }
    }

    Pacer pacer;
    for (std::size_t done = 0; done < changed.size() && !running.cancelled(); ++done) {
        if (pacer.isDue()) {
            running.report(standings);
        }
        const Character& member = *changed[done];
        const Result<Standing> standing = attempt([&] {
            return standingOf(rules, makeSheet(rules, member).fighter, rival,
                              input.members.request);
        });
        standings.byId[member.id] = std::make_shared<const Standings::Entry>(
            Standings::Entry{member, standing.value_or(Standing())});
        running.progress = static_cast<double>(done + 1) / static_cast<double>(changed.size());
    }
    return standings;
}

Matrix matrixOf(const Guild::Members& input, const Running<Matrix>& running) {
    std::atomic<std::size_t> rows = 0;
    const auto cancelled = [&] {
        running.progress = static_cast<double>(rows) / static_cast<double>(input.characters.size());
        return running.cancelled();
    };
    return makeMatrix(*input.rules, input.characters, input.request,
                      {running.earlier, &rows, cancelled});
}

Guild::Explained gapOf(const Guild::AgainstRival& input,
                       const Running<Guild::Explained>& /*running*/) {
    const RuleSet& rules = *input.members.rules;
    const Fighter first = makeSheet(rules, input.members.characters.front()).fighter;
    const Fighter second = makeSheet(rules, input.members.characters.back()).fighter;
    return {first, second,
            explainGap(rules, first, second, makeSheet(rules, input.rival).fighter,
                       input.members.request, input.measure)};
}

std::vector<CharacterId> unfilledOf(const Guild::Members& input,
                                    const Running<std::vector<CharacterId>>& running) {
    const Typical typical(*input.rules);
    std::vector<CharacterId> ids;
    for (const Character& one : input.characters) {
        const bool byTotals = one.rival || one.items.size() <= 1;
        if (!running.cancelled() && byTotals && one.filledIn.empty() && wouldFill(typical, one)) {
            ids.push_back(one.id);
        }
    }
    return ids;
}

/// `usual` for an id that is not among the first `offered`.
template <class Enum>
Enum valueNamed(std::span<const char* const> ids, std::size_t offered, const std::string& id,
                Enum usual) {
    const auto place = static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin());
    return place < offered ? static_cast<Enum>(place) : usual;
}

} // namespace

Guild::Guild(const Selection& selection, Workers& workers)
    : standings(
          workers, Priority::Detail,
          [this] {
              return AgainstRival{members(m_selection.document().characters()), asFighter(rival())};
          },
          standingsOf),
      matrix(
          workers, Priority::Detail,
          [this] {
              return m_stopped ? std::nullopt
                               : std::optional(members(m_selection.document().characters()));
          },
          matrixOf),
      gap(
          workers, Priority::Detail,
          [this] {
              return AgainstRival{members(std::array{first(), second()}), asFighter(rival()),
                                  measure()};
          },
          gapOf),
      unfilled(
          workers, Priority::Detail,
          [this] { return members(m_selection.document().characters()); }, unfilledOf),
      answers(selection, workers, matrix, [this] { return matrix.shared(); }),
      m_selection(selection) {
    QObject::connect(&selection.document(), &Document::aboutToReset, &matrix,
                     [this] { m_stopped = false; });
}

MatchupRequest Guild::request() const {
    const std::string& chosen = m_selection.view().guild.attack;
    const bool fights = m_selection.game().wholeFights && chosen != normalAttack;
    return {.attack = chosen == usualAttacks ? ""
                      : fights               ? rotationAttack
                                             : normalAttack,
            .situation = m_selection.request().situation,
            .roll = m_selection.request().roll};
}

const Character& Guild::rival() const {
    const Character* chosen = m_selection.document().find(m_selection.view().guild.rival);
    return chosen == nullptr ? m_selection.on(Side::Target) : *chosen;
}

const Character& Guild::first() const {
    return member(m_selection.view().guild.first, 0);
}

const Character& Guild::second() const {
    return member(m_selection.view().guild.second, 1);
}

HeatMap::Shading Guild::shading() const {
    return valueNamed<HeatMap::Shading>(
        shadingIds, m_selection.game().playersFight ? 3 : 2, m_selection.view().guild.shading,
        byWholeFights() ? HeatMap::Shading::Edge : HeatMap::Shading::Damage);
}

Measure Guild::measure() const {
    return valueNamed<Measure>(measureIds, m_selection.game().playersFight ? 3 : 1,
                               m_selection.view().guild.measure,
                               byWholeFights() ? Measure::Edge : Measure::Dealt);
}

std::string Guild::team(Team which) const {
    const GuildScope scope = answers.scope();
    const bool own = which == &View::Guild::rows || which == &View::Guild::ours;
    std::string side = own ? scope.ours() : scope.theirs();
    if (which == &View::Guild::ours || which == &View::Guild::theirs) {
        return side;
    }
    const std::optional<std::string>& chosen = m_selection.view().guild.*which;
    if (chosen && (chosen->empty() || contains(teams(), *chosen))) {
        return *chosen;
    }
    return scope.ours().empty() || scope.theirs().empty() ? std::string() : side;
}

std::vector<std::string> Guild::teams() const {
    return answers.scope().teams();
}

void Guild::setStopped(bool stopped) {
    m_stopped = stopped;
    matrix.update();
}

Guild::Members Guild::members(std::span<const Character> characters) const {
    Members made{&m_selection.document().rules(), request()};
    for (const Character& character : characters) {
        made.characters.push_back(asFighter(character));
    }
    return made;
}

const Character& Guild::member(const CharacterId& id, std::size_t usual) const {
    const std::vector<Character>& all = m_selection.document().characters();
    const Character* chosen = m_selection.document().find(id);
    return chosen != nullptr ? *chosen : all[std::min(usual, all.size() - 1)];
}

} // namespace yunque
