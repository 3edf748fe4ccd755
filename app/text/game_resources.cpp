#include "app/text/game_resources.h"

#include "app/text/strings.h"

#include <QFile>

namespace yunque {

nlohmann::json readGameResource(const std::string& folder, const QString& name) {
    QFile file(":/games/" + (folder.empty() ? name : qs(folder) + '/' + name) + ".json");
    return file.open(QIODevice::ReadOnly) ? nlohmann::json::parse(file.readAll().toStdString())
                                          : nlohmann::json::object();
}

nlohmann::json readGameWords(const std::string& folder, const QString& language) {
    nlohmann::json kinds = readGameResource(folder, "words/" + language);
    kinds.update(readGameResource(folder, "texts/" + language), true);
    return kinds;
}

QString nameIn(const nlohmann::json& entry) {
    return qs(entry.is_string() ? entry.get<std::string>() : entry.value("name", ""));
}

} // namespace yunque
