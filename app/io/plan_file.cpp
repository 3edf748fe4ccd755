#include "app/io/plan_file.h"

#include "app/text/glossary.h"
#include "core/analysis/plan_check.h"
#include "core/model/plan_json.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace yunque {
namespace {

constexpr qint64 megabyte = qint64{1} << 20;
constexpr qint64 largestFile = 64 * megabyte;

/// The words of the plan's own game, if it can be read that far.
Glossary wordsFor(const std::string& text) {
    const auto words = readPlan(text).and_then([](const Plan& plan) {
        return attempt([&] { return Glossary(ruleSet(plan.ruleSet).info()); });
    });
    return words.value_or(Glossary());
}

} // namespace

tl::expected<Plan, QString> PlanFile::load(const QString& path) {
    return read(path)
        .and_then(decode)
        .and_then([](const std::string& text) {
            return openPlan(text).map_error(
                [&](const Problem& problem) { return wordsFor(text).text(problem); });
        })
        .map_error([&](const QString& cause) {
            const QString name =
                path == "-" ? tr("the standard input") : QDir::toNativeSeparators(path);
            return tr("Cannot open %1. %2").arg(name, cause);
        });
}

tl::expected<void, QString> PlanFile::save(const Plan& plan, const QString& path) {
    return write(QByteArray::fromStdString(writePlan(plan)), path);
}

tl::expected<void, QString> PlanFile::write(const QByteArray& bytes, const QString& path) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit()) {
        return {};
    }
    return tl::unexpected(
        tr("Cannot save %1. %2").arg(QDir::toNativeSeparators(path), file.errorString()));
}

tl::expected<QByteArray, QString> PlanFile::read(const QString& path) {
    if (QFileInfo(path).isDir()) {
        return tl::unexpected(tr("It is a folder."));
    }
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        return tl::unexpected(file.exists() ? file.errorString() : tr("There is no such file."));
    }

    QByteArray bytes;
    for (QByteArray part = file.read(megabyte); !part.isEmpty(); part = file.read(megabyte)) {
        bytes += part;
        if (bytes.size() > largestFile) {
            return tl::unexpected(tr("It is larger than %1 MB.").arg(largestFile / megabyte));
        }
    }
    return bytes;
}

tl::expected<std::string, QString> PlanFile::decode(const QByteArray& bytes) {
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    if (decoder.hasError()) {
        const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        return tl::unexpected(
            tr("Line %1 is not UTF-8 text. If you edited the plan, save it as UTF-8.").arg(line));
    }
    return text.toStdString();
}

} // namespace yunque
