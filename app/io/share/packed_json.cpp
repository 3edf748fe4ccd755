#include "app/io/share/packed_json.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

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

    void put(const QJsonValue& value) {
        if (value.isString()) {
            putText(value.toString());
        } else if (value.isDouble()) {
            putNumber(value.toDouble());
        } else if (value.isObject()) {
            putObject(value.toObject());
        } else if (value.isArray()) {
            const QJsonArray list = value.toArray();
            putHead(Tag::List, list.size());
            for (const auto& element : list) {
                put(element);
            }
        } else {
            const Other truth = value.toBool() ? Other::True : Other::False;
            putHead(Tag::Other, static_cast<qint64>(value.isBool() ? truth : Other::Null));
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

    void putObject(const QJsonObject& object) {
        QStringList keys = object.keys();
        keys.sort();
        if (const qsizetype known = m_keys.indexOf(keys); known >= 0) {
            putHead(Tag::KnownKeys, known);
        } else {
            m_keys.append(keys);
            putHead(Tag::NewKeys, keys.size());
            for (const QString& key : keys) {
                putText(key);
            }
        }
        for (const QString& key : keys) {
            put(object[key]);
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

    QJsonValue take(int depth) {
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
                       ? m_texts[number]
                       : QString();
        case Tag::NewText:
            return takeText(number);
        case Tag::List:
            return takeList(number, depth);
        case Tag::NewKeys:
            return takeObject(takeKeys(number, depth), depth);
        case Tag::KnownKeys:
            return expect(number < m_keys.size()) ? takeObject(number, depth) : QJsonObject();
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

    QJsonArray takeList(qint64 size, int depth) {
        QJsonArray list;
        while (list.size() < size && !hasFailed()) {
            list.append(take(depth + 1));
        }
        return list;
    }

    /// Returns their place among the known keys.
    qsizetype takeKeys(qint64 size, int depth) {
        QStringList keys;
        while (keys.size() < size && !hasFailed()) {
            keys << take(depth + 1).toString();
        }
        m_keys.append(keys);
        return m_keys.size() - 1;
    }

    QJsonObject takeObject(qsizetype known, int depth) {
        const QStringList keys = m_keys[known];
        QJsonObject object;
        for (qsizetype i = 0; i < keys.size() && spend(keys[i].size()); ++i) {
            object.insert(keys[i], take(depth + 1));
        }
        return object;
    }

    QJsonValue takeOther(qint64 which) {
        if (which == static_cast<qint64>(Other::Real)) {
            return std::bit_cast<double>(takeVarint());
        }
        expect(which < static_cast<qint64>(Other::Real));
        return which == static_cast<qint64>(Other::Null)
                   ? QJsonValue()
                   : QJsonValue(which == static_cast<qint64>(Other::True));
    }

    QByteArrayView m_rest;
    QStringList m_texts;
    QList<QStringList> m_keys;
    qsizetype m_room = qsizetype{1} << 20; ///< in values and letters
};

} // namespace

QByteArray packJson(const QJsonValue& value) {
    Packer packer;
    packer.put(value);
    return packer.bytes();
}

std::optional<QJsonValue> unpackJson(const QByteArray& bytes) {
    Unpacker unpacker(bytes);
    const QJsonValue value = unpacker.take(0);
    return unpacker.hasFailed() ? std::nullopt : std::optional(value);
}

} // namespace yunque
