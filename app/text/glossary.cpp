#include "app/text/glossary.h"

#include "app/text/game_resources.h"
#include "app/text/language.h"
#include "app/text/numbers.h"
#include "app/text/sentences.h"
#include "app/text/strings.h"
#include "app/text/vocabulary.h"

#include <QRegularExpression>

namespace yunque {
namespace {

std::string keyOf(std::string_view kind, std::string_view id) {
    return std::string(kind).append("/").append(id);
}

} // namespace

Glossary::Glossary(const GameInfo& game) : m_folder(game.folder) {
    const nlohmann::json kinds = readGameWords(game.folder, currentLanguageCode());
    for (const auto& kind : kinds.items()) {
        for (const auto& word : kind.value().items()) {
            const nlohmann::json& entry = word.value();
            m_entries[keyOf(kind.key(), word.key())] = {
                nameIn(entry), entry.is_object() ? qs(entry.value("tip", "")) : QString()};
        }
    }
}

bool Glossary::has(std::string_view kind, std::string_view id) const {
    const Entry* entry = find(kind, id);
    return entry != nullptr && !entry->name.isEmpty();
}

QString Glossary::name(std::string_view kind, std::string_view id) const {
    return has(kind, id) ? find(kind, id)->name : qs(id);
}

QString Glossary::tip(std::string_view kind, std::string_view id) const {
    const Entry* entry = find(kind, id);
    return entry == nullptr ? QString() : entry->tip;
}

QString Glossary::keywords(std::string_view kind, std::string_view id) const {
    return has(kind, id) ? Vocabulary::of(m_folder).keywords(std::string(kind), std::string(id))
                         : qs(id);
}

QString Glossary::text(const Message& message) const {
    static const QRegularExpression placeholder(R"(\{(\w+)\})");
    const QString sentence =
        has("message", message.code) ? name("message", message.code) : sentenceFor(message.code);

    // In one pass, so that braces in a user's text stay as they are.
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(sentence)) {
        const auto argument = message.arguments.find(match.captured(1).toStdString());
        if (argument != message.arguments.end()) {
            text += sentence.mid(done, match.capturedStart() - done) + written(argument->second);
            done = match.capturedEnd();
        }
    }
    return text + sentence.mid(done);
}

QString Glossary::text(const Problem& problem) const {
    const QString cause = text(problem.message);
    return problem.place.empty() ? cause : tr("At %1: %2").arg(qs(problem.place), cause);
}

QString Glossary::text(const Flag& flag) const {
    const bool aboutTotal = flag.kind == FlagKind::Capped || flag.kind == FlagKind::Saturated ||
                            flag.kind == FlagKind::NoEffect;
    return aboutTotal ? stat(flag.stat) + ": " + text(flag.message) : text(flag.message);
}

QString Glossary::brief(const Flag& flag) const {
    const QString excess = formatNumber(flag.excess.value_or(0));
    const QString limit = formatNumber(flag.limit.value_or(0));
    switch (flag.kind) {
    case FlagKind::Capped:
        return tr("%1 wasted (cap %2)").arg(excess, limit);
    case FlagKind::Saturated:
        return tr("%1 over %2").arg(excess, limit);
    case FlagKind::NoEffect:
        return name("hint", "no_effect");
    case FlagKind::NotAllowed:
        return tr("not allowed");
    case FlagKind::Unknown:
        return tr("unknown");
    default:
        return tr("see note");
    }
}

const Glossary::Entry* Glossary::find(std::string_view kind, std::string_view id) const {
    const auto found = m_entries.find(keyOf(kind, id));
    return found == m_entries.end() ? nullptr : &found->second;
}

QString Glossary::written(const Argument& argument) const {
    if (const double* number = std::get_if<double>(&argument)) {
        return formatNumber(*number, 2);
    }
    if (const Term* term = std::get_if<Term>(&argument)) {
        return name(term->kind, term->id);
    }
    if (const auto* terms = std::get_if<std::vector<Term>>(&argument)) {
        QStringList names;
        for (const Term& term : *terms) {
            names << name(term.kind, term.id);
        }
        return names.join(", ");
    }
    return qs(std::get<std::string>(argument));
}

} // namespace yunque
