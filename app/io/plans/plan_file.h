// Plans on disk. Failures come back as a sentence that names the file and the cause.
#pragma once

#include "app/io/files.h"
#include "core/model/message.h"
#include "core/model/plan.h"

#include <QCoreApplication>
#include <QLockFile>
#include <QString>

#include <memory>

namespace yunque {

class StagedFile;

class PlanFile {
    Q_DECLARE_TR_FUNCTIONS(PlanFile)

public:
    /// "-" is standard input. Takes UTF-8 and, as Notepad writes them, UTF-16 and a BOM.
    static tl::expected<Plan, QString> load(const QString& path);

    /// Writes the plan, and keeps what the file held at backupOf(path). A failure changes neither,
    /// unless it says that the plan is saved. Refuses a plan too large to open again.
    static tl::expected<void, QString> save(const Plan& plan, const QString& path);

    /// To hold from loading a plan until it is saved again, so that two programs which add to it
    /// take turns. It waits for a minute at most.
    static tl::expected<std::unique_ptr<QLockFile>, QString> lock(const QString& path);

    /// The name with ".bak" added; for a symbolic link, that of the file it leads to.
    static QString backupOf(const QString& path);

private:
    static tl::expected<std::string, QString> decode(const QByteArray& bytes);
    static tl::expected<QByteArray, QString> encode(const Plan& plan);

    /// False if there is nothing to keep: the file is new, or the same bytes are saved again.
    static tl::expected<bool, QString> stageBackup(StagedFile& backup, const QString& path,
                                                   const QByteArray& next);
    static QString cannotBackUp(const QString& path, const QString& cause);
};

} // namespace yunque
