// Members into a dated snapshot, and out again. docs/plan-format.md describes the packing.
#pragma once

#include "core/model/plan.h"
#include <QDate>
#include <QString>
#include <span>

namespace yunque {

/// Each needs an id. Of a member it keeps what a rating reads.
Snapshot takeSnapshot(const std::string& ruleSet, std::span<const Character> members, QDate day,
                      const QString& source);

/// Unpacks the snapshot once, and reads a member on request.
class SnapshotReader {
public:
    /// It must outlive the reader.
    explicit SnapshotReader(const Snapshot& snapshot);

    /// Nothing for one that it lacks, or holds damaged. It is not yet checked against the game.
    std::optional<Character> member(const CharacterId& id) const;

private:
    const Snapshot& m_snapshot;
    QByteArrayList m_lines;
};

} // namespace yunque
