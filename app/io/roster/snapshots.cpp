#include "app/io/roster/snapshots.h"

#include "core/edits/gear_edits.h"
#include "core/model/json.h"
#include "core/model/plan_json.h"
#include <QtEndian>

#include <cstddef>

namespace yunque {

namespace {

constexpr qsizetype usualPartBytes = 250'000;
// Deflate unpacks to about a thousand times its size at most, whatever size it declares.
constexpr std::size_t longestPackedPart = 400'000;
constexpr qsizetype mostUnpackedBytes = 64'000'000;

QByteArray lineFor(const std::string& ruleSet, const Character& member) {
    Character kept = dressedIn(member);
    for (std::string* text : {&kept.id, &kept.team, &kept.note, &kept.updated, &kept.otherKeys}) {
        text->clear();
    }
    kept.ownColumns.clear();
    return QByteArray::fromStdString(
        parseJson(writePlan({.ruleSet = ruleSet, .characters = {kept}})).dump());
}

} // namespace

Snapshot takeSnapshot(const std::string& ruleSet, std::span<const Character> members, QDate day,
                      const QString& source) {
    Snapshot snapshot{day.toString(Qt::ISODate).toStdString(), source.toStdString()};
    QByteArray part;
    for (const Character& member : members) {
        snapshot.members.push_back(member.id);
        part += lineFor(ruleSet, member) + '\n';
        if (part.size() >= usualPartBytes || &member == &members.back()) {
            snapshot.packed.push_back(
                qCompress(std::exchange(part, {}), 9).toBase64().toStdString());
        }
    }
    return snapshot;
}

SnapshotReader::SnapshotReader(const Snapshot& snapshot) : m_snapshot(snapshot) {
    QByteArray text;
    for (const std::string& part : snapshot.packed) {
        const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(part));
        if (part.size() > longestPackedPart || bytes.size() <= 4 ||
            text.size() + qFromBigEndian<quint32>(bytes.constData()) > mostUnpackedBytes) {
            return;
        }
        text += qUncompress(bytes);
    }
    // With a part missing, a line would pass for another member's.
    if (text.count('\n') == std::ssize(snapshot.members)) {
        m_lines = text.split('\n');
    }
}

std::optional<Character> SnapshotReader::member(const CharacterId& id) const {
    const auto found = std::ranges::find(m_snapshot.members, id);
    if (found == m_snapshot.members.end() || m_lines.isEmpty()) {
        return std::nullopt;
    }
    const Result<Plan> plan = readPlan(m_lines[found - m_snapshot.members.begin()].toStdString());
    return plan && plan->characters.size() == 1 ? std::optional(plan->characters.front())
                                                : std::nullopt;
}

} // namespace yunque
