#include "app/io/plans/recovery.h"

#include "app/io/files.h"
#include "core/model/plan_json.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace yunque {

Origin Origin::of(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool read =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return {path, read ? hash.result().toHex() : QByteArray()};
}

bool Origin::changed() const {
    return QFileInfo::exists(path) && of(path).stamp != stamp;
}

QString Recovery::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

Recovery::Recovery(const QString& folder)
    : Recovery(folder, QUuid::createUuid().toString(QUuid::Id128)) {}

Recovery::Recovery(const QString& folder, const QString& id)
    : m_base(folder + '/' + id), m_lock(m_base + ".lock") {
    m_lock.setStaleLockTime(0); // a lock goes stale when its process dies, not with age
}

std::vector<std::shared_ptr<Recovery>> Recovery::abandoned(const QString& folder) {
    std::vector<std::shared_ptr<Recovery>> found;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.yunque"}, QDir::Files, QDir::Time)) {
        if (const std::shared_ptr<Recovery> one(new Recovery(folder, file.completeBaseName()));
            one->m_lock.tryLock()) {
            found.push_back(one);
        }
    }
    return found;
}

tl::expected<void, QString> Recovery::write(const Plan& plan, const Origin& origin) {
    // If either fails, so does the writing, which says why.
    QDir().mkpath(QFileInfo(m_base).path());
    if (!m_lock.isLocked()) {
        m_lock.tryLock();
    }
    return Files::write(origin.stamp + '\n' + origin.path.toUtf8(), m_base + ".origin")
        .and_then(
            [&] { return Files::write(QByteArray::fromStdString(writePlan(plan)), planPath()); });
}

void Recovery::erase() const {
    QFile::remove(planPath());
    QFile::remove(m_base + ".origin");
}

Origin Recovery::origin() const {
    const QString text = QString::fromUtf8(Files::read(m_base + ".origin").value_or(QByteArray()));
    return {text.section('\n', 1), text.section('\n', 0, 0).toUtf8()};
}

QDateTime Recovery::time() const {
    return QFileInfo(planPath()).lastModified();
}

} // namespace yunque
