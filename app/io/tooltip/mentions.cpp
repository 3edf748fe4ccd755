#include "app/io/tooltip/mentions.h"

#include "core/model/find.h"

namespace yunque::paste {
namespace {

using Is = Meaning::Is;

constexpr std::size_t longestPhrase = 12;

/// Takes the longest phrase, or else one token, off the front.
Mention takeMention(const Phrasebook& book, std::span<const Token>& tokens) {
    const Token& first = tokens.front();
    Mention mention{.from = first.from, .to = first.to, .qualifies = first.joined};
    for (std::size_t size = std::min(tokens.size(), longestPhrase); size > 0; --size) {
        const std::span<const Token> phrase = tokens.first(size);
        const Meanings* meanings = book.find(phrase);
        const Token* value = findBy(phrase, &Token::is, Token::Is::Number);
        if (meanings == nullptr && value != nullptr && value != &first && value != &phrase.back()) {
            meanings = book.find(phrase, value);
            mention.number = meanings == nullptr ? std::nullopt : std::optional(value->number);
        }
        if (meanings != nullptr) {
            mention.is = Mention::Is::Phrase;
            mention.meanings = *meanings;
            mention.to = phrase.back().to;
            tokens = tokens.subspan(size);
            return mention;
        }
    }

    tokens = tokens.subspan(1);
    mention.number = first.is == Token::Is::Number ? first.number : romanNumber(first.text);
    mention.is = mention.number                 ? Mention::Is::Number
                 : first.is == Token::Is::Break ? Mention::Is::Break
                                                : Mention::Is::Unknown;
    mention.qualifies = first.joined || book.qualifies(first.text);
    return mention;
}

class Binder {
public:
    Binder(const GameInfo& game, const Phrasebook& book, const std::vector<Mention>& line)
        : m_game(game), m_book(book),
          m_listsOptions(std::ranges::count_if(line, [](const Mention& one) {
                             return one.as(Is::Option) != nullptr;
                         }) > 1) {}

    bool takes(const Mention& phrase, const Number& number, bool before) const {
        if (phrase.is != Mention::Is::Phrase || phrase.number) {
            return false;
        }
        const std::vector<KnownOption> options = optionsOf(m_game, phrase);
        const KnownOption* tick = tickAmong(options);
        if (tick != nullptr) {
            // In "+L +16 DD" the number is an option of its own.
            const bool flat = unitOf(*tick) == Unit::Flat ||
                              (namesFlatStat(phrase) && !(m_listsOptions && number.plus));
            return number.percent || (!before && flat);
        }
        if (number.roman || (!options.empty() && phrase.as(Is::Stat) == nullptr)) {
            return !options.empty() && !before &&
                   (number.roman || options.front().option->values().size() > 1);
        }
        if (const Meaning* kind = phrase.as(Is::Kind)) {
            const LineKind* info = findBy(m_game.lineKinds, &LineKind::id, kind->id);
            return info != nullptr && (info->boosts.empty() ? m_book.lists("bare_values", kind->id)
                                                            : number.small().has_value());
        }
        return isSwitch(phrase)
                   ? !before && number.small() == 1
                   : phrase.as(Is::Stat) != nullptr || phrase.as(Is::Figure) != nullptr ||
                         phrase.as(Is::PassedValue) != nullptr;
    }

    bool takesTop(Mention phrase, const Mention& next) const {
        if (!phrase.number || phrase.upTo || next.is != Mention::Is::Number || !next.number->dash) {
            return false;
        }
        phrase.upTo = next.number;
        return std::ranges::any_of(
            m_game.slots, [&](const SlotInfo& slot) { return figureOf(slot, phrase) != nullptr; });
    }

    bool needsNumber(const Mention& phrase) const {
        return (phrase.as(Is::Stat) != nullptr || phrase.as(Is::Figure) != nullptr) &&
               phrase.as(Is::Option) == nullptr && phrase.as(Is::Lead) == nullptr &&
               phrase.as(Is::Kind) == nullptr && !isSwitch(phrase);
    }

    /// Words that stand for nothing as they are.
    bool isLoose(const Mention& mention) const {
        return mention.is == Mention::Is::Unknown || mention.isOnlyPlace() ||
               (needsNumber(mention) && !mention.number);
    }

private:
    static const KnownOption* tickAmong(const std::vector<KnownOption>& options) {
        const auto found = std::ranges::find(options, LineKind::Style::Ticks,
                                             [](KnownOption one) { return one.kind->style; });
        return found == options.end() ? nullptr : &*found;
    }

    Unit unitOf(const KnownOption& known) const { return m_game.stat(known.option->stat()).unit; }

    bool namesFlatStat(const Mention& phrase) const {
        return std::ranges::any_of(phrase.meanings, [&](const Meaning& meaning) {
            return meaning.is == Is::Stat && m_game.statOrPlain(meaning.id).unit == Unit::Flat;
        });
    }

    bool isSwitch(const Mention& phrase) const {
        return std::ranges::any_of(phrase.meanings, [&](const Meaning& meaning) {
            return m_book.lists("switches", meaning.id);
        });
    }

    const GameInfo& m_game;
    const Phrasebook& m_book;
    bool m_listsOptions;
};

void doubtRunOns(const Binder& binder, std::vector<Mention>& mentions) {
    const std::vector<Mention> given = mentions;
    for (std::size_t i = 0; i < given.size(); ++i) {
        if (!given[i].number || (given[i].as(Is::Stat) == nullptr && !given[i].upTo)) {
            continue;
        }
        const bool before = i > 0 && binder.isLoose(given[i - 1]) && !given[i].numberFirst;
        const bool after = i + 1 < given.size() && given[i].numberFirst &&
                           binder.isLoose(given[i + 1]) &&
                           (given[i + 1].qualifies || given[i + 1].is == Mention::Is::Phrase);
        if (before || after) {
            mentions[i] = {.from = given[i].from, .to = given[i].to};
        }
    }
}

} // namespace

const Meaning* Mention::as(Meaning::Is sort) const {
    return findBy(meanings, &Meaning::is, sort);
}

bool Mention::namesPlace() const {
    return as(Meaning::Is::Slot) != nullptr || as(Meaning::Is::Type) != nullptr;
}

bool Mention::isOnlyPlace() const {
    return namesPlace() && !number && as(Meaning::Is::Option) == nullptr;
}

std::vector<KnownOption> optionsOf(const GameInfo& game, const Mention& mention) {
    std::vector<KnownOption> options;
    for (const LineKind& kind : game.lineKinds) {
        for (const LineOption& option : kind.options) {
            if (contains(mention.meanings, Meaning{Is::Option, option.source})) {
                options.push_back({&kind, &option});
            }
        }
    }
    return options;
}

const FigureInfo* figureOf(const SlotInfo& slot, const Mention& mention) {
    const auto found = std::ranges::find_if(slot.figures, [&](const FigureInfo& figure) {
        return figure.upTo.empty() != mention.upTo.has_value() &&
               contains(mention.meanings, Meaning{Is::Figure, figure.id});
    });
    return found == slot.figures.end() ? nullptr : &*found;
}

std::vector<Mention> phrasesOf(const Phrasebook& book, std::span<const Token> tokens) {
    std::vector<Mention> mentions;
    while (!tokens.empty()) {
        Mention mention = takeMention(book, tokens);
        if (mention.as(Is::PassedLine) != nullptr && mentions.empty() && !tokens.empty()) {
            mention.to = tokens.back().to;
            tokens = {};
        }
        mentions.push_back(std::move(mention));
    }
    return mentions;
}

std::vector<Mention> withNumbers(const GameInfo& game, const Phrasebook& book,
                                 const std::vector<Mention>& phrases) {
    const Binder binder(game, book, phrases);
    std::vector<Mention> mentions;
    for (const Mention& next : phrases) {
        Mention none{.is = Mention::Is::Break};
        Mention& last = mentions.empty() ? none : mentions.back();
        if (next.is == Mention::Is::Number && binder.takes(last, *next.number, false)) {
            last.number = next.number;
            last.to = next.to;
        } else if (binder.takesTop(last, next)) {
            last.upTo = next.number;
            last.upTo->minus = false;
            last.to = next.to;
        } else if (last.is == Mention::Is::Number && binder.takes(next, *last.number, true)) {
            last.is = Mention::Is::Phrase;
            last.meanings = next.meanings;
            last.to = next.to;
            last.numberFirst = true;
        } else {
            mentions.push_back(next);
        }
    }
    doubtRunOns(binder, mentions);
    return mentions;
}

} // namespace yunque::paste
