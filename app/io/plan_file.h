// Plans on disk. Failures come back as a sentence that names the file and the cause.
#pragma once

#include "core/model/message.h"
#include "core/model/plan.h"

#include <QCoreApplication>
#include <QString>

namespace yunque {

class PlanFile {
    Q_DECLARE_TR_FUNCTIONS(PlanFile)

public:
    /// "-" is standard input. Takes UTF-8 and, as Notepad writes them, UTF-16 and a BOM.
    static tl::expected<Plan, QString> load(const QString& path);

    static tl::expected<void, QString> save(const Plan& plan, const QString& path);

    /// Replaces the file whole or not at all.
    static tl::expected<void, QString> write(const QByteArray& bytes, const QString& path);

private:
    static tl::expected<QByteArray, QString> read(const QString& path);
    static tl::expected<std::string, QString> decode(const QByteArray& bytes);
};

} // namespace yunque
