// Things with a name: stones, affixes, options and ores.
#include "app/io/tooltip/builder.h"
#include "app/text/item_text.h"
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

bool isTick(const KnownOption& known) {
    return known.kind->style == LineKind::Style::Ticks;
}

} // namespace

Builder::Part Builder::addKind(const Mention& mention, const LineKind& kind) {
    const QString name = m_known.words.name("line_kind", kind.id);
    if (kind.boosts.empty() && mention.number) {
        std::vector<KnownOption> options;
        options.reserve(kind.options.size());
        for (const LineOption& option : kind.options) {
            options.push_back({&kind, &option});
        }
        return addOption(mention, options).value_or(badValue(name));
    }
    if (kind.boosts.empty()) {
        m_kind = &kind;
        m_heading = m_alone ? &kind : nullptr;
        return {{}, Status::Passed, name};
    }

    // A tooltip names the ore once for each that the item holds.
    const int count =
        mention.number ? mention.number->small().value_or(0) : boostCount(m_item, kind) + 1;
    if (count > std::ssize(kind.boosts)) {
        return badValue(name);
    }
    const StatValues raised = builtInBonuses(m_game, m_item);
    if (raised.empty() || !contains(kind.slots, m_item.slot)) {
        return unread(
            tr("%1: no built-in bonus of this item is known for them to raise").arg(name));
    }
    setBoostCount(m_game, m_item, kind, count);
    for (const Line& line : m_item.bonuses) {
        if (line.kind == kind.id && !mention.number) {
            m_echoes.insert(line.stat);
        }
    }
    return read(name + ": " + QString::number(count));
}

Builder::Part Builder::addBareValue(const Mention& mention) {
    for (const LineKind& kind : m_game.lineKinds) {
        if (mention.number->plus && !mention.number->percent &&
            m_known.book.lists("bare_values", kind.id)) {
            return addKind(mention, kind);
        }
    }
    return unknown();
}

std::optional<Builder::Part> Builder::addOption(const Mention& mention,
                                                std::vector<KnownOption> options) {
    const auto isNamed = [&](KnownOption one) { return one.kind == m_kind; };
    const auto suits = [&](KnownOption one) {
        return m_item.slot.empty() || contains(one.option->slots, m_item.slot);
    };
    const auto hasValue = [&](KnownOption one) { return !linesFor(one, mention, true).empty(); };

    prefer(options, isNamed);
    if (mention.number && statOf(mention) != nullptr) {
        // The words are a stat's too, which they stay unless the option is plainly meant.
        std::erase_if(options, [&](KnownOption one) {
            return !isNamed(one) &&
                   !(m_kind == nullptr && isTick(one) && suits(one) && hasValue(one));
        });
    }
    if (options.empty()) {
        return std::nullopt;
    }
    prefer(options, suits);
    prefer(options, hasValue);
    prefer(options, isTick);
    prefer(options, [&](KnownOption one) {
        const std::string& stat = one.option->stat();
        return m_item.stats.contains(stat) && m_game.stat(stat).role == StatRole::Figure;
    });

    const std::vector<Line> lines = linesFor(options.front(), mention, false);
    if (lines.empty()) {
        return badValue(options.size() == 1
                            ? m_known.words.name("source", options.front().option->source)
                            : m_known.words.name("line_kind", options.front().kind->id));
    }
    if (options.size() > 1) {
        QStringList names;
        for (const KnownOption& one : options) {
            names << m_known.words.name("source", one.option->source);
        }
        names.removeDuplicates();
        return unread((m_item.slot.empty() ? tr("It depends on the slot: %1")
                                           : tr("It could be any of these: %1"))
                          .arg(names.join(", ")));
    }
    return putOption(options.front(), lines);
}

/// None if the number is not the option's. Unless `asIs`, one without grades takes any value.
std::vector<Line> Builder::linesFor(const KnownOption& known, const Mention& mention,
                                    bool asIs) const {
    const LineOption& option = *known.option;
    const StatInfo& stat = m_game.stat(option.stat());
    const auto at = [&](int grade) { return linesOf(*known.kind, option, grade, m_item); };
    const std::optional<Number>& number = mention.number;

    if (option.values().size() == 1) {
        std::vector<Line> lines = at(option.firstGrade);
        if (!number || stat.unit == Unit::Switch) {
            return lines;
        }
        const std::optional<double> value = number->valueFor(stat);
        if (!value || number->percent != (stat.unit == Unit::Percent) ||
            (asIs && *value != lines.front().value)) {
            return {};
        }
        lines.front().value = *value;
        return lines;
    }

    const bool byValue = m_known.book.lists("by_value", known.kind->id);
    for (int grade = option.firstGrade; number && grade <= option.lastGrade(); ++grade) {
        if (byValue || number->percent ? number->valueFor(stat) == at(grade).front().value
                                       : number->small() == grade) {
            return at(grade);
        }
    }
    return {};
}

Builder::Part Builder::putOption(const KnownOption& known, const std::vector<Line>& lines) {
    const std::string& source = known.option->source;
    const bool byValue = m_known.book.lists("by_value", known.kind->id);
    const QString name =
        ItemText(m_game, m_known.words)
            .name(*known.kind, *known.option, byValue ? std::nullopt : lines.front().grade);
    if (isTick(known) && !m_identity.exact && findBy(m_item.bonuses, &Line::source, source)) {
        return {{}, Status::Passed, tr("%1 again; counted once").arg(name)};
    }

    if (m_identity.stock != nullptr && m_identity.stock->withKind.contains(known.kind->id)) {
        restock(m_game, m_identity.stock, m_item, [&](Item& item) { append(item.bonuses, lines); });
    } else {
        append(m_item.bonuses, lines);
    }
    for (const Line& line : lines) {
        if (!isTick(known) || lines.size() > 1) {
            m_echoes.insert(line.stat);
        }
    }
    return read(name + " (" + effectOf(lines) + ')');
}

} // namespace yunque::paste
