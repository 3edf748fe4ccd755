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
    return readGameResource(folder, "words/" + language);
}

QString nameIn(const QJsonValue& entry) {
    return entry.toString(entry["name"].toString());
}

QStringList textsIn(const QJsonValue& list) {
    return list.toVariant().toStringList();
}

} // namespace yunque
