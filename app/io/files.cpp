#include "app/io/files.h"

#include "app/io/decode.h"
#include "app/io/staged_file.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace yunque {
namespace {

constexpr qint64 megabyte = qint64{1} << 20;
constexpr qint64 mostMegabytes = 64;

/// Not `stdin`: on Windows, Qt takes the end of a piped FILE for an error.
constexpr int standardInputHandle = 0;

/// A pipe does not tell its size, so that is also checked as the bytes come.
tl::expected<QByteArray, QString> readToEnd(QFile& file) {
    const qint64 size = file.isSequential() ? 0 : file.size();
    if (const auto fits = Files::checkSize(size); !fits) {
        return tl::unexpected(fits.error());
    }
    QByteArray bytes;
    bytes.reserve(size);
    for (QByteArray part = file.read(megabyte); !part.isEmpty(); part = file.read(megabyte)) {
        bytes += part;
        if (const auto fits = Files::checkSize(bytes.size()); !fits) {
            return tl::unexpected(fits.error());
        }
    }
    if (file.error() != QFile::NoError) {
        return tl::unexpected(file.errorString());
    }
    return bytes;
}

/// Windows drops the points and spaces at the end of a name.
bool isPlansName(const QString& path) {
    static const QRegularExpression ending(R"(\.yunque(\.bak)?[. ]*$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return path.contains(ending);
}

/// One that is damaged, or of a later format, is a plan too.
bool holdsPlan(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return false;
    }
    const QString text = decodeText(Files::read(QFileInfo(path).absoluteFilePath()).value_or(""));
    return QStringView(text).trimmed().startsWith('{') && text.contains("\"characters\"");
}

} // namespace

tl::expected<QByteArray, QString> Files::read(const QString& path) {
    const bool piped = path == standardInput;
    if (!piped && QFileInfo(path).isDir()) {
        return tl::unexpected(tr("It is a folder."));
    }
    QFile file(path);
    if (!(piped ? file.open(standardInputHandle, QIODevice::ReadOnly)
                : file.open(QIODevice::ReadOnly))) {
        return tl::unexpected(file.exists() ? file.errorString() : tr("There is no such file."));
    }
    return readToEnd(file);
}

tl::expected<void, QString> Files::write(const QByteArray& bytes, const QString& path) {
    StagedFile file(path);
    return file.write(bytes)
        .and_then([&] { return file.commit(); })
        .map_error([&](const QString& cause) { return cannotSave(path, cause); });
}

tl::expected<void, QString> Files::exportTo(const QByteArray& bytes, const QString& path) {
    if (isPlansName(path) || isPlansName(behindLinks(path)) || holdsPlan(path)) {
        return tl::unexpected(cannotSave(path, tr("That name is a plan's. Choose another.")));
    }
    return write(bytes, path);
}

tl::expected<void, QString> Files::checkSize(qint64 bytes) {
    if (bytes > mostMegabytes * megabyte) {
        return tl::unexpected(tr("It is larger than %1 MB.").arg(mostMegabytes));
    }
    return {};
}

QString Files::shown(const QString& path) {
    return path == standardInput ? tr("the standard input") : QDir::toNativeSeparators(path);
}

QString Files::cannotOpen(const QString& path, const QString& cause) {
    return tr("Cannot open %1. %2").arg(shown(path), cause);
}

QString Files::cannotSave(const QString& path, const QString& cause) {
    return tr("Cannot save %1. %2").arg(QDir::toNativeSeparators(path), cause);
}

} // namespace yunque
