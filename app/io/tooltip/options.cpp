// Things with a name: stones, affixes, options and ores.
#include "app/io/tooltip/draft.h"
#include "app/text/item_text.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/stock_items.h"

namespace yunque::paste {
namespace {

/// Keeps those that pass, unless none does.
template <class Test>
void prefer(std::vector<KnownOption>& options, const Test& test) {
    if (std::ranges::any_of(options, test)) {
        std::erase_if(options, std::not_fn(test));
    }
}

bool isValue(const GameInfo& game, const Number& number, const Line& line) {
    const StatInfo& stat = game.stat(line.stat);
    const bool unitFits = number.percent == (stat.unit == Unit::Percent);
    return number.valueFor(stat) == line.value && (unitFits || !(number.plus || number.percent));
}

/// The option at the grade or the value that the number gives. None if it has no such.
std::vector<Line> exactLines(const Draft& draft, KnownOption known, const Mention& mention) {
    const LineOption& option = *known.option;
    const std::optional<Number>& number = mention.number;
    const bool graded = option.values().size() > 1;
    const bool byValue = !graded || draft.known->book.lists("by_value", known.kind->id);
    for (int grade = option.firstGrade; grade <= option.lastGrade(); ++grade) {
        std::vector<Line> lines = linesOf(*known.kind, option, grade, draft.item);
        const auto isGiven = [&](const Line& line) {
            if (draft.game().stat(line.stat).unit == Unit::Switch) {
                // Its size is not modelled, but no excellent option of this sort is flat.
                const bool marked =
                    !draft.known->book.vocabulary().terms("mark", line.kind).empty();
                return number->percent || !marked;
            }
            return byValue || number->percent ? isValue(draft.game(), *number, line)
                                              : number->small() == grade;
        };
        if (number ? std::ranges::any_of(lines, isGiven) : !graded) {
            return lines;
        }
    }
    return {};
}

Outcome putOption(Draft& draft, KnownOption known, const std::vector<Line>& lines) {
    const Phrasebook& book = draft.known->book;
    const std::string& source = known.option->source;
    const bool byValue = book.lists("by_value", known.kind->id);
    const QString name =
        ItemText(draft.game(), draft.known->words)
            .name(*known.kind, *known.option, byValue ? std::nullopt : lines.front().grade);
    if (known.isTick() && !draft.identity->exact &&
        findBy(draft.item.bonuses, &Line::source, source) != nullptr) {
        return Outcome::passed(Tooltip::tr("%1 again; counted once").arg(name));
    }

    const StockItem* stock = draft.identity->stock;
    if (stock != nullptr && stock->withKind.contains(known.kind->id)) {
        restock(draft.game(), stock, draft.item, [&](Item& item) { append(item.bonuses, lines); });
    } else {
        append(draft.item.bonuses, lines);
    }
    for (const Line& line : lines) {
        if (!known.isTick() || lines.size() > 1) {
            draft.echoes.insert(line.stat);
        }
    }
    for (const QString& figure : book.vocabulary().facts("inside_figures", source)) {
        draft.inside.push_back({figure.toStdString(), lines.front().value, draft.kind != nullptr});
    }
    return Outcome::read(name + " (" + draft.effectOf(lines) + ')');
}

/// With a value that the game does not give: a server's own, where the words tell the stat.
Outcome addWithOwnValue(Draft& draft, std::vector<KnownOption> options, const Mention& mention) {
    const QString name = options.size() == 1 || mention.as(Meaning::Is::Option) != nullptr
                             ? draft.nameOf("source", options.front().option->source)
                             : draft.nameOf("line_kind", options.front().kind->id);
    std::erase_if(options, [&](KnownOption one) {
        const Unit unit = draft.game().stat(one.option->stat()).unit;
        return !mention.number || mention.as(Meaning::Is::Option) == nullptr ||
               one.option->parts.size() > 1 || unit == Unit::Switch ||
               mention.number->percent != (unit == Unit::Percent) ||
               !(one.isTick() || draft.known->book.lists("by_value", one.kind->id)) ||
               !(draft.item.slot.empty() || contains(one.option->slots, draft.item.slot));
    });
    if (options.empty()) {
        return Outcome::badValue(name);
    }
    const KnownOption first = options.front();
    const StatInfo& stat = draft.game().stat(first.option->stat());
    const std::optional<double> value = mention.number->valueFor(stat);
    if (options.size() > 1 || !first.isTick() || !value) {
        return addStat(draft, stat, mention);
    }
    std::vector<Line> lines =
        linesOf(*first.kind, *first.option, first.option->firstGrade, draft.item);
    lines.front().value = *value;
    const std::optional<Outcome> doubt = draft.doubt(lines.front());
    return doubt ? *doubt : putOption(draft, first, lines);
}

std::optional<Outcome> addOneOf(Draft& draft, std::vector<KnownOption> options,
                                const Mention& mention) {
    const auto isNamed = [&](KnownOption one) { return one.kind == draft.kind; };
    const auto suits = [&](KnownOption one) {
        return draft.item.slot.empty() || contains(one.option->slots, draft.item.slot);
    };
    const auto hasValue = [&](KnownOption one) { return !exactLines(draft, one, mention).empty(); };

    prefer(options, isNamed);
    if (mention.number && statOf(draft.game(), mention) != nullptr) {
        // The words are a stat's too, which they stay unless the option is plainly meant.
        std::erase_if(options, [&](KnownOption one) {
            return !isNamed(one) &&
                   !(draft.kind == nullptr && one.isTick() && suits(one) && hasValue(one));
        });
    }
    if (options.empty()) {
        return std::nullopt;
    }
    // Words that a slot's options never use are not those options there.
    prefer(options, suits);
    const KnownOption first = options.front();
    if (!suits(first) && !draft.identity->exact &&
        (first.isTick() || draft.known->book.lists("by_value", first.kind->id))) {
        return Outcome::refused(Tooltip::tr("%1 is not an option of this slot")
                                    .arg(draft.nameOf("source", first.option->source)));
    }
    if (std::ranges::none_of(options, hasValue)) {
        return addWithOwnValue(draft, options, mention);
    }
    prefer(options, hasValue);
    prefer(options, std::mem_fn(&KnownOption::isTick));
    prefer(options, [&](KnownOption one) {
        const std::string& stat = one.option->stat();
        return draft.item.stats.contains(stat) && draft.game().stat(stat).role == StatRole::Figure;
    });

    QStringList effects;
    QStringList names;
    for (const KnownOption one : options) {
        effects << draft.effectOf(exactLines(draft, one, mention)) + qs(one.kind->id);
        names << draft.nameOf("source", one.option->source);
    }
    names.removeDuplicates();
    if (effects.count(effects.front()) < effects.size()) {
        return Outcome::leftOut((draft.item.slot.empty()
                                     ? Tooltip::tr("It depends on the slot: %1")
                                     : Tooltip::tr("It could be any of these: %1"))
                                    .arg(names.join(", ")));
    }
    return putOption(draft, options.front(), exactLines(draft, options.front(), mention));
}

/// A tooltip names the ore once for each that the item holds.
Outcome addBoost(Draft& draft, const LineKind& kind, const Mention& mention) {
    const QString name = draft.nameOf("line_kind", kind.id);
    const int count =
        mention.number ? mention.number->small().value_or(0) : boostCount(draft.item, kind) + 1;
    if (count > std::ssize(kind.boosts)) {
        return Outcome::badValue(name);
    }
    if (builtInBonuses(draft.game(), draft.item).empty() ||
        !contains(kind.slots, draft.item.slot)) {
        const QString why =
            Tooltip::tr("%1: no built-in bonus of this item is known for them to raise").arg(name);
        return mention.number ? Outcome::leftOut(why) : Outcome::refused(why);
    }
    setBoostCount(draft.game(), draft.item, kind, count);
    for (const Line& line : draft.item.bonuses) {
        if (line.kind == kind.id && !mention.number) {
            draft.echoes.insert(line.stat);
        }
    }
    return Outcome::read(name + ": " + QString::number(count));
}

} // namespace

std::optional<Outcome> addOption(Draft& draft, const Mention& mention) {
    if (std::optional<Outcome> named = addOneOf(draft, optionsOf(draft.game(), mention), mention)) {
        return named;
    }
    const bool bare = mention.is == Mention::Is::Number && mention.number->plus &&
                      !mention.number->percent && !mention.number->bracketed;
    for (const LineKind& kind : draft.game().lineKinds) {
        if (bare ? !draft.known->book.lists("bare_values", kind.id)
                 : !contains(mention.meanings, Meaning{Meaning::Is::Kind, kind.id})) {
            continue;
        }
        if (!kind.boosts.empty()) {
            return addBoost(draft, kind, mention);
        }
        if (!mention.number) {
            draft.kind = &kind;
            draft.heading = draft.alone ? &kind : nullptr;
            return Outcome::passed(draft.nameOf("line_kind", kind.id));
        }
        std::vector<KnownOption> options;
        options.reserve(kind.options.size());
        for (const LineOption& option : kind.options) {
            options.push_back({&kind, &option});
        }
        return addOneOf(draft, options, mention);
    }
    return std::nullopt;
}

} // namespace yunque::paste
