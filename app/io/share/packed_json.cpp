#include "app/io/share/packed_json.h"

#include "app/text/strings.h"

#include <QHash>
#include <QMap>

#include <bit>
#include <cmath>

namespace yunque {
namespace {

enum class Tag : quint8 { Whole, Negative, KnownText, NewText, List, NewKeys, KnownKeys, Other };
enum class Other : quint8 { Null, False, True, Real };

constexpr int tagBits = 3;

class Packer {
public:
    Packer() {
        for (const QString& word : packedWords()) {
            m_texts.insert(word, m_texts.size());
        }
    }

    QByteArray bytes() const { return m_bytes; }

    void put(const Json& value) {
        if (value.is_string()) {
            putText(qs(value.get_ref<const std::string&>()));
        } else if (value.is_number()) {
            putNumber(value.get<double>());
        } else if (value.is_object()) {
            putObject(value);
        } else if (value.is_array()) {
            putHead(Tag::List, std::ssize(value));
            for (const Json& element : value) {
                put(element);
            }
        } else {
            const Other truth = value == true ? Other::True : Other::False;
            putHead(Tag::Other, static_cast<qint64>(value.is_boolean() ? truth : Other::Null));
        }
    }

private:
    void putVarint(quint64 number) {
        for (; number >= 0x80; number >>= 7) {
            m_bytes += static_cast<char>((number & 0x7F) | 0x80);
        }
        m_bytes += static_cast<char>(number);
    }

    void putHead(Tag tag, qint64 number) {
        putVarint(static_cast<quint64>(number) << tagBits | static_cast<quint64>(tag));
    }

    void putNumber(double number) {
        if (number == std::trunc(number) && std::abs(number) < 1e15) {
            putHead(number < 0 ? Tag::Negative : Tag::Whole, static_cast<qint64>(std::abs(number)));
        } else {
            putHead(Tag::Other, static_cast<qint64>(Other::Real));
            putVarint(std::bit_cast<quint64>(number));
        }
    }

    void putText(const QString& text) {
        if (m_texts.contains(text)) {
            putHead(Tag::KnownText, m_texts[text]);
            return;
        }
        m_texts.insert(text, m_texts.size());
        putHead(Tag::NewText, text.toUtf8().size());
        m_bytes += text.toUtf8();
    }

    void putObject(const Json& object) {
        QMap<QString, const Json*> members;
        for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
            members.insert(qs(key), &value);
        }
        const QStringList keys = members.keys();
        if (const qsizetype known = m_keys.indexOf(keys); known >= 0) {
            putHead(Tag::KnownKeys, known);
        } else {
            m_keys.append(keys);
            putHead(Tag::NewKeys, keys.size());
            for (const QString& key : keys) {
                putText(key);
            }
        }
        for (const Json* value : members) {
            put(*value);
        }
    }

    QByteArray m_bytes;
    QHash<QString, qsizetype> m_texts;
    QList<QStringList> m_keys;
};

class Unpacker {
public:
    explicit Unpacker(const QByteArray& bytes) : m_rest(bytes), m_texts(packedWords()) {}

    bool hasFailed() const { return m_room < 0; }

    Json take(int depth) {
        const quint64 head = takeVarint();
        const auto number = static_cast<qint64>(head >> tagBits);
        if (!spend(1) || !expect(depth < deepest)) {
            return {};
        }
        switch (static_cast<Tag>(head % (1U << tagBits))) {
        case Tag::Whole:
            return number;
        case Tag::Negative:
            return -number;
        case Tag::KnownText:
            return expect(number < m_texts.size()) && spend(m_texts[number].size())
                       ? m_texts[number].toStdString()
                       : std::string();
        case Tag::NewText:
            return takeText(number).toStdString();
        case Tag::List:
            return takeList(number, depth);
        case Tag::NewKeys:
            return takeObject(takeKeys(number, depth), depth);
        case Tag::KnownKeys:
            return expect(number < m_keys.size()) ? takeObject(number, depth) : Json();
        case Tag::Other:
            return takeOther(number);
        }
        return {};
    }

private:
    static constexpr int deepest = 70;

    bool expect(bool holds) {
        m_room = holds ? m_room : -1;
        return !hasFailed();
    }

    bool spend(qsizetype size) {
        m_room -= size;
        return !hasFailed();
    }

    quint64 takeVarint() {
        quint64 number = 0;
        for (int shift = 0; expect(shift < 64 && !m_rest.isEmpty()); shift += 7) {
            const auto byte = static_cast<quint8>(m_rest.front());
            m_rest = m_rest.sliced(1);
            number |= static_cast<quint64>(byte & 0x7F) << shift;
            if (byte < 0x80) {
                break;
            }
        }
        return number;
    }

    QString takeText(qint64 size) {
        if (!expect(size <= m_rest.size())) {
            return {};
        }
        m_texts << QString::fromUtf8(m_rest.first(size));
        m_rest = m_rest.sliced(size);
        return m_texts.back();
    }

    Json takeList(qint64 size, int depth) {
        Json list = Json::array();
        while (std::ssize(list) < size && !hasFailed()) {
            list.push_back(take(depth + 1));
        }
        return list;
    }

    /// Returns their place among the known keys.
    qsizetype takeKeys(qint64 size, int depth) {
        QStringList keys;
        while (keys.size() < size && !hasFailed()) {
            const Json key = take(depth + 1);
            keys << (expect(key.is_string()) ? qs(key.get<std::string>()) : QString());
        }
        m_keys.append(keys);
        return m_keys.size() - 1;
    }

    Json takeObject(qsizetype known, int depth) {
        const QStringList keys = m_keys[known];
        Json object = Json::object();
        for (qsizetype i = 0; i < keys.size() && spend(keys[i].size()); ++i) {
            appendMember(object, keys[i].toStdString(), take(depth + 1));
        }
        return object;
    }

    Json takeOther(qint64 which) {
        if (which == static_cast<qint64>(Other::Real)) {
            return std::bit_cast<double>(takeVarint());
        }
        expect(which < static_cast<qint64>(Other::Real));
        return which == static_cast<qint64>(Other::Null)
                   ? Json()
                   : Json(which == static_cast<qint64>(Other::True));
    }

    QByteArrayView m_rest;
    QStringList m_texts;
    QList<QStringList> m_keys;
    qsizetype m_room = qsizetype{1} << 20; ///< in values and letters
};

} // namespace

QByteArray packJson(const Json& value) {
    Packer packer;
    packer.put(value);
    return packer.bytes();
}

std::optional<Json> unpackJson(const QByteArray& bytes) {
    Unpacker unpacker(bytes);
    Json value = unpacker.take(0);
    if (unpacker.hasFailed()) {
        return std::nullopt;
    }
    return std::make_optional<Json>(std::move(value));
}

} // namespace yunque
