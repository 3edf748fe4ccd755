#include "core/model/json_limits.h"

#include "core/model/json.h"

#include <algorithm>
#include <set>

namespace yunque {
namespace {

/// Finds what the parser would let through, or report in its own words.
class Check final : public Json::json_sax_t {
public:
    explicit Check(std::string_view text) : m_text(text) {}

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
        return count();
    }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool string(string_t& value) override {
        count();
        checkLength(value, longestJsonText, m_open.size());
        return true;
    }

    bool key(string_t& name) override {
        checkLength(name, longestJsonKey, m_open.size() - 1);
        const auto [place, isNew] = m_open.back().keys.insert(name);
        if (!isNew) {
            throw Refusal({"json_key_twice", {{"key", name}}}, path(m_open.size() - 1));
        }
        m_open.back().key = &*place;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        const std::string_view before = m_text.substr(0, position > 0 ? position - 1 : 0);
        const auto line = std::ranges::count(before, '\n') + 1;
        const std::size_t column = charactersIn(before.substr(before.rfind('\n') + 1)) + 1;
        const bool cutShort = position > m_text.size() && !m_open.empty();
        throw Refusal(
            {cutShort ? "json_cut_short" : "json_syntax",
             {{"line", static_cast<double>(line)}, {"column", static_cast<double>(column)}}});
    }

private:
    struct Container {
        std::size_t entries = 0;
        std::set<std::string> keys;
        const std::string* key = nullptr; ///< the latest of `keys`; null in a list
    };

    bool count() {
        if (++m_values > mostJsonValues) {
            throw Refusal({"too_many_values", {{"limit", static_cast<double>(mostJsonValues)}}});
        }
        if (!m_open.empty() && ++m_open.back().entries > mostJsonEntries) {
            throw Refusal({"too_many_entries", {{"limit", static_cast<double>(mostJsonEntries)}}},
                          path(m_open.size() - 1));
        }
        return true;
    }

    bool open() {
        if (m_open.size() == deepestJson) {
            throw Refusal({"json_too_deep", {{"limit", static_cast<double>(deepestJson)}}});
        }
        count();
        m_open.emplace_back();
        return true;
    }

    bool close() {
        m_open.pop_back();
        return true;
    }

    void checkLength(const std::string& text, std::size_t limit, std::size_t depth) const {
        if (text.size() > limit && charactersIn(text) > limit) {
            throw Refusal({"text_too_long", {{"limit", static_cast<double>(limit)}}}, path(depth));
        }
    }

    /// Through the latest entry of the outermost `depth` containers.
    std::string path(std::size_t depth) const {
        std::string text;
        for (std::size_t i = 0; i < depth; ++i) {
            if (m_open[i].key == nullptr) {
                text += '[' + std::to_string(m_open[i].entries - 1) + ']';
            } else {
                text.append(i == 0 ? "" : ".").append(*m_open[i].key);
            }
        }
        return text;
    }

    std::string_view m_text;
    std::size_t m_values = 0;
    std::vector<Container> m_open;
};

/// A place between two characters of the first text that is sure to be too long. The parser would
/// read all of it, and keep two copies, before it could be refused.
std::optional<std::size_t> cutInLongText(std::string_view json) {
    constexpr std::size_t mostBytes = 12 * (longestJsonText + 1); // a character may be two escapes
    std::size_t opening = 0;
    bool inText = false;
    for (std::size_t at = 0; at < json.size() && json.size() > mostBytes; ++at) {
        if (json[at] == '"') {
            opening = at;
            inText = !inText;
        } else if (json[at] == '\\') {
            at += json.substr(at).starts_with("\\u") ? 5 : 1;
        } else if (inText && at - opening > mostBytes && startsCharacter(json[at])) {
            return at;
        }
    }
    return std::nullopt;
}

void checkToEnd(std::string_view text) {
    Check check(text);
    Json::sax_parse(text, &check);
}

} // namespace

void checkJson(std::string_view text) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw Refusal({"json_empty"});
    }
    if (const std::optional<std::size_t> cut = cutInLongText(text)) {
        checkToEnd(std::string(text.substr(0, *cut)) + '"');
    }
    checkToEnd(text);
}

std::size_t charactersIn(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, startsCharacter));
}

} // namespace yunque
