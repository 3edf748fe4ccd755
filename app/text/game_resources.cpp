#include "app/text/game_resources.h"

#include "app/text/strings.h"

#include <QFile>
#include <QJsonDocument>

namespace yunque {

QJsonObject readGameResource(const std::string& folder, const QString& name) {
    QFile file(":/games/" + (folder.empty() ? name : qs(folder) + '/' + name) + ".json");
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    return QJsonDocument::fromJson(file.readAll()).object();
}

QJsonObject readGameWords(const std::string& folder, const QString& language) {
    QJsonObject kinds = readGameResource(folder, "words/" + language);
    const QJsonObject texts = readGameResource(folder, "texts/" + language);
    for (auto kind = texts.begin(); kind != texts.end(); ++kind) {
        kinds.insert(kind.key(), *kind);
    }
    return kinds;
}

QString nameIn(const QJsonValue& entry) {
    return entry.toString(entry["name"].toString());
}

QStringList textsIn(const QJsonValue& list) {
    return list.toVariant().toStringList();
}

} // namespace yunque
