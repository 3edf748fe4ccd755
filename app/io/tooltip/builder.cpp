#include "app/io/tooltip/builder.h"

#include "app/text/item_text.h"
#include "app/text/numbers.h"
#include "core/model/find.h"

namespace yunque::paste {

using Is = Meaning::Is;

void Builder::startLine(const std::vector<Mention>& mentions) {
    m_kind = m_heading;
    m_alone = mentions.size() == 1;
}

Builder::Part Builder::add(const Mention& mention) {
    if (mention.is != Mention::Is::Phrase) {
        return mention.is == Mention::Is::Number ? addBareValue(mention) : unknown();
    }
    if (mention.as(Is::PassedLine) != nullptr) {
        return passed();
    }
    if (const std::optional<Part> echo = addEcho(mention)) {
        return *echo;
    }
    m_echoes.clear();
    if (mention.isOnlyPlace()) {
        return addPlace(mention);
    }
    if (const std::optional<Part> figure = addFigure(mention)) {
        return *figure;
    }
    if (const std::optional<Part> option = addOption(mention, optionsOf(m_game, mention))) {
        return *option;
    }
    const Meaning* kind = mention.as(Is::Kind);
    if (const auto* info = kind ? findBy(m_game.lineKinds, &LineKind::id, kind->id) : nullptr) {
        return addKind(mention, *info);
    }
    const bool idle = mention.as(Is::PassedValue) != nullptr ||
                      (!mention.number && (mention.as(Is::Passed) || mention.as(Is::Lead)));
    if (const StatInfo* stat = statOf(mention); stat != nullptr && !idle) {
        return addStat(*stat, mention);
    }
    return idle ? passed() : unknown();
}

Builder::Part Builder::add(const FieldLine& line) {
    Item item = m_item;
    if (!m_known.fields.read(line, item)) {
        return unknown();
    }
    if (line.field == Field::Slot && item.slot != m_item.slot) {
        return passed();
    }
    for (const auto& [stat, value] : item.stats) {
        if (findValue(m_item.stats, stat) != value) {
            m_stated[stat] = value;
        }
    }
    m_item = std::move(item);
    m_echoes.clear();
    return read(tr("Taken as written"));
}

Item Builder::finish() {
    for (const auto& [stat, value] : m_stated) {
        m_item.stats[stat] = value;
    }
    return m_item;
}

Builder::Part Builder::unknown() {
    return unread(tr("Not understood"));
}

Builder::Part Builder::passed() {
    return {{}, Status::Passed, tr("Changes no figure")};
}

Builder::Part Builder::badValue(const QString& name) {
    return unread(tr("%1: the value is missing, or is not one that it can have").arg(name));
}

Builder::Part Builder::addPlace(const Mention& mention) const {
    if (m_alone && contains(mention.meanings, Meaning{Is::Type, m_item.type})) {
        return read(m_known.words.name("type", m_item.type));
    }
    if (m_alone && contains(mention.meanings, Meaning{Is::Slot, m_item.slot})) {
        return read(m_known.words.name("slot", m_item.slot));
    }
    return unknown();
}

std::optional<Builder::Part> Builder::addFigure(const Mention& mention) {
    std::vector<const SlotInfo*> slots;
    for (const SlotInfo& slot : m_game.slots) {
        if ((m_item.slot.empty() || slot.id == m_item.slot) && figureOf(slot, mention) != nullptr) {
            slots.push_back(&slot);
        }
    }
    if (slots.empty() || m_identity.exact) {
        return std::nullopt;
    }

    const FigureInfo& figure = *figureOf(*slots.front(), mention);
    const StatInfo& stat = m_game.stat(figure.stat);
    const StatInfo* bonus = statOf(mention);
    if (!mention.number) {
        return stat.unit == Unit::Switch ? std::optional(setFigure(*slots.front(), figure, mention))
                                         : std::nullopt;
    }
    if (!mention.upTo && (mention.as(Is::Option) || (bonus && bonus->role != StatRole::Figure))) {
        // "Defence 144" is the armour's own, while "Defence +15" or a chat's "def 15" is a bonus.
        const double shown = shownFigure(m_item, figure).value_or(ShownFigure()).low;
        if (mention.number->plus || mention.number->percent != (stat.unit == Unit::Percent) ||
            m_pastOwnLines || m_stated.contains(figure.stat) || m_kind != nullptr ||
            2 * mention.number->valueFor(stat).value_or(0) < shown ||
            (m_item.slot.empty() && slots.size() == 1)) {
            return std::nullopt;
        }
    }
    return setFigure(*slots.front(), figure, mention);
}

Builder::Part Builder::setFigure(const SlotInfo& slot, const FigureInfo& figure,
                                 const Mention& mention) {
    const StatInfo& stat = m_game.stat(figure.stat);
    const QString name = m_known.words.name("figure", figure.id);
    const std::optional<double> low = mention.number ? mention.number->valueFor(stat) : 1;
    const std::optional<double> high = mention.upTo ? mention.upTo->valueFor(stat) : low;
    if (!low || !high) {
        return badValue(name);
    }
    if (m_stated.contains(figure.stat)) {
        return unread(tr("%1 is given twice; paste one item at a time").arg(name));
    }

    Item item = m_item;
    item.slot = slot.id;
    const double included = figure.times * valueOr(item.stats, figure.includes);
    if (m_identity.stock != nullptr && included > 0 && included <= *low && *low <= *high) {
        // A server that changes a weapon's range seldom changes what its upgrade adds.
        item.stats[figure.stat] = *low - included;
        item.stats[figure.upTo.empty() ? figure.stat : figure.upTo] = *high - included;
    } else if (const Result<void> typed =
                   attempt([&] { typeFigure(m_game, item, figure, ShownFigure{*low, *high}); });
               !typed) {
        return unread(m_known.words.text(typed.error()));
    }
    m_item.stats = item.stats;
    for (const auto& [id, value] : item.stats) {
        if (id == figure.stat || id == figure.upTo ||
            (m_stated.contains(id) && id != figure.includes)) {
            m_stated[id] = value;
        }
    }

    if (stat.unit == Unit::Switch) {
        return read(name);
    }
    const QString shown = name + ' ' + formatStat(stat, *low) +
                          (mention.upTo ? u'–' + formatStat(stat, *high) : QString());
    return read(mention.upTo && lacksUpgrade(m_game, item)
                    ? tr("%1; how much of it is the upgrade is not known").arg(shown)
                    : shown);
}

QString Builder::effectOf(const std::vector<Line>& lines) const {
    return ItemText(m_game, m_known.words).effect(lines);
}

} // namespace yunque::paste
