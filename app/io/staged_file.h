// A file's next contents, written out beside it, which take its place in one step or not at all.
#pragma once

#include <QCoreApplication>
#include <QSaveFile>

#include <tl/expected.hpp>

namespace yunque {

/// A failure is the cause alone. Unless it is committed, it leaves nothing behind. Each step waits
/// a moment for a file that another program holds.
class StagedFile {
    Q_DECLARE_TR_FUNCTIONS(StagedFile)

public:
    /// A symbolic link is followed.
    explicit StagedFile(const QString& path) : m_file(path) {}

    /// Returns once the bytes are on the disk. They get the permissions of the file `like`, if
    /// that is given, and else those of the file that they replace.
    tl::expected<void, QString> write(const QByteArray& bytes, const QString& like = {});

    tl::expected<void, QString> commit();

private:
    tl::expected<void, QString> waitUntilFree() const;
    tl::expected<void, QString> stage();

    QSaveFile m_file;
    QByteArray m_bytes;
    QString m_like;
};

/// Where a symbolic link leads; any other path as it is.
QString behindLinks(const QString& path);

} // namespace yunque
