#include "app/io/share/share_code.h"

#include "app/io/share/packed_json.h"
#include "app/io/share/worn_gear.h"
#include "app/text/strings.h"
#include "core/model/plan_json.h"

#include "core/games/server_rules.h"
#include "core/sheets/plan_check.h"
#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>
#include <tuple>

namespace yunque {
namespace {

constexpr QStringView digits = u"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr QStringView closing = u"xQNY";

constexpr qsizetype longestMessage = 2000;
constexpr qsizetype lengthDigits = 3;
constexpr qsizetype lengthCheckDigits = 2;
constexpr qsizetype checksumDigits = 6;
constexpr qsizetype blockBytes = 8;
constexpr qsizetype blockDigits = 11;

// Deflate unpacks to about a thousand times its size at most, whatever size it declares.
constexpr qsizetype longestBody = 30'000;
constexpr quint32 largestUnpacked = 1U << 18;

const QRegularExpression& anyOpening() {
    static const QRegularExpression pattern(R"(YNQ([1-9]\d?)x)");
    return pattern;
}

QString inDigits(quint64 number, qsizetype count) {
    QString text;
    for (; text.size() < count; number /= 62) {
        text.prepend(digits[static_cast<qsizetype>(number % 62)]);
    }
    return text;
}

quint64 fromDigits(QStringView text) {
    quint64 number = 0;
    for (const QChar digit : text) {
        number = number * 62 + static_cast<quint64>(digits.indexOf(digit));
    }
    return number;
}

QString hashOf(const QByteArray& bytes, qsizetype count) {
    const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    return inDigits(qFromBigEndian<quint64>(hash.constData()), count);
}

QString bodyOf(const Json& plan) {
    const QByteArray bytes = qCompress(packJson(plan), 9);
    QString body;
    for (qsizetype at = 0; at < bytes.size(); at += blockBytes) {
        const QByteArray block = bytes.mid(at, blockBytes).leftJustified(blockBytes, '\0');
        body += inDigits(qFromBigEndian<quint64>(block.constData()), blockDigits);
    }
    return body;
}

bool needsSecondFormat(const Character& character) {
    return character.rotation || !character.filledIn.empty() || !character.groupsOff.empty() ||
           !character.ownAttacks.empty() || !character.monster.empty() || character.typedAt ||
           std::ranges::any_of(character.gearSets,
                               [](const GearSet& set) { return set.typedAt.has_value(); });
}

QString codeOf(const Plan& plan, const Character& character) {
    // A code's version is its plan's format: the lowest that will do, for friends who have not
    // updated.
    const int version = needsSecondFormat(character) ? 2 : 1;
    Json json = parseJson(writePlan({.ruleSet = plan.ruleSet, .characters = {character}}));
    json["format"] = version;
    putUnlessEmpty(json, "fingerprint", ShareCode::fingerprint(plan).toStdString());

    const QString body = bodyOf(json);
    const QString length = inDigits(static_cast<quint64>(body.size()), lengthDigits);
    return QString("YNQ%1x").arg(version) + length + hashOf(length.toUtf8(), lengthCheckDigits) +
           body + hashOf(body.toUtf8(), checksumDigits) + closing.toString();
}

std::optional<Shared> fromBody(QStringView body) {
    const qsizetype blocks = body.size() / blockDigits;
    QByteArray bytes(blocks * blockBytes, '\0');
    for (qsizetype block = 0; block < blocks; ++block) {
        qToBigEndian(fromDigits(body.mid(block * blockDigits, blockDigits)),
                     &bytes[block * blockBytes]);
    }
    if (bytes.isEmpty() || qFromBigEndian<quint32>(bytes.constData()) > largestUnpacked) {
        return std::nullopt;
    }

    const Json json = unpackJson(qUncompress(bytes)).value_or(Json());
    Result<Plan> plan = readPlan(json.dump());
    if (!plan || plan->characters.size() != 1) {
        return std::nullopt;
    }
    noteTypedRanges(*plan);
    const auto rules = attempt([&] { return JsonNode(json)["fingerprint"].textOr(); });
    return Shared{plan->ruleSet, qs(rules.value_or("")), plan->characters.front()};
}

/// Without what chats and mail put inside a line when they wrap or quote it.
QString squeezed(QString text) {
    text.removeIf([](QChar sign) {
        return !sign.isLetterOrNumber() &&
               (sign.isSpace() || QStringView(u">`\\-\"").contains(sign) ||
                sign.category() == QChar::Other_Format);
    });
    return text;
}

/// Whether a code that failed its checksum has its end, give or take a slip. What follows a cut
/// code is other text.
bool reachesItsEnd(QStringView text, qsizetype end) {
    constexpr qsizetype slip = 8;
    const QStringView last = text.mid(end - closing.size(), closing.size());
    qsizetype same = 0;
    for (qsizetype i = 0; i < last.size(); ++i) {
        same += last[i] == closing[i] ? 1 : 0;
    }
    return last.size() == closing.size() &&
           (same >= closing.size() - 1 ||
            text.mid(end - closing.size(), closing.size() + slip).contains(closing));
}

} // namespace

QString ShareCode::write(const Plan& plan, const Character& character) {
    Character shared = withWornGearOnly(character);
    shared.note.clear();
    shared.ownColumns.clear();
    shared.updated.clear();
    shared.copying.reset();

    const QString code = codeOf(plan, shared);
    return code.size() < longestMessage ? code : codeOf(plan, withShortItemIds(shared));
}

std::vector<tl::expected<Shared, QString>> ShareCode::findAll(const QString& text) {
    const QString all = squeezed(text);
    std::vector<tl::expected<Shared, QString>> codes;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : anyOpening().globalMatch(all)) {
        if (match.capturedStart() < done) {
            continue;
        }
        if (match.captured(1).toInt() > planFormat) {
            codes.emplace_back(tl::unexpected(
                tr("This share code is from a newer version of Yunque. Update to read it.")));
            continue;
        }
        QStringView rest = QStringView(all).mid(match.capturedEnd());
        codes.push_back(take(rest));
        done = all.size() - rest.size();
    }
    return codes;
}

QString ShareCode::fingerprint(const Plan& plan) {
    const Json rules = plan.serverRules.empty() ? Json::object() : parseJson(plan.serverRules);
    return rules == Json::object() ? QString() : hashOf(packJson(rules), 8);
}

tl::expected<Shared, QString> ShareCode::take(QStringView& text) {
    const auto incomplete = tl::unexpected(
        tr("This share code is incomplete. Copy it again, from its first letter to its last."));
    const auto damaged = tl::unexpected(tr("This share code is damaged. Ask for it again."));

    constexpr qsizetype start = lengthDigits + lengthCheckDigits;
    const QStringView length = text.left(lengthDigits);
    if (text.size() < start) {
        return incomplete;
    }
    const quint64 declared = fromDigits(length);
    if (text.mid(lengthDigits, lengthCheckDigits) != hashOf(length.toUtf8(), lengthCheckDigits) ||
        declared > static_cast<quint64>(longestBody)) {
        return damaged;
    }

    const auto size = static_cast<qsizetype>(declared);
    const qsizetype end = start + size + checksumDigits + closing.size();
    const QStringView body = text.mid(start, size);
    if (text.mid(start + size, checksumDigits + closing.size()) !=
        hashOf(body.toUtf8(), checksumDigits) + closing.toString()) {
        return reachesItsEnd(text, end) ? damaged : incomplete;
    }

    std::optional<Shared> shared = fromBody(body);
    if (!shared) {
        return damaged;
    }
    text = text.mid(end);
    return std::move(*shared);
}

} // namespace yunque
