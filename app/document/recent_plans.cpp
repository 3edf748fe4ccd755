#include "app/document/recent_plans.h"

#include <QSettings>

namespace yunque {

namespace {

constexpr const char* recentPlansKey = "recent_files";
constexpr qsizetype mostRecentPlans = 8;

} // namespace

QStringList recentPlans() {
    return QSettings().value(recentPlansKey).toStringList();
}

void rememberPlan(const QString& path) {
    QStringList paths = recentPlans();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentPlansKey, paths.mid(0, mostRecentPlans));
}

} // namespace yunque
