#include "app/io/roster/answers/progress.h"

#include "app/io/roster/snapshots.h"
#include "core/model/find.h"
#include "core/sheets/plan_check.h"

namespace yunque {

namespace {

using ProgressKind = MemberProgress::Kind;

/// Less than this rounds to no change.
constexpr double leastGain = 0.005;

std::optional<RankedMember> assessKept(const Yardstick& yardstick, const SnapshotReader& reader,
                                       const CharacterId& id) {
    const std::optional<Character> kept = reader.member(id);
    return kept && attempt([&] { checkCharacter(*yardstick.rules, *kept); })
               ? std::optional(assess(yardstick, *kept))
               : std::nullopt;
}

ProgressKind kindOf(const MemberProgress& member, bool silent) {
    if (std::abs(member.gain()) >= leastGain) {
        return member.gain() > 0 ? ProgressKind::Rose : ProgressKind::Fell;
    }
    if (silent) {
        return ProgressKind::Silent;
    }
    return member.before && member.before->rating && member.now->rating ? ProgressKind::Same
                                                                        : ProgressKind::Unrated;
}

} // namespace

double MemberProgress::gain() const {
    return before && before->rating && now->rating && before->rating->score > 0
               ? now->rating->score / before->rating->score - 1
               : 0;
}

std::vector<MemberProgress> progressOf(const ProgressRequest& request, const Cancelled& cancelled) {
    std::map<std::string_view, std::size_t> lastBefore;
    std::set<std::string_view> answered;
    for (std::size_t place = 0; place < request.history.size(); ++place) {
        for (const CharacterId& id : request.history[place].members) {
            if (place <= request.since) {
                lastBefore[id] = place;
            } else {
                answered.insert(id);
            }
        }
    }
    const bool asked = std::ranges::any_of(request.ranking->members, [&](const auto& member) {
        return answered.contains(member->character.id);
    });

    std::map<std::size_t, SnapshotReader> readers;
    std::vector<MemberProgress> list;
    for (const std::shared_ptr<const RankedMember>& now : request.ranking->members) {
        const CharacterId& id = now->character.id;
        MemberProgress& member = list.emplace_back(MemberProgress{ProgressKind::Joined, now});
        if (const std::optional<std::size_t> place = findValue(lastBefore, id);
            place && !isCancelled(cancelled)) {
            member.before =
                assessKept(request.ranking->yardstick,
                           readers.try_emplace(*place, request.history[*place]).first->second, id);
            member.kind = kindOf(member, asked && !answered.contains(id));
        }
    }
    std::ranges::stable_sort(
        list, {}, [](const MemberProgress& one) { return std::pair(one.kind, -one.gain()); });
    return list;
}

std::vector<TrendPoint> trendOf(const Yardstick& yardstick, const std::vector<Snapshot>& history,
                                const RankedMember& member, const Cancelled& cancelled) {
    std::vector<TrendPoint> points;
    for (const Snapshot& snapshot : history) {
        if (contains(snapshot.members, member.character.id) && !isCancelled(cancelled)) {
            const auto kept = assessKept(yardstick, SnapshotReader(snapshot), member.character.id);
            if (kept && kept->rating) {
                points.push_back({snapshot.date, kept->rating->score});
            }
        }
    }
    if (member.rating && (points.empty() || points.back().score != member.rating->score)) {
        points.push_back({{}, member.rating->score});
    }
    return points;
}

} // namespace yunque
