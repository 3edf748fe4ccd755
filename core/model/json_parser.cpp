#include "core/model/json.h"
#include "core/model/json_limits.h"

#include <iterator>

namespace yunque {
namespace {

/// Builds the value of a text that checkJson has passed.
class JsonBuilder final : public Json::json_sax_t {
public:
    Json result() && { return std::move(m_values.front()); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return add(value);
    }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }

    bool key(string_t& name) override {
        m_keys.push_back(name);
        return true;
    }

    bool end_object() override {
        const std::size_t count = m_values.size() - m_starts.back();
        const std::size_t firstKey = m_keys.size() - count;

        // An object that grows copies its members, with all that they hold.
        Json object = Json::object();
        object.get_ref<Json::object_t&>().reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            appendMember(object, std::move(m_keys[firstKey + i]),
                         std::move(m_values[m_starts.back() + i]));
        }
        m_keys.resize(firstKey);
        return close(std::move(object));
    }

    bool end_array() override {
        const auto first = m_values.begin() + static_cast<std::ptrdiff_t>(m_starts.back());
        return close(Json::array_t(std::move_iterator(first), std::move_iterator(m_values.end())));
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        return false;
    }

private:
    bool add(Json value) {
        m_values.push_back(std::move(value));
        return true;
    }

    bool open() {
        m_starts.push_back(m_values.size());
        return true;
    }

    bool close(Json container) {
        m_values.resize(m_starts.back());
        m_starts.pop_back();
        return add(std::move(container));
    }

    std::vector<Json> m_values; ///< of the open containers, the outermost first
    std::vector<std::string> m_keys;
    std::vector<std::size_t> m_starts;
};

} // namespace

Json parseJson(std::string_view text) {
    checkJson(text);
    JsonBuilder builder;
    Json::sax_parse(text, &builder);
    return std::move(builder).result();
}

} // namespace yunque
