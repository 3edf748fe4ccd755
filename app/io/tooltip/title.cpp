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

bool isUnknown(const Mention& mention) {
    return mention.is == Mention::Is::Unknown;
}

std::optional<Title> stockTitle(const Phrasebook& book, const QString& line,
                                std::span<const Token> tokens) {
    for (std::size_t size = std::min(tokens.size(), longestName); size > 0; --size) {
        const std::vector<StockName>* names = book.findStock(tokens.first(size));
        if (names == nullptr) {
            continue;
        }
        const std::vector<Mention> rest = phrasesOf(book, tokens.subspan(size));
        if (std::any_of(rest.begin(), std::ranges::find_if_not(rest, isWords),
                        [](const Mention& one) { return isUnknown(one) || one.isOnlyPlace(); })) {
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

        auto next = rest.begin();
        for (; next != rest.end() && next->as(Meaning::Is::Mark) != nullptr; ++next) {
            title.marks.push_back(*next);
            title.to = next->to;
        }
        if (next != rest.end() && next->is == Mention::Is::Number && isUpgrade(*next->number)) {
            title.upgrade = next->number->small();
            title.name += " +" + QString::number(*title.upgrade);
            title.to = next->to;
        }
        return title;
    }
    return std::nullopt;
}

/// How many of the first words say no more than what sort of item it is: "Rear unit".
std::size_t placeWords(std::span<const Mention> mentions) {
    std::size_t count = 0;
    for (; count < mentions.size(); ++count) {
        const Mention& word = mentions[count];
        const bool numbered = count + 1 < mentions.size() && mentions[count + 1].number;
        const bool idle =
            count > 0 && word.as(Meaning::Is::Passed) != nullptr && !word.namesBonus();
        if (!idle && !(numbered ? word.isOnlyPlace() : word.namesPlace())) {
            break;
        }
    }
    return count;
}

/// Unknown words are a name only up to an upgrade, a separator or the line's end, since they could
/// otherwise be part of the first bonus.
std::optional<Title> ownTitle(const GameInfo& game, const std::vector<Mention>& mentions,
                              const QString& line, qsizetype from) {
    auto end = std::ranges::find_if_not(mentions, isWords);
    // A unit is named "Rear / Something".
    if (end - mentions.begin() == 1 && mentions.front().namesPlace() && mentions.end() - end > 1 &&
        end->is == Mention::Is::Break && isUnknown(*(end + 1))) {
        end = std::find_if_not(end + 1, mentions.end(), isWords);
    }
    std::span<const Mention> words(mentions.begin(), end);
    const bool strange = std::ranges::any_of(words, isUnknown);
    const bool numbered = end != mentions.end() && end->number;

    Title title;
    if (numbered && isUpgrade(*end->number)) {
        title.upgrade = end->number->small();
    } else if (numbered || !strange) {
        words = words.first(std::min(words.size(), placeWords(mentions)));
        if (numbered &&
            std::none_of(mentions.begin() + 1, mentions.end(), std::mem_fn(&Mention::namesBonus))) {
            return std::nullopt; // "Armor: 108"
        }
    }
    if (words.empty() || (!strange && std::ranges::none_of(words, &Mention::namesPlace))) {
        return std::nullopt;
    }

    placeByWords(game, words, title);
    const auto isBonus = [](const Mention& word) {
        return word.namesBonus() && !word.namesPlace();
    };
    const bool graded = words.size() > 1 && words.back().number &&
                        words[words.size() - 2].as(Meaning::Is::Option) != nullptr;
    title.sure =
        !graded && (title.slot.empty() ? title.upgrade && std::ranges::none_of(words, isBonus)
                                       : !isBonus(words.front()));
    const bool wholeLine = words.size() + (title.upgrade ? 1 : 0) == mentions.size();
    if (!title.sure && (graded || !wholeLine)) {
        return std::nullopt;
    }
    title.to = title.upgrade ? end->to : wholeLine ? line.size() : words.back().to;
    title.name = line.mid(from, title.to - from).trimmed();
    return title;
}

} // namespace

std::optional<Title> titleOf(const GameInfo& game, const Phrasebook& book, const QString& line,
                             qsizetype from) {
    const std::vector<Token> all = book.tokens(line, from);
    std::span<const Token> tokens = all;
    std::span<const Token> ownName = all;
    std::vector<Mention> marks;
    for (std::size_t taken = 0; !tokens.empty() && taken < longestName; ++taken) {
        if (std::optional<Title> title = stockTitle(book, line, tokens)) {
            append(title->marks, marks);
            return title;
        }
        const Mention first = takeMention(book, tokens);
        if (first.as(Meaning::Is::Mark) != nullptr) {
            marks.push_back(first);
        } else if (first.as(Meaning::Is::Lead) == nullptr && first.is != Mention::Is::Break) {
            break;
        } else if (marks.empty()) {
            ownName = tokens;
        }
    }
    if (ownName.empty()) {
        return std::nullopt;
    }

    // A mark before an unknown name stays a word of it.
    std::vector<Mention> words = phrasesOf(book, ownName);
    for (Mention& word : words) {
        if (word.as(Meaning::Is::Mark) == nullptr) {
            break;
        }
        word = {.from = word.from, .to = word.to};
    }
    const bool whole = ownName.size() == all.size() && line[from].isLetter();
    return ownTitle(game, words, line, whole ? from : ownName.front().from);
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
