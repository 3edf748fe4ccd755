#include "app/io/tooltip/fields.h"

#include "app/io/tooltip/tokens.h"
#include "app/text/language.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/text/vocabulary.h"
#include "core/model/json.h"
#include "core/model/plan_json.h"
#include "core/sheets/plan_check.h"

#include <QRegularExpression>

#include <array>

namespace yunque::paste {
namespace {

constexpr const char* context = "ItemFields";

/// In the order of Field.
constexpr std::array labels{
    QT_TRANSLATE_NOOP("ItemFields", "Name"),       QT_TRANSLATE_NOOP("ItemFields", "Slot"),
    QT_TRANSLATE_NOOP("ItemFields", "Type"),       QT_TRANSLATE_NOOP("ItemFields", "Piece of"),
    QT_TRANSLATE_NOOP("ItemFields", "Catalogue"),  QT_TRANSLATE_NOOP("ItemFields", "Upgraded to"),
    QT_TRANSLATE_NOOP("ItemFields", "Also fits"),  QT_TRANSLATE_NOOP("ItemFields", "Keeps empty"),
    QT_TRANSLATE_NOOP("ItemFields", "Built in"),   QT_TRANSLATE_NOOP("ItemFields", "Exact line"),
    QT_TRANSLATE_NOOP("ItemFields", "Other data"),
};

QString quoted(const std::string& text) {
    return qs(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace));
}

QString nameKey(const char* kind, const QString& name) {
    return kind + ('/' + folded(tidied(name)));
}

QString quotedIfOdd(const std::string& text) {
    const QString plain = qs(text);
    const bool odd = plain.isEmpty() || plain != plain.simplified() || plain.startsWith('"') ||
                     std::ranges::any_of(plain, [](QChar one) { return one.unicode() < ' '; });
    return odd ? quoted(text) : plain;
}

std::optional<std::string> unquoted(const QString& text) {
    const Json value =
        text.startsWith('"') ? Json::parse(text.toStdString(), nullptr, false) : Json();
    return value.is_string() ? std::optional(value.get<std::string>()) : std::nullopt;
}

/// The plan's own reader judges the JSON, so that what is pasted can be saved and opened again.
std::optional<Item> itemWith(const QString& members) {
    const Result<Plan> plan = readPlan(
        R"({"format":1,"ruleset":"","characters":[{"name":"","class":"","level":1,"items":[)"
        R"({"id":"","slot":"",)" +
        members.toStdString() + "]}]}");
    if (!plan || plan->characters.front().items.size() != 1) {
        return std::nullopt;
    }
    return plan->characters.front().items.front();
}

/// What a line holds besides its stat and value, as the members of a JSON object.
QString detailsOf(const Line& line) {
    QStringList members;
    const auto put = [&](const char* key, const std::string& text) {
        if (!text.empty()) {
            members << quoted(key) + ": " + quoted(text);
        }
    };
    put("kind", line.kind);
    put("source", line.source);
    if (line.grade) {
        members << quoted("grade") + ": " + QString::number(*line.grade);
    }
    put("label", line.label);
    if (!line.otherKeys.empty()) {
        members << qs(line.otherKeys).mid(1).chopped(1);
    }
    return members.join(", ");
}

} // namespace

Fields::Fields(const GameInfo& game, const Glossary& words) : m_game(game), m_words(words) {
    const Vocabulary& vocabulary = Vocabulary::of(game.folder);
    for (const char* kind : {"stat", "slot", "type", "set"}) {
        for (const std::string& id : vocabulary.ids(kind)) {
            for (const QString& name : vocabulary.names(kind, id)) {
                m_ids[nameKey(kind, name)] = id;
            }
        }
    }
    for (const QString& code : languageCodes()) {
        QTranslator translator;
        const bool translated = translator.load(":/translations/yunque_" + code);
        for (std::size_t index = 0; index < labels.size(); ++index) {
            const QString label =
                translated ? translator.translate(context, labels[index]) : QString();
            m_labels[folded(label.isEmpty() ? labels[index] : label)] = static_cast<Field>(index);
        }
    }
}

std::optional<FieldLine> Fields::split(const QString& line) const {
    const qsizetype colon = line.indexOf(':');
    const auto found = m_labels.constFind(folded(tidied(line.left(colon))));
    if (colon <= 0 || found == m_labels.cend()) {
        return std::nullopt;
    }
    return FieldLine{*found, line.mid(colon + 1).trimmed()};
}

bool Fields::read(const FieldLine& line, Item& item) const {
    const auto store = [](auto& member, const auto& value) {
        if (value) {
            const auto& found = *value; // the member may be an optional itself
            member = found;
        }
        return value.has_value();
    };
    const auto add = [](auto& list, const auto& value) {
        if (value) {
            list.push_back(*value);
        }
        return value.has_value();
    };
    const std::optional<std::string> text =
        unquoted(line.value).value_or(line.value.simplified().toStdString());

    switch (line.field) {
    case Field::Name:
        return store(item.name, text);
    case Field::Slot:
        return store(item.slot, idOf("slot", line.value));
    case Field::Type:
        return store(item.type, idOf("type", line.value));
    case Field::Set:
        return store(item.set, idOf("set", line.value));
    case Field::Catalog:
        return line.value == "-" || store(item.catalogId, text);
    case Field::Fits:
        return add(item.fits, idOf("slot", line.value));
    case Field::Blocks:
        return add(item.blocks, idOf("slot", line.value));
    case Field::Bonus:
        return add(item.bonuses, lineOf(line.value));
    case Field::Upgrade: {
        bool whole = false;
        const int level = line.value.toInt(&whole);
        return store(item.upgrade, whole ? std::optional(level) : std::nullopt);
    }
    case Field::BuiltIn: {
        const std::optional<Line> own = lineOf(line.value);
        return own && store(item.stats[own->stat], std::optional(own->value));
    }
    case Field::Other: {
        const std::optional<Item> other = itemWith(line.value.mid(1));
        return other && store(item.otherKeys, std::optional(other->otherKeys));
    }
    }
    return false;
}

QStringList Fields::write(Field field, const Item& item) const {
    QStringList lines = valuesOf(field, item);
    const char* label = labels.at(static_cast<std::size_t>(field));
    for (QString& line : lines) {
        line.prepend(QCoreApplication::translate(context, label) + ": ");
    }
    return lines;
}

QStringList Fields::valuesOf(Field field, const Item& item) const {
    QStringList values;
    const auto put = [&](bool given, const QString& value) {
        if (given) {
            values << value;
        }
    };
    switch (field) {
    case Field::Name:
        put(!item.name.empty(), quotedIfOdd(item.name));
        break;
    case Field::Slot:
        put(!item.slot.empty(), nameOf("slot", item.slot));
        break;
    case Field::Type:
        put(!item.type.empty(), nameOf("type", item.type));
        break;
    case Field::Set:
        put(!item.set.empty(), nameOf("set", item.set));
        break;
    case Field::Catalog:
        values << (item.catalogId.empty() ? "-" : quoted(item.catalogId));
        break;
    case Field::Other:
        put(!item.otherKeys.empty(), qs(item.otherKeys));
        break;
    case Field::Upgrade:
        put(item.upgrade.has_value(), QString::asprintf("%+d", item.upgrade.value_or(0)));
        break;
    case Field::Fits:
    case Field::Blocks:
        for (const std::string& slot : field == Field::Fits ? item.fits : item.blocks) {
            values << nameOf("slot", slot);
        }
        break;
    case Field::BuiltIn:
        for (const auto& [stat, value] : item.stats) {
            values << written({.stat = stat, .value = value});
        }
        break;
    case Field::Bonus:
        for (const Line& line : item.bonuses) {
            values << written(line);
        }
        break;
    }
    return values;
}

QString Fields::nameOf(const char* kind, const std::string& id) const {
    const QString name = m_words.name(kind, id);
    return m_ids.value(nameKey(kind, name)) == id ? name : quoted(id);
}

std::optional<std::string> Fields::idOf(const char* kind, const QString& text) const {
    const auto found = m_ids.constFind(nameKey(kind, text));
    return found == m_ids.cend() ? unquoted(text.trimmed()) : *found;
}

QString Fields::written(const Line& line) const {
    const QString details = detailsOf(line);
    return nameOf("stat", line.stat) + " = " +
           editableStat(m_game.statOrPlain(line.stat), line.value) +
           (details.isEmpty() ? "" : " {" + details + '}');
}

std::optional<Line> Fields::lineOf(const QString& text) const {
    static const QRegularExpression form(R"(^("(?:[^"\\]|\\.)*"|[^=]+)\s*=([^{]+)(?:\{(.*))?$)");
    const QRegularExpressionMatch match = form.match(text);
    const std::optional<std::string> id = idOf("stat", match.captured(1));
    if (!id) {
        return std::nullopt;
    }
    const StatInfo stat = m_game.statOrPlain(*id);
    const bool known = m_game.findStat(*id).has_value();
    const std::optional<double> value =
        known ? parseStat(stat, match.captured(2)) : parseDecimal(match.captured(2));
    const QString details = match.captured(3);
    std::optional<Item> holder = itemWith(R"("bonuses":[{"stat":"","value":0)" +
                                          (details.isEmpty() ? "}" : ',' + details) + "]}");
    if (!value || !holder || holder->bonuses.size() != 1 ||
        (known && !attempt([&] { checkValue(stat, *value); }))) {
        return std::nullopt;
    }
    holder->bonuses.front().stat = *id;
    holder->bonuses.front().value = *value;
    return holder->bonuses.front();
}

} // namespace yunque::paste
