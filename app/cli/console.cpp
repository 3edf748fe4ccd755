#include "app/cli/console.h"

#include "app/text/strings.h"

namespace yunque {

ExitStatus Console::answer(const QString& text) {
    m_out << text << '\n';
    return ExitStatus::Done;
}

ExitStatus Console::answer(const Json& json) {
    return answer(qs(json.dump()));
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

ExitStatus Console::finish(ExitStatus status) {
    m_out.flush();
    return m_out.status() == QTextStream::Ok
               ? status
               : refuseInput(tr("The answer could not be written. The disk may be full."));
}

} // namespace yunque
