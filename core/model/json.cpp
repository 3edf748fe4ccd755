#include "core/model/json.h"

#include "core/model/find.h"

#include <cmath>
#include <set>

namespace yunque {
namespace {

constexpr std::size_t deepestNesting = 64;
constexpr double largestWhole = 2e9;

/// The first `length` bytes, less a character that they would cut in two.
std::string startOf(const std::string& text, std::size_t length) {
    if (text.size() <= length) {
        return text;
    }
    while (length > 0 && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    return text.substr(0, length) + "…";
}

/// A first pass for what the parser would let through, or report in its own words.
class SyntaxCheck final : public Json::json_sax_t {
public:
    explicit SyntaxCheck(std::string_view text) : m_text(text) {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (!m_keys.back().insert(name).second) {
            throw Refusal({"json_key_twice", {{"key", name}}});
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        const std::string_view before = m_text.substr(0, position > 0 ? position - 1 : 0);
        const auto line = std::ranges::count(before, '\n') + 1;
        const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
        const bool cutShort = position > m_text.size() && !m_keys.empty();
        throw Refusal(
            {cutShort ? "json_cut_short" : "json_syntax",
             {{"line", static_cast<double>(line)}, {"column", static_cast<double>(column)}}});
    }

private:
    bool open() {
        if (m_keys.size() == deepestNesting) {
            throw Refusal({"json_too_deep", {{"limit", static_cast<double>(deepestNesting)}}});
        }
        m_keys.emplace_back();
        return true;
    }

    bool close() {
        m_keys.pop_back();
        return true;
    }

    std::string_view m_text;
    std::vector<std::set<std::string>> m_keys;
};

} // namespace

Json parseJson(std::string_view text) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw Refusal({"json_empty"});
    }
    SyntaxCheck check(text);
    Json::sax_parse(text, &check);
    return Json::parse(text);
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
    return {member, m_path.empty() ? key : m_path + '.' + key, key};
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
                nodes.push_back({&member.value(), m_path + '.' + member.key(), member.key()});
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

std::string JsonNode::membersBut(std::initializer_list<std::string_view> known) const {
    Json others = Json::object();
    for (const auto& member : m_json->items()) {
        if (!contains(known, member.key())) {
            others[member.key()] = member.value();
        }
    }
    return others.empty() ? std::string() : others.dump();
}

void JsonNode::refuse(Message message) const {
    throw Refusal(std::move(message), m_path);
}

void JsonNode::expect(bool (Json::*isRightType)() const noexcept, const char* code) const {
    if (!exists()) {
        refuse({"value_missing"});
    }
    if (!(m_json->*isRightType)()) {
        refuse({code, {{"found", startOf(m_json->dump(), 40)}}});
    }
}

} // namespace yunque
