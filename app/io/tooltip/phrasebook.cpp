#include "app/io/tooltip/phrasebook.h"

#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque::paste {
namespace {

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
    : m_vocabulary(Vocabulary::of(game.folder)) {
    using enum Meaning::Is;
    const std::map<std::string, Meaning::Is> kinds{
        {"stat", Stat},
        {"figure", Figure},
        {"source", Option},
        {"line_kind", Kind},
        {"slot", Slot},
        {"type", Type},
        {"mark", Mark},
        {"class", Passed},
        {"before_name", Lead},
        {"passed", Passed},
        {"passed_values", PassedValue},
        {"passed_lines", PassedLine},
        {"unmodelled_lines", UnmodelledLine},
        {"unmodelled_headings", UnmodelledHeading},
    };
    // Of two stats with one phrase, the one that has it as a term is found first.
    for (const auto wording : {&Vocabulary::terms, &Vocabulary::names}) {
        for (const auto& [kind, is] : kinds) {
            for (const std::string& id : m_vocabulary.ids(kind)) {
                for (const QString& phrase : (m_vocabulary.*wording)(kind, id)) {
                    add(phrase, {is, id});
                }
            }
        }
    }
    for (const std::span<const StockItem> items : {stock, std::span(game.stock)}) {
        for (const StockItem& item : items) {
            addStock(item);
        }
    }
}

std::vector<Token> Phrasebook::tokens(const QString& line, qsizetype from) const {
    std::vector<Token> kept;
    bool afterFiller = false;
    for (Token& token : tokensOf(line, from)) {
        // The game itself writes "Chance, to restore HP".
        afterFiller = m_vocabulary.isFiller(token.text) || (afterFiller && token.text == ",");
        if (!afterFiller) {
            token.text = token.is == Token::Is::Word ? m_vocabulary.root(token.text) : token.text;
            kept.push_back(std::move(token));
        }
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

bool Phrasebook::lists(const char* list, const std::string& id) const {
    return m_vocabulary.facts(list).contains(qs(id));
}

void Phrasebook::add(const QString& phrase, const Meaning& meaning) {
    std::vector<Token> words = tokens(tidied(phrase));
    if (phrase.contains('#') && !phrase.endsWith('#')) {
        words.push_back({.text = "#"});
    }
    if (Meanings& meanings = m_phrases[keyOf(words)]; !contains(meanings, meaning)) {
        meanings.push_back(meaning);
    }
}

void Phrasebook::addStock(const StockItem& stock) {
    QStringList names{qs(stock.name)};
    QStringList others;
    if (stock.name.empty() && stock.outfit.empty()) {
        names = m_vocabulary.names("item", stock.id());
        others = m_vocabulary.terms("item", stock.id());
    } else if (stock.name.empty()) {
        names = m_vocabulary.names("piece", stock.slot);
        const QStringList sets = m_vocabulary.names("set", stock.outfit);
        for (qsizetype language = 0; language < names.size(); ++language) {
            names[language] = names[language].arg(sets.value(language));
        }
    }
    for (const QString& phrase : names + others) {
        m_stock[keyOf(tokens(tidied(phrase)))].push_back(
            {&stock, names.contains(phrase) ? phrase : names.value(0)});
    }
}

} // namespace yunque::paste
