#include "app/io/roster/row_groups.h"

#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

std::vector<MemberRow> RowGroups::latestAnswers(std::vector<MemberRow> rows) {
    std::vector<MemberRow> latest;
    std::map<QStringList, std::size_t> places;
    for (MemberRow& row : rows) {
        // An id or a team tells namesakes apart.
        const QString id = row.textOf("id");
        const QStringList who{isRowNumber(id) ? QString() : id, nameKey(row.textOf("name")),
                              nameKey(row.textOf("team"))};
        const auto found = places.find(who);
        if (who[1].isEmpty() || !row.problems.empty() || found == places.end()) {
            if (row.problems.empty()) {
                places[who] = latest.size();
            }
            latest.push_back(std::move(row));
            continue;
        }

        MemberRow& kept = latest[found->second];
        if (!row.answered.isValid() || !kept.answered.isValid() || row.answered >= kept.answered) {
            std::swap(kept, row);
        }
        const QString name = kept.textOf("name");
        if (kept.cells != row.cells) {
            kept.warnings.push_back(
                {kept.place,
                 tr("“%1” also answered in row %2. The later answer counts.")
                     .arg(name, QString::number(row.place.row)),
                 tr("They answered more than once, and the later answer counts: %1."), name});
        }
        if (!kept.cells.contains("class") || kept.textOf("class") == row.textOf("class")) {
            kept.cells.merge(row.cells);
        }
    }
    return latest;
}

QString RowGroups::likelyTeam(std::span<const MemberRow> rows, const MemberList& members,
                              bool isBare, bool suggests) {
    std::map<std::string, std::size_t> votes;
    for (const MemberRow& row : rows) {
        if (const auto place = members.find({.name = row.textOf("name")}); place && *place) {
            ++votes[members.all()[**place].team];
        }
    }
    const auto most =
        std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    if (most != votes.end() && 3 * most->second >= rows.size()) {
        return qs(most->first);
    }
    if (!suggests) {
        return {};
    }

    if (isBare) {
        return theirs();
    }

    const std::vector<Character>& all = members.all();
    const auto teamed = std::ranges::find_if(
        all, [](const Character& one) { return looksLikeOurs(one) && !one.team.empty(); });
    return teamed == all.end() ? ours() : qs(teamed->team);
}

} // namespace yunque
