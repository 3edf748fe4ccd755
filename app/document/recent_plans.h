// The plans that were last opened or saved, in any window.
#pragma once

#include <QStringList>

namespace yunque {

/// The latest first.
QStringList recentPlans();

void rememberPlan(const QString& path);

} // namespace yunque
