#include "app/io/tooltip/mentions.h"

#include "core/model/find.h"

namespace yunque::paste {
namespace {

using Is = Meaning::Is;

constexpr std::size_t longestPhrase = 12;

/// Decides which phrase a number belongs to.
class Binder {
public:
    Binder(const GameInfo& game, const Phrasebook& book, const std::vector<Mention>& line)
        : m_game(game), m_book(book),
          m_listsOptions(std::ranges::count_if(line, [](const Mention& one) {
                             return one.as(Is::Option) != nullptr;
                         }) > 1) {}

    bool takes(const Mention& phrase, const Number& number, bool before) const {
        if (phrase.is != Mention::Is::Phrase || phrase.number ||
            (phrase.as(Is::Mark) != nullptr && !number.percent)) {
            return false;
        }
        const std::vector<KnownOption> options = optionsOf(m_game, phrase);
        if (std::ranges::any_of(options, &KnownOption::isTick)) {
            // In "+L +16 DD" the number is an option of its own.
            const bool apart =
                phrase.oneWord && number.plus && (m_listsOptions || !namesFlatStat(phrase));
            return number.percent || (!before && !apart);
        }
        if (number.roman || (!options.empty() && phrase.as(Is::Stat) == nullptr)) {
            return !options.empty() && !before;
        }
        if (const Meaning* kind = phrase.as(Is::Kind)) {
            const LineKind* info = findBy(m_game.lineKinds, &LineKind::id, kind->id);
            return info != nullptr && (info->boosts.empty() ? m_book.lists("bare_values", kind->id)
                                                            : number.small().has_value());
        }
        return isSwitch(phrase) ? !before && number.small() == 1
                                : phrase.namesBonus() || phrase.as(Is::PassedValue) != nullptr;
    }

    bool takesTop(Mention phrase, const Number& number) const {
        const bool free = phrase.number && !phrase.upTo && number.dash && !number.percent;
        phrase.upTo = number;
        return free && figureAmongSlots(phrase) != nullptr;
    }

    bool takesUpgrade(const Mention& phrase, const Number& number, bool last) const {
        const FigureInfo* figure = figureAmongSlots(phrase);
        return phrase.number && !phrase.upgraded && figure != nullptr && number.plus &&
               !figure->includes.empty() && (number.bracketed || (phrase.upTo && last));
    }

private:
    const FigureInfo* figureAmongSlots(const Mention& phrase) const {
        const auto slot = std::ranges::find_if(
            m_game.slots, [&](const SlotInfo& one) { return figureOf(one, phrase) != nullptr; });
        return slot == m_game.slots.end() ? nullptr : figureOf(*slot, phrase);
    }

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

/// Gives `passed` the rest of its line, or of its piece if a later one has a bonus. Unknown words
/// may go with it only where no bonus stands beside them.
void takeRest(const Phrasebook& book, std::span<const Token>& tokens, Mention& passed, bool first) {
    std::span<const Token> ahead = tokens;
    std::optional<std::span<const Token>> nextPiece;
    bool anyBonus = false;
    bool anyGain = false;
    bool anyUnknown = false;
    while (!ahead.empty()) {
        if (!nextPiece && ahead.front().is == Token::Is::Break && ahead.front().text != "/") {
            nextPiece = ahead;
        }
        const Mention next = takeMention(book, ahead);
        if (nextPiece && next.namesBonus()) {
            ahead = *nextPiece;
            break;
        }
        anyBonus = anyBonus || next.namesBonus();
        anyGain = anyGain || (next.number && (next.number->plus || next.number->percent));
        anyUnknown = anyUnknown || next.is == Mention::Is::Unknown;
    }
    passed.to =
        ahead.size() == tokens.size() ? passed.to : tokens[tokens.size() - ahead.size() - 1].to;
    tokens = ahead;
    if ((anyBonus && anyGain) || (anyUnknown && !(first && tokens.empty()))) {
        passed = {.from = passed.from, .to = passed.to};
    }
}

/// Known words may together say something unknown: "10% critical ninja", "Mana decrease: 20",
/// "Aumenta el daño excelente +20".
void doubtRunOns(std::vector<Mention>& mentions) {
    const Mention none{.is = Mention::Is::Break};
    for (std::size_t i = 0; i < mentions.size(); ++i) {
        Mention& words = mentions[i];
        const Mention& last = i > 0 ? mentions[i - 1] : none;
        const Mention& next = i + 1 < mentions.size() ? mentions[i + 1] : none;
        const bool nextIsStat = next.as(Is::Stat) != nullptr && !next.numberFirst;
        const bool idleBesideStat =
            words.as(Is::Passed) != nullptr && !words.namesBonus() &&
            ((last.as(Is::Stat) != nullptr && last.numberFirst) || (nextIsStat && next.number));
        const bool startOfStat =
            words.as(Is::Option) != nullptr && nextIsStat &&
            (next.as(Is::Mark) != nullptr ? !words.oneWord : next.number && next.number->labelled);
        if (!words.number && (idleBesideStat || startOfStat)) {
            words = {.from = words.from, .to = words.to};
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

bool Mention::namesBonus() const {
    return as(Meaning::Is::Stat) != nullptr || as(Meaning::Is::Figure) != nullptr ||
           as(Meaning::Is::Option) != nullptr;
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

Mention takeMention(const Phrasebook& book, std::span<const Token>& tokens) {
    const Token& first = tokens.front();
    Mention mention{.from = first.from, .to = first.to};
    for (std::size_t size = std::min(tokens.size(), longestPhrase); size > 0; --size) {
        const std::span<const Token> phrase = tokens.first(size);
        const Meanings* meanings = book.find(phrase);
        const Token* value = findBy(phrase, &Token::is, Token::Is::Number);
        if (meanings == nullptr && value != nullptr && value != &first &&
            (value != &phrase.back() || value->number.labelled)) {
            meanings = book.find(phrase, value);
            mention.number = meanings == nullptr ? std::nullopt : std::optional(value->number);
        }
        if (meanings != nullptr) {
            mention.is = Mention::Is::Phrase;
            mention.meanings = *meanings;
            if (mention.as(Is::Lead) != nullptr && !first.capitals) {
                mention.meanings = {{Is::Lead}}; // "con 10 crítico", unlike "CON 10"
            }
            mention.to = phrase.back().to;
            mention.oneWord = size == 1;
            tokens = tokens.subspan(size);
            return mention;
        }
    }

    tokens = tokens.subspan(1);
    mention.number = first.is == Token::Is::Number ? first.number : romanNumber(first.text);
    mention.is = mention.number                 ? Mention::Is::Number
                 : first.is == Token::Is::Break ? Mention::Is::Break
                                                : Mention::Is::Unknown;
    return mention;
}

std::vector<Mention> phrasesOf(const Phrasebook& book, std::span<const Token> tokens) {
    std::vector<Mention> mentions;
    while (!tokens.empty()) {
        const bool opens = mentions.empty() || mentions.back().is == Mention::Is::Break;
        Mention& mention = mentions.emplace_back(takeMention(book, tokens));
        if (opens && mention.as(Is::PassedLine) != nullptr) {
            takeRest(book, tokens, mention, mentions.size() == 1);
        }
    }
    return mentions;
}

std::vector<Mention> mentionsOf(const GameInfo& game, const Phrasebook& book, const QString& line,
                                qsizetype from) {
    const std::vector<Mention> phrases = phrasesOf(book, book.tokens(line, from));
    const Binder binder(game, book, phrases);
    std::vector<Mention> mentions;
    for (const Mention& next : phrases) {
        Mention none{.is = Mention::Is::Break};
        Mention& last = mentions.empty() ? none : mentions.back();
        const bool isNumber = next.is == Mention::Is::Number;
        if (isNumber && binder.takes(last, *next.number, false)) {
            last.number = next.number;
        } else if (isNumber && binder.takesTop(last, *next.number)) {
            last.upTo = next.number;
            last.upTo->minus = false;
        } else if (isNumber && binder.takesUpgrade(last, *next.number, &next == &phrases.back())) {
            last.upgraded = next.number;
        } else if (last.is == Mention::Is::Number && binder.takes(next, *last.number, true)) {
            last.is = Mention::Is::Phrase;
            last.meanings = next.meanings;
            last.numberFirst = true;
            last.number->minus = last.number->minus && !last.number->joins;
        } else {
            mentions.push_back(next);
            continue;
        }
        last.to = next.to;
    }
    doubtRunOns(mentions);
    return mentions;
}

} // namespace yunque::paste
