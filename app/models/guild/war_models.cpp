#include "app/models/guild/war_models.h"

#include "app/io/roster/answers/war_post.h"
#include "app/models/cells.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

AttendanceModel::AttendanceModel(Selection& selection, const Guild& guild)
    : m_selection(selection), m_guild(guild) {
    connect(&selection, &Selection::changed, this, &RowModel::refresh);
}

std::vector<Row> AttendanceModel::rows() {
    const GuildScope scope = m_guild.answers.scope();
    std::vector<Row> sides;
    for (const bool ofOurs : {true, false}) {
        const std::vector<GuildScope::Attendee> side = scope.attendance(ofOurs);
        std::vector<Row> members;
        members.reserve(side.size());
        for (const GuildScope::Attendee& one : side) {
            const auto set = [this, id = one.member->id](bool coming) {
                return m_selection.changeView([&](View& view) { view.guild.coming[id] = coming; });
            };
            members.push_back({qs(one.member->id),
                               {{.text = qs(one.member->name),
                                 .detail = one.coming ? QString() : one.answer,
                                 .tip = one.answer,
                                 .tone = one.coming ? Tone::Normal : Tone::Muted,
                                 .editor = Cell::Check{one.coming, set}}}});
        }
        const QString title =
            (ofOurs ? tr("Coming: %1 of %2") : tr("Rivals: %1 of %2"))
                .arg(std::ranges::count(side, true, &GuildScope::Attendee::coming))
                .arg(side.size());
        if (!members.empty()) {
            sides.push_back(section(ofOurs ? "/ours" : "/theirs", title, std::move(members)));
        }
    }
    return sides;
}

void PairEditors::operator()(Row& row, const CharacterId& own) const {
    const War* war = m_guild.answers.war();
    if (war == nullptr) {
        return;
    }
    const std::vector<Character>& all = war->request.matrix->characters;
    const auto pair = std::ranges::find(war->pairs, own,
                                        [&](const WarPair& one) { return all[one.pair.ours].id; });
    if (pair == war->pairs.end()) {
        return;
    }

    const CharacterId other = all[pair->pair.theirs].id;
    Cell& rival = row.cells.at(WarPost::rivalColumn);
    row.cells.front().editor =
        Cell::Swap{{[*this, own, other] { return choices(own, other, true); }}};
    row.cells.front().tip = tr("Click to put another of ours against this rival.");
    rival.editor = Cell::Pick{[*this, own, other] { return choices(own, other, false); }};
    rival.icon = pair->fixed ? "pin" : "";
    rival.iconTone = Tone::Accent;
    rival.tip = pair->fixed ? tr("You fixed this pair.")
                            : tr("Choose a rival to fix this pair. The rest are paired anew.");
    Cell& edge = row.cells.at(WarPost::edgeColumn);
    edge.tip = tr("Click to open this duel.");
    edge.editor = Cell::Button{[open = m_open, own, other] {
        open(own, other);
        return true;
    }};
}

std::vector<Choice> PairEditors::choices(const CharacterId& own, const CharacterId& other,
                                         bool ofOurs) const {
    const GuildWords words(m_selection.game(), m_selection.words());
    std::vector<Choice> list{{tr("Whoever is best"), [*this, own] { return fix(own, {}); }}};
    for (const GuildScope::Attendee& one : m_guild.answers.scope().attendance(ofOurs)) {
        const auto pick = [*this, own = ofOurs ? one.member->id : own,
                           other = ofOurs ? other : one.member->id] { return fix(own, other); };
        if (one.coming) {
            list.push_back({qs(one.member->name), pick, words.who(*one.member)});
        }
    }
    return list;
}

bool PairEditors::fix(const CharacterId& own, const CharacterId& other) const {
    return m_selection.changeView([&](View& view) {
        std::erase_if(view.guild.fixedPairs,
                      [&](const auto& pair) { return pair.second == other; });
        setOrErase(view.guild.fixedPairs, own, other.empty() ? std::nullopt : std::optional(other));
    });
}

} // namespace yunque
