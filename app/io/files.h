// The bytes of any file, and the sentences that say which file failed.
#pragma once

#include <QCoreApplication>
#include <QString>

#include <tl/expected.hpp>

namespace yunque {

class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    /// The path that stands for it.
    static constexpr QStringView standardInput = u"-";

    /// A failure is the cause alone.
    static tl::expected<QByteArray, QString> read(const QString& path);

    /// Replaces the file whole or not at all, keeping its permissions and any symbolic link to it.
    /// A failure names the file.
    static tl::expected<void, QString> write(const QByteArray& bytes, const QString& path);

    /// As `write`, for a table, a picture or whatever else is not a plan. Refuses a plan's name,
    /// and a file that holds a plan.
    static tl::expected<void, QString> exportTo(const QByteArray& bytes, const QString& path);

    /// Fails, with the cause alone, for more bytes than `read` takes.
    static tl::expected<void, QString> checkSize(qint64 bytes);

    /// The path as a message shows it.
    static QString shown(const QString& path);

    static QString cannotOpen(const QString& path, const QString& cause);
    static QString cannotSave(const QString& path, const QString& cause);
};

} // namespace yunque
