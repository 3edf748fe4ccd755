#include "app/io/tooltip/phrasebook.h"

#include "app/text/game_resources.h"
#include "app/text/language.h"
#include "app/text/strings.h"
#include "core/model/find.h"

#include <QJsonArray>

#include <array>

namespace yunque::paste {
namespace {

using Is = Meaning::Is;

struct Section {
    const char* key;
    Is is;
};

constexpr std::array namedSections{
    Section{"stat", Is::Stat},      Section{"figure", Is::Figure}, Section{"source", Is::Option},
    Section{"line_kind", Is::Kind}, Section{"slot", Is::Slot},     Section{"type", Is::Type},
    Section{"class", Is::Passed},
};

constexpr std::array listedSections{
    Section{"before_name", Is::Lead},
    Section{"passed", Is::Passed},
    Section{"passed_values", Is::PassedValue},
    Section{"passed_lines", Is::PassedLine},
};

template <class Visit>
void forEachEntry(const QJsonObject& file, const Visit& visit) {
    for (const Section& section : namedSections) {
        const QJsonObject entries = file[section.key].toObject();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            visit(Meaning{section.is, entry.key().toStdString()}, QJsonValue(*entry));
        }
    }
}

/// Makes "chamanes" and "chaman", or "stones" and "stone", the same word.
QString stemOf(QString word) {
    for (const QChar ending : {u's', u'e'}) {
        if (word.size() > 3 && word.endsWith(ending)) {
            word.chop(1);
        }
    }
    return word;
}

QString keyOf(std::span<const Token> phrase, const Token* value = nullptr) {
    QStringList words;
    for (const Token& token : phrase) {
        words << (&token == value ? "#" : token.text);
    }
    words.sort();
    return words.join(' ');
}

} // namespace

Phrasebook::Phrasebook(const GameInfo& game, std::span<const StockItem> stock)
    : m_file(readGameResource(game.folder, "phrases")) {
    for (const QString& word : textsIn(m_file.value("fillers"))) {
        m_fillers << folded(word);
    }
    for (const QString& group : textsIn(m_file.value("synonyms"))) {
        const QStringList words = folded(group).split(' ');
        for (const QString& word : words) {
            m_synonyms[stemOf(word)] = stemOf(words.front());
        }
    }
    addPhrases();

    std::vector<QJsonObject> languages;
    for (const QString& code : languageCodes()) {
        addNames(languages.emplace_back(readGameWords(game.folder, code)));
    }
    addSearchWords(languages);
    for (const std::span<const StockItem> items : {stock, std::span(game.stock)}) {
        for (const StockItem& item : items) {
            addStock(item, languages);
        }
    }
}

std::vector<Token> Phrasebook::tokens(const QString& line) const {
    std::vector<Token> kept;
    bool joined = false;
    for (Token& token : tokensOf(line)) {
        // The game itself writes "Chance, to restore HP".
        if (m_fillers.contains(token.text) || (joined && token.text == ",")) {
            joined = true;
            continue;
        }
        if (token.is == Token::Is::Word) {
            const QString stem = stemOf(token.text);
            token.text = m_synonyms.value(stem, stem);
        }
        token.joined = std::exchange(joined, false);
        kept.push_back(std::move(token));
    }
    return kept;
}

const Meanings* Phrasebook::find(std::span<const Token> phrase, const Token* value) const {
    const auto found = m_phrases.constFind(keyOf(phrase, value));
    return found == m_phrases.cend() ? nullptr : &*found;
}

const std::vector<StockName>* Phrasebook::findStock(std::span<const Token> phrase) const {
    const auto found = m_stock.constFind(keyOf(phrase));
    return found == m_stock.cend() ? nullptr : &*found;
}

std::optional<std::string> Phrasebook::idOf(const QString& kind, const QString& name) const {
    const auto found = m_ids.constFind(kind + '/' + folded(tidied(name)));
    return found == m_ids.cend() ? std::nullopt : std::optional(*found);
}

bool Phrasebook::lists(const char* list, const std::string& id) const {
    return m_file[list].toArray().contains(qs(id));
}

void Phrasebook::add(const QString& phrase, const Meaning& meaning) {
    std::vector<Token> words = tokens(tidied(phrase));
    if (meaning.is == Is::Stat) {
        for (const Token& word : words) {
            m_statWords << word.text;
        }
    }
    if (phrase.contains('#')) {
        words.push_back({.text = "#"});
    }
    if (Meanings& meanings = m_phrases[keyOf(words)]; !contains(meanings, meaning)) {
        meanings.push_back(meaning);
    }
}

void Phrasebook::addPhrases() {
    forEachEntry(m_file, [&](const Meaning& meaning, const QJsonValue& phrases) {
        for (const QString& phrase : textsIn(phrases)) {
            add(phrase, meaning);
        }
    });
    for (const Section& section : listedSections) {
        for (const QString& phrase : textsIn(m_file.value(section.key))) {
            add(phrase, {section.is});
        }
    }
}

void Phrasebook::addNames(const QJsonObject& words) {
    forEachEntry(words, [&](const Meaning& meaning, const QJsonValue& entry) {
        add(nameIn(entry), meaning);
    });
    for (const QString kind : {"stat", "slot", "type", "set"}) {
        const QJsonObject entries = words[kind].toObject();
        for (const QString& id : entries.keys()) {
            m_ids[kind + '/' + folded(tidied(nameIn(entries[id])))] = id.toStdString();
        }
    }
}

/// An "also" word is for searching, so it is a phrase only if nothing else could be meant by it.
void Phrasebook::addSearchWords(const std::vector<QJsonObject>& languages) {
    QHash<QString, Meanings> users;
    for (auto phrase = m_phrases.cbegin(); phrase != m_phrases.cend(); ++phrase) {
        for (const QString& word : phrase.key().split(' ')) {
            append(users[word], *phrase);
        }
    }
    QSet<QString> searchWords;
    for (const QJsonObject& words : languages) {
        forEachEntry(words, [&](const Meaning& meaning, const QJsonValue& entry) {
            for (const Token& word : tokens(entry["also"].toString())) {
                users[word.text].push_back(meaning);
                if (word.is == Token::Is::Word) {
                    searchWords << word.text;
                }
            }
        });
    }
    for (const QString& word : searchWords) {
        const Meanings& meanings = users[word];
        if (std::ranges::count(meanings, meanings.front()) == std::ssize(meanings)) {
            m_phrases[word] = {meanings.front()};
        }
    }
}

void Phrasebook::addStock(const StockItem& stock, const std::vector<QJsonObject>& languages) {
    const auto addName = [&](const QString& phrase, const QString& name) {
        m_stock[keyOf(tokens(tidied(phrase)))].push_back({&stock, name});
    };
    if (!stock.name.empty()) {
        addName(qs(stock.name), qs(stock.name));
        return;
    }
    const QString id = qs(stock.id());
    for (const QJsonObject& words : languages) {
        const QString name = stock.outfit.empty()
                                 ? nameIn(words["item"][id])
                                 : nameIn(words["piece"][qs(stock.slot)])
                                       .arg(nameIn(words["set"][qs(stock.outfit)]));
        addName(name, name);
        addName(words["item"][id]["also"].toString(name), name);
        for (const QString& phrase : textsIn(m_file.value("item")[id])) {
            addName(phrase, name);
        }
    }
}

} // namespace yunque::paste
