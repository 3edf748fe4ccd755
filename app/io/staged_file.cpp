#include "app/io/staged_file.h"

#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <fcntl.h>
#include <unistd.h>
#else
#include <io.h>
#include <qt_windows.h>
#endif

namespace yunque {
namespace {

#ifdef Q_OS_UNIX

/// QSaveFile syncs too, but ignores a failure, which is how a network drive says that it is full.
tl::expected<void, QString> syncFile(int handle) {
    if (fsync(handle) != 0 && errno != EINVAL && errno != ENOTSUP) {
        return tl::unexpected(qt_error_string(errno));
    }
#ifdef Q_OS_MACOS
    fcntl(handle, F_FULLFSYNC); // There, fsync leaves the bytes in the drive's cache.
#endif
    return {};
}

/// Makes a rename outlast a power cut, where the file system can.
void syncFolder(const QString& path) {
    const int handle = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (handle >= 0) {
        fsync(handle);
        close(handle);
    }
}

#else

tl::expected<void, QString> syncFile(int handle) {
    if (FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(handle))) == 0) {
        const DWORD error = GetLastError();
        if (error != ERROR_INVALID_FUNCTION && error != ERROR_NOT_SUPPORTED) {
            return tl::unexpected(qt_error_string(static_cast<int>(error)));
        }
    }
    return {};
}

void syncFolder(const QString& /*path*/) {}

#endif

} // namespace

tl::expected<void, QString> StagedFile::write(const QByteArray& bytes, const QString& like) {
    const QFileInfo old(m_file.fileName());
    if (old.exists() && !old.isFile()) {
        return tl::unexpected(tr("It is not an ordinary file."));
    }
    if (old.exists() && !old.isWritable()) {
        return tl::unexpected(tr("It is read-only."));
    }
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return tl::unexpected(m_file.errorString());
    }

    // Some drives have no permissions to set, and that is no reason to lose a save.
    if (!like.isEmpty() && !m_file.setPermissions(QFile::permissions(like))) {
        m_file.unsetError();
    }
    // A write that fills the disk stops short without an error. The next one gives the cause.
    for (qint64 done = 0; done < bytes.size();) {
        const qint64 written = m_file.write(bytes.constData() + done, bytes.size() - done);
        if (written <= 0 || !m_file.flush()) {
            return tl::unexpected(m_file.errorString());
        }
        done += written;
    }
    return syncFile(m_file.handle());
}

tl::expected<void, QString> StagedFile::commit() {
    if (!m_file.commit()) {
        return tl::unexpected(m_file.errorString());
    }
    syncFolder(QFileInfo(behindLinks(m_file.fileName())).absolutePath());
    return {};
}

QString behindLinks(const QString& path) {
    const QFileInfo file(path);
    return file.isSymbolicLink() && file.exists() ? file.canonicalFilePath() : path;
}

} // namespace yunque
