#include "app/text/vocabulary.h"

#include "app/text/game_resources.h"
#include "app/text/language.h"
#include "app/text/strings.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace yunque {
namespace {

using TermsById = std::map<std::string, QStringList>;
using TermsByKind = std::map<std::string, TermsById>;

void addTexts(QStringList& texts, const nlohmann::json& oneOrMany) {
    for (const nlohmann::json& text : oneOrMany) {
        texts << qs(text.get_ref<const std::string&>());
    }
}

void addEntries(TermsByKind& entries, const nlohmann::json& file) {
    for (const auto& kind : file.items()) {
        if (!kind.value().is_object()) {
            addTexts(entries[kind.key()][{}], kind.value());
            continue;
        }
        for (const auto& entry : kind.value().items()) {
            addTexts(entries[kind.key()][entry.key()], entry.value());
        }
    }
}

QStringList entryOf(const TermsByKind& entries, const std::string& kind, const std::string& id) {
    const auto ofKind = entries.find(kind);
    return ofKind != entries.end() && ofKind->second.contains(id) ? ofKind->second.at(id)
                                                                  : QStringList();
}

} // namespace

const Vocabulary& Vocabulary::of(const std::string& folder) {
    static std::mutex mutex;
    static std::map<std::string, Vocabulary> read;
    const std::scoped_lock lock(mutex);
    if (!read.contains(folder)) {
        read.emplace(folder, Vocabulary(folder));
    }
    return read.at(folder);
}

Vocabulary::Vocabulary(const std::string& folder) {
    for (const QString& language : languageCodes()) {
        for (const std::string& owner : std::set{std::string(), folder}) {
            const nlohmann::json file = readGameResource(owner, "vocabulary/" + language);
            addEntries(m_terms, file);
            addEntries(m_termsByLanguage[language], file);
        }
        const nlohmann::json words = readGameWords(folder, language);
        for (const auto& kind : words.items()) {
            for (const auto& entry : kind.value().items()) {
                m_names[kind.key()][entry.key()] << nameIn(entry.value());
            }
        }
    }
    addEntries(m_facts, readGameResource(folder, "reading"));

    m_endings = terms("endings");
    m_endings.removeDuplicates();
    for (const QString& word : terms("fillers")) {
        m_fillers << folded(word);
    }
    for (const auto& [head, others] : m_terms["synonyms"]) {
        const QString shared = stem(folded(qs(head)));
        for (const QString& word : others + QStringList(qs(head))) {
            m_roots[stem(folded(word))] = shared;
            m_synonyms[shared] << folded(word);
        }
    }
}

QStringList Vocabulary::names(const std::string& kind, const std::string& id) const {
    return entryOf(m_names, kind, id);
}

QStringList Vocabulary::terms(const std::string& kind, const std::string& id) const {
    return entryOf(m_terms, kind, id);
}

QString Vocabulary::local(const std::string& kind, const std::string& id) const {
    return entryOf(m_termsByLanguage.at(currentLanguageCode()), kind, id)
        .value(0, terms(kind, id).value(0));
}

QStringList Vocabulary::facts(const std::string& key, const std::string& id) const {
    return entryOf(m_facts, key, id);
}

std::vector<std::string> Vocabulary::ids(const std::string& kind) const {
    std::set<std::string> found;
    for (const Entries* entries : {&m_names, &m_terms}) {
        if (entries->contains(kind)) {
            for (const auto& entry : entries->at(kind)) {
                found.insert(entry.first);
            }
        }
    }
    return {found.begin(), found.end()};
}

/// Makes "chamanes" and "chaman", or "stones" and "stone", the same word.
QString Vocabulary::stem(QString word) const {
    for (const QString& ending : m_endings) {
        if (word.size() > ending.size() + 2 && word.endsWith(ending)) {
            word.chop(ending.size());
        }
    }
    return word;
}

QString Vocabulary::root(const QString& word) const {
    const QString plain = stem(word);
    return m_roots.value(plain, plain);
}

QString Vocabulary::key(const QString& text) const {
    QStringList roots;
    for (const QString& word : wordsIn(text)) {
        if (!isFiller(word)) {
            roots << root(word);
        }
    }
    roots.sort();
    return roots.join(' ');
}

QString Vocabulary::keywords(const std::string& kind, const std::string& id) const {
    const std::string column = kind + '/' + id;
    return keywords((names(kind, id) + terms(kind, id) + terms("heading", column) +
                     terms("column", column) + terms("column", "shown/" + id))
                        .join(' '));
}

QString Vocabulary::keywords(const QString& text) const {
    // As written too, since "máx." and "+%" are typed with their signs.
    QStringList words = folded(text).replace('(', ' ').split(' ');
    for (const QString& word : wordsIn(text)) {
        words << word << m_synonyms.value(root(word));
        QString plural;
        for (const QString& ending : isFiller(word) ? QStringList() : m_endings) {
            words << word + plural.prepend(ending);
        }
    }
    words.removeDuplicates();
    return ' ' + words.join(' ') + ' ';
}

QStringList wordsIn(const QString& text) {
    QString plain = folded(text);
    std::ranges::replace_if(plain, [](QChar sign) { return !sign.isLetterOrNumber(); }, QChar(' '));
    return plain.split(' ', Qt::SkipEmptyParts);
}

} // namespace yunque
