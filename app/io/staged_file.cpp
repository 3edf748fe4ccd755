#include "app/io/staged_file.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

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

/// An antivirus or a synced folder holds a file for a moment, and Windows replaces none that is
/// held.
constexpr int patienceMilliseconds = 2000;
constexpr int pauseMilliseconds = 50;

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

constexpr bool filesCanBeHeld = false;

bool isHeld(const QString& /*path*/) {
    return false;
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

constexpr bool filesCanBeHeld = true;

bool isHeld(const QString& path) {
    const HANDLE handle = CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), DELETE,
                                      0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(handle);
    return false;
}

#endif

} // namespace

tl::expected<void, QString> StagedFile::write(const QByteArray& bytes, const QString& like) {
    m_bytes = bytes;
    m_like = like;
    return stage();
}

tl::expected<void, QString> StagedFile::commit() {
    const QDeadlineTimer deadline(patienceMilliseconds);
    while (!m_file.commit()) {
        if (!filesCanBeHeld || deadline.hasExpired()) {
            return tl::unexpected(m_file.errorString());
        }
        // Qt has deleted what was staged.
        QThread::msleep(pauseMilliseconds);
        if (auto staged = stage(); !staged) {
            return staged;
        }
    }
    syncFolder(QFileInfo(behindLinks(m_file.fileName())).absolutePath());
    return {};
}

tl::expected<void, QString> StagedFile::waitUntilFree() const {
    for (const QDeadlineTimer deadline(patienceMilliseconds); isHeld(m_file.fileName());
         QThread::msleep(pauseMilliseconds)) {
        if (deadline.hasExpired()) {
            return tl::unexpected(
                tr("Another program has it open. Close it in Excel or in your editor, or wait for "
                   "OneDrive or the antivirus to finish, and try again."));
        }
    }
    return {};
}

tl::expected<void, QString> StagedFile::stage() {
    const QFileInfo old(m_file.fileName());
    if (old.exists() && !old.isFile()) {
        return tl::unexpected(tr("It is not an ordinary file."));
    }
    if (old.exists() && !old.isWritable()) {
        return tl::unexpected(tr("It is read-only."));
    }
    if (auto waited = waitUntilFree(); !waited) {
        return waited;
    }
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return tl::unexpected(m_file.errorString());
    }

    // Some drives have no permissions to set, and that is no reason to lose a save.
    if (!m_like.isEmpty() && !m_file.setPermissions(QFile::permissions(m_like))) {
        m_file.unsetError();
    }
    // A write that fills the disk stops short without an error. The next one gives the cause.
    for (qint64 done = 0; done < m_bytes.size();) {
        const qint64 written = m_file.write(m_bytes.constData() + done, m_bytes.size() - done);
        if (written <= 0 || !m_file.flush()) {
            return tl::unexpected(m_file.errorString());
        }
        done += written;
    }
    return syncFile(m_file.handle());
}

QString behindLinks(const QString& path) {
    const QFileInfo file(path);
    return file.isSymbolicLink() && file.exists() ? file.canonicalFilePath() : path;
}

} // namespace yunque
