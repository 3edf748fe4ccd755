// Where a command's answer, warnings and errors go.
#pragma once

#include "core/model/json.h"

#include <QCoreApplication>
#include <QTextStream>

namespace yunque {

enum class ExitStatus { Done = 0, BadInput = 1, BadUsage = 2 };

class Console {
    Q_DECLARE_TR_FUNCTIONS(Console)

public:
    Console(QTextStream& out, QTextStream& errors) : m_out(out), m_errors(errors) {}

    QTextStream& out() { return m_out; }

    ExitStatus answer(const QString& text);
    ExitStatus answer(const Json& json);

    void warn(const QStringList& messages);

    ExitStatus refuseInput(const QString& cause);
    ExitStatus refuseUsage(const QString& cause);

    /// Flushes the answer. One that could not be written, as to a full disk, is a failure.
    ExitStatus finish(ExitStatus status);

private:
    QTextStream& m_out;
    QTextStream& m_errors;
};

} // namespace yunque
