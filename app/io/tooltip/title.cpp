#include "app/io/tooltip/title.h"

#include "app/text/strings.h"
#include "core/model/find.h"

#include <set>

namespace yunque::paste {
namespace {

constexpr std::size_t longestName = 12;

bool isUpgrade(const Number& number) {
    return number.plus && number.small();
}

bool isWords(const Mention& mention) {
    return mention.is == Mention::Is::Number ? mention.number->roman
                                             : mention.is != Mention::Is::Break;
}

bool isNameWord(const Mention& mention) {
    return mention.is == Mention::Is::Unknown || mention.isOnlyPlace();
}

std::optional<Title> stockTitle(const Phrasebook& book, const QString& line,
                                std::span<const Token> tokens) {
    for (std::size_t size = std::min(tokens.size(), longestName); size > 0; --size) {
        const std::vector<StockName>* names = book.findStock(tokens.first(size));
        if (names == nullptr) {
            continue;
        }
        const std::vector<Mention> rest = phrasesOf(book, tokens.subspan(size));
        if (std::any_of(rest.begin(), std::ranges::find_if_not(rest, isWords), isNameWord)) {
            continue;
        }
        const auto spelled = std::ranges::find_if(
            *names, [&](const StockName& one) { return folded(line).contains(folded(one.name)); });
        const StockName& found = spelled == names->end() ? names->front() : *spelled;
        Title title{.name = found.name,
                    .stock = found.stock,
                    .slot = found.stock->slot,
                    .type = found.stock->type,
                    .to = tokens[size - 1].to};
        if (size < tokens.size() && isUpgrade(tokens[size].number)) {
            title.upgrade = tokens[size].number.small();
            title.name += " +" + QString::number(*title.upgrade);
            title.to = tokens[size].to;
        }
        return title;
    }
    return std::nullopt;
}

std::optional<Title> ownTitle(const GameInfo& game, const std::vector<Mention>& mentions,
                              const QString& line, qsizetype from) {
    auto end = std::ranges::find_if_not(mentions, isWords);
    // A unit is named "Rear / Something".
    if (end - mentions.begin() == 1 && mentions.front().namesPlace() && mentions.end() - end > 1 &&
        end->is == Mention::Is::Break && (end + 1)->is == Mention::Is::Unknown) {
        end = std::find_if_not(end + 1, mentions.end(), isWords);
    }
    if (std::none_of(mentions.begin(), end, isNameWord)) {
        return std::nullopt;
    }

    Title title;
    const bool numbered = end != mentions.end() && end->number;
    if (numbered && isUpgrade(*end->number)) {
        title.upgrade = end->number->small();
        ++end;
    } else {
        while (!isNameWord(*(end - 1)) && end != mentions.end()) {
            --end;
        }
        if (numbered && std::find_if(end, mentions.end(), [](const Mention& mention) {
                            return mention.is == Mention::Is::Phrase;
                        }) == mentions.end()) {
            return std::nullopt;
        }
    }
    placeByWords(game, {mentions.begin(), end}, title);
    if (title.isBare() && end != mentions.end()) {
        return std::nullopt;
    }
    title.to = end == mentions.end() && !title.upgrade ? line.size() : (end - 1)->to;
    title.name = line.mid(from, title.to - from).trimmed();
    return title;
}

} // namespace

std::optional<Title> titleOf(const GameInfo& game, const Phrasebook& book, const QString& line) {
    const std::vector<Token> all = book.tokens(line);
    std::span<const Token> tokens = all;
    while (!tokens.empty()) {
        if (std::optional<Title> title = stockTitle(book, line, tokens)) {
            return title;
        }
        const Mention first =
            phrasesOf(book, tokens.first(std::min(tokens.size(), longestName))).front();
        if (first.as(Meaning::Is::Lead) == nullptr && first.is != Mention::Is::Break) {
            const bool whole = tokens.size() == all.size() && line.front().isLetter();
            return ownTitle(game, phrasesOf(book, tokens), line, whole ? 0 : first.from);
        }
        while (!tokens.empty() && tokens.front().from < first.to) {
            tokens = tokens.subspan(1);
        }
    }
    return std::nullopt;
}

void placeByWords(const GameInfo& game, std::span<const Mention> words, Title& title) {
    std::set<std::string> slots;
    std::set<std::string> types;
    for (const Mention& word : words) {
        const Meaning* type = word.as(Meaning::Is::Type);
        for (const SlotInfo& slot : game.slots) {
            if (type != nullptr && contains(slot.types, type->id)) {
                slots.insert(slot.id);
                types.insert(type->id);
            } else if (contains(word.meanings, Meaning{Meaning::Is::Slot, slot.id})) {
                slots.insert(slot.id);
            }
        }
    }
    if (slots.size() == 1) {
        title.slot = *slots.begin();
        title.type = types.size() == 1 ? *types.begin() : std::string();
    }
}

} // namespace yunque::paste
