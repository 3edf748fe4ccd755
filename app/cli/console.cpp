#include "app/cli/console.h"

#include <QJsonDocument>

namespace yunque {

ExitStatus Console::answer(const QString& text) {
    m_out << text << '\n';
    return ExitStatus::Done;
}

ExitStatus Console::answer(const QJsonObject& json) {
    return answer(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

void Console::warn(const QStringList& messages) {
    for (const QString& message : messages) {
        m_errors << tr("Warning: %1").arg(message) << '\n';
    }
}

ExitStatus Console::refuseInput(const QString& cause) {
    m_errors << cause << '\n';
    return ExitStatus::BadInput;
}

ExitStatus Console::refuseUsage(const QString& cause) {
    m_errors << cause << '\n' << tr("See yunque-cli --help.") << '\n';
    return ExitStatus::BadUsage;
}

} // namespace yunque
