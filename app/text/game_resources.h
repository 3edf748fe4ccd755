// The JSON files of resources/games/ that hold words, as the program carries them.
#pragma once

#include <QString>

#include <nlohmann/json.hpp>

#include <string>

namespace yunque {

/// `name` is without ".json". An empty `folder` is for what every game shares. An empty object if
/// there is no such file.
nlohmann::json readGameResource(const std::string& folder, const QString& name);

/// The game's words and texts in one language, by kind and id.
nlohmann::json readGameWords(const std::string& folder, const QString& language);

/// An entry of the words is its name, or an object that has one.
QString nameIn(const nlohmann::json& entry);

} // namespace yunque
