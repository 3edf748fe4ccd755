// Reading JSON with errors that say where, and writing it without noise.
#pragma once

#include "core/model/message.h"

#include <nlohmann/json.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yunque {

using Json = nlohmann::ordered_json;

/// Refuses what checkJson does. Unlike Json::parse, it takes linear time over an object's keys.
Json parseJson(std::string_view text);

/// For a key that the object lacks. Unlike operator[], it does not search the others.
void appendMember(Json& object, std::string key, Json value);

/// An empty text, list or object is left out: it reads back the same.
void putUnlessEmpty(Json& object, const char* key, Json value);

/// Adds the members of `others`, from JsonNode::membersBut, that the object lacks.
Json withOtherKeys(Json object, const std::string& others);

/// A whole number is written without a fraction.
Json jsonNumber(double value);

/// A value inside a document, with its path. Asking it for what it is not throws a Refusal.
/// A null counts as absent, and an absent list or object as empty.
class JsonNode {
public:
    explicit JsonNode(const Json& root) : m_json(&root) {}

    JsonNode operator[](const std::string& key) const;

    bool exists() const { return m_json != nullptr && !m_json->is_null(); }
    const Json& json() const { return *m_json; }
    const std::string& key() const { return m_key; }

    std::string text() const;
    std::string textOr(const std::string& fallback = {}) const;
    double number() const;
    std::optional<double> optionalNumber() const;
    int whole() const;
    int wholeWithin(int low, int high) const;
    bool isTrue() const;

    std::vector<JsonNode> elements() const;
    std::vector<JsonNode> members() const;
    std::vector<std::string> texts() const;
    std::vector<double> numbers() const;
    std::map<std::string, double> numbersByKey() const;

    /// The members other than `known`, as JSON text; empty if there are none.
    std::string membersBut(const std::vector<std::string_view>& known) const;

    [[noreturn]] void refuse(Message message) const;

private:
    JsonNode(const Json* json, std::string path, std::string key);

    std::string pathTo(const std::string& key) const;
    void expect(bool (Json::*isRightType)() const noexcept, const char* code) const;

    const Json* m_json;
    std::string m_path;
    std::string m_key;
};

/// Reads each of `nodes` into a list.
template <class Read>
auto readEach(const std::vector<JsonNode>& nodes, const Read& read) {
    std::vector<decltype(read(nodes.front()))> list;
    list.reserve(nodes.size());
    for (const JsonNode& node : nodes) {
        list.push_back(read(node));
    }
    return list;
}

/// Writes each element of `list` into an array.
template <class List, class Write>
Json writeEach(const List& list, const Write& write) {
    Json array = Json::array();
    for (const auto& element : list) {
        array.push_back(write(element));
    }
    return array;
}

} // namespace yunque
