#include "app/io/plans/plan_file.h"

#include "app/io/staged_file.h"
#include "app/text/glossary.h"
#include "core/model/json_limits.h"
#include "core/model/plan_json.h"
#include "core/sheets/plan_check.h"
#include "core/sheets/plan_limits.h"

#include <QDir>
#include <QStringDecoder>

#include <chrono>

namespace yunque {
namespace {

tl::expected<Plan, QString> opened(const std::string& text) {
    Result<Plan> plan = readPlan(text);
    if (!plan) {
        return tl::unexpected(Glossary().text(plan.error()));
    }
    if (const Result<void> checked = attempt([&] { admitPlan(*plan); }); !checked) {
        const auto words = attempt([&] { return Glossary(ruleSet(plan->ruleSet).info()); });
        return tl::unexpected(words.value_or(Glossary()).text(checked.error()));
    }
    return *std::move(plan);
}

} // namespace

tl::expected<Plan, QString> PlanFile::load(const QString& path) {
    // Apart, so that the bytes are freed before the plan is built.
    const tl::expected<std::string, QString> text = Files::read(path).and_then(decode);
    return text.and_then(opened).map_error(
        [&](const QString& cause) { return Files::cannotOpen(path, cause); });
}

tl::expected<void, QString> PlanFile::save(const Plan& plan, const QString& path) {
    // Both are on the disk before either takes its place, so a full disk changes neither. The
    // backup goes last, so a plan that cannot be replaced does not cost its older version.
    StagedFile file(path);
    StagedFile backup(backupOf(path));
    const tl::expected<bool, QString> backedUp =
        encode(plan)
            .and_then([&](const QByteArray& bytes) {
                return file.write(bytes).and_then([&] { return stageBackup(backup, path, bytes); });
            })
            .and_then([&](bool staged) { return file.commit().map([&] { return staged; }); });
    if (!backedUp) {
        return tl::unexpected(Files::cannotSave(path, backedUp.error()));
    }
    if (!*backedUp) {
        return {};
    }
    return backup.commit().map_error([&](const QString& cause) {
        return tr("%1 is saved.").arg(Files::shown(path)) + ' ' + cannotBackUp(path, cause);
    });
}

tl::expected<std::unique_ptr<QLockFile>, QString> PlanFile::lock(const QString& path) {
    auto lock = std::make_unique<QLockFile>(behindLinks(path) + ".lock");
    lock->setStaleLockTime(0); // a lock goes stale when its process dies, not with age

    // Where no lock can be made, no plan can be saved either, and saving says why.
    if (!lock->tryLock(std::chrono::minutes(1)) && lock->error() == QLockFile::LockFailedError) {
        return tl::unexpected(
            Files::cannotSave(path, tr("Another program is changing it. If none is, delete %1.")
                                        .arg(QDir::toNativeSeparators(lock->fileName()))));
    }
    return lock;
}

QString PlanFile::backupOf(const QString& path) {
    return behindLinks(path) + ".bak";
}

tl::expected<std::string, QString> PlanFile::decode(const QByteArray& bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes, u'{');
    if (!encoding && bytes.isValidUtf8()) {
        return bytes.toStdString(); // as nearly every plan is, so it is spared two conversions
    }

    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    if (decoder.hasError()) {
        const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        return tl::unexpected(
            tr("Line %1 is not UTF-8 text. If you edited the plan, save it as UTF-8.").arg(line));
    }
    return text.toStdString();
}

tl::expected<QByteArray, QString> PlanFile::encode(const Plan& plan) {
    const std::string text = writePlan(plan);
    if (const auto fits = Files::checkSize(std::ssize(text)); !fits) {
        return tl::unexpected(fits.error());
    }
    return attempt([&] {
               checkJson(text);
               checkLinesInSets(plan.characters);
               return QByteArray::fromStdString(text);
           })
        .map_error([](const Problem& problem) { return Glossary().text(problem); });
}

tl::expected<bool, QString> PlanFile::stageBackup(StagedFile& backup, const QString& path,
                                                  const QByteArray& next) {
    if (!QFileInfo::exists(path)) {
        return false;
    }
    return Files::read(path)
        .and_then([&](const QByteArray& previous) -> tl::expected<bool, QString> {
            if (previous == next) {
                return false;
            }
            return backup.write(previous, path).map([] { return true; });
        })
        .map_error([&](const QString& cause) { return cannotBackUp(path, cause); });
}

QString PlanFile::cannotBackUp(const QString& path, const QString& cause) {
    return tr("Its previous version cannot be kept as %1. %2")
        .arg(Files::shown(backupOf(path)), cause);
}

} // namespace yunque
