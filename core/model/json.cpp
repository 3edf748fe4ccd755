#include "core/model/json.h"

#include "core/model/find.h"
#include "core/model/json_limits.h"

#include <cmath>
#include <cstdint>

namespace yunque {
namespace {

constexpr double largestWhole = 2e9;

/// The first `length` bytes, less a character that they would cut in two.
std::string startOf(const std::string& text, std::size_t length) {
    if (text.size() <= length) {
        return text;
    }
    while (length > 0 && !startsCharacter(text[length])) {
        --length;
    }
    return text.substr(0, length) + "…";
}

} // namespace

void appendMember(Json& object, std::string key, Json value) {
    object.get_ref<Json::object_t&>().emplace_back(std::move(key), std::move(value));
}

Json jsonNumber(double value) {
    if (value == std::trunc(value) && std::abs(value) < 9e15) {
        return static_cast<std::int64_t>(value);
    }
    return value;
}

JsonNode::JsonNode(const Json* json, std::string path, std::string key)
    : m_json(json), m_path(std::move(path)), m_key(std::move(key)) {}

JsonNode JsonNode::operator[](const std::string& key) const {
    const Json* member = nullptr;
    if (exists()) {
        expect(&Json::is_object, "expected_object");
        const auto found = m_json->find(key);
        member = found == m_json->end() ? nullptr : &*found;
    }
    return {member, pathTo(key), key};
}

std::string JsonNode::text() const {
    expect(&Json::is_string, "expected_text");
    return m_json->get<std::string>();
}

std::string JsonNode::textOr(const std::string& fallback) const {
    return exists() ? text() : fallback;
}

double JsonNode::number() const {
    expect(&Json::is_number, "expected_number");
    return m_json->get<double>();
}

std::optional<double> JsonNode::optionalNumber() const {
    return exists() ? std::optional(number()) : std::nullopt;
}

int JsonNode::whole() const {
    const double value = number();
    if (value != std::trunc(value) || std::abs(value) > largestWhole) {
        refuse({"expected_whole", {{"found", m_json->dump()}}});
    }
    return static_cast<int>(value);
}

int JsonNode::wholeWithin(int low, int high) const {
    const int value = whole();
    if (value < low || value > high) {
        refuse({"expected_within",
                {{"found", number()},
                 {"low", static_cast<double>(low)},
                 {"high", static_cast<double>(high)}}});
    }
    return value;
}

bool JsonNode::isTrue() const {
    if (!exists()) {
        return false;
    }
    expect(&Json::is_boolean, "expected_switch");
    return m_json->get<bool>();
}

std::vector<JsonNode> JsonNode::elements() const {
    std::vector<JsonNode> nodes;
    if (exists()) {
        expect(&Json::is_array, "expected_list");
        for (const Json& element : *m_json) {
            nodes.push_back({&element, m_path + '[' + std::to_string(nodes.size()) + ']', {}});
        }
    }
    return nodes;
}

std::vector<JsonNode> JsonNode::members() const {
    std::vector<JsonNode> nodes;
    if (exists()) {
        expect(&Json::is_object, "expected_object");
        for (const auto& member : m_json->items()) {
            if (!member.value().is_null()) {
                nodes.push_back({&member.value(), pathTo(member.key()), member.key()});
            }
        }
    }
    return nodes;
}

std::vector<std::string> JsonNode::texts() const {
    return readEach(elements(), [](const JsonNode& node) { return node.text(); });
}

std::vector<double> JsonNode::numbers() const {
    return readEach(elements(), [](const JsonNode& node) { return node.number(); });
}

std::map<std::string, double> JsonNode::numbersByKey() const {
    std::map<std::string, double> values;
    for (const JsonNode& member : members()) {
        values[member.key()] = member.number();
    }
    return values;
}

std::string JsonNode::membersBut(const std::vector<std::string_view>& known) const {
    Json others = Json::object();
    for (const auto& member : m_json->items()) {
        if (!contains(known, member.key())) {
            appendMember(others, member.key(), member.value());
        }
    }
    return others.empty() ? std::string() : others.dump();
}

void JsonNode::refuse(Message message) const {
    throw Refusal(std::move(message), m_path);
}

std::string JsonNode::pathTo(const std::string& key) const {
    std::string path;
    path.reserve(m_path.size() + 1 + key.size());
    path.append(m_path).append(m_path.empty() ? "" : ".").append(key);
    return path;
}

void JsonNode::expect(bool (Json::*isRightType)() const noexcept, const char* code) const {
    if (!exists()) {
        refuse({"value_missing"});
    }
    if (!(m_json->*isRightType)()) {
        refuse({code, {{"found", startOf(m_json->dump(), 40)}}});
    }
}

void putUnlessEmpty(Json& object, const char* key, Json value) {
    const bool empty =
        value.is_string() ? value.get_ref<const std::string&>().empty() : value.empty();
    if (!empty) {
        object[key] = std::move(value);
    }
}

Json withOtherKeys(Json object, const std::string& others) {
    if (!others.empty()) {
        Json members = parseJson(others);
        const Json::object_t& written = object.get_ref<Json::object_t&>();
        const auto known = static_cast<std::ptrdiff_t>(written.size());
        for (auto& [key, value] : members.get_ref<Json::object_t&>()) {
            const auto end = written.begin() + known;
            if (std::ranges::find(written.begin(), end, key, &Json::object_t::value_type::first) ==
                end) {
                appendMember(object, key, std::move(value));
            }
        }
    }
    return object;
}

} // namespace yunque
