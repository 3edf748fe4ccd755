// The JSON files of resources/games/ that hold words, as the program carries them.
#pragma once

#include <QJsonObject>
#include <QStringList>

#include <string>

namespace yunque {

/// `name` is without ".json". An empty `folder` is for what every game shares. Empty if there is
/// no such file.
QJsonObject readGameResource(const std::string& folder, const QString& name);

QJsonObject readGameWords(const std::string& folder, const QString& language);

/// An entry of the words is its name, or an object that has one.
QString nameIn(const QJsonValue& entry);

QStringList textsIn(const QJsonValue& list);

} // namespace yunque
