// When a form was answered, as its column of times says.
#pragma once

#include <QDateTime>
#include <QStringList>

namespace yunque {

/// One for each text, and not valid for one that is no date. The whole column tells whether the
/// day or the month comes first; where it cannot, the system's region does.
QList<QDateTime> readTimestamps(const QStringList& texts);

} // namespace yunque
