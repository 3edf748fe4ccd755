#include "app/io/tooltip/reader.h"

#include "app/io/tooltip/draft.h"
#include "app/io/tooltip/lines.h"
#include "core/model/find.h"

namespace yunque::paste {
namespace {

using Part = PastedItem::Part;
using Is = Meaning::Is;

Outcome addMark(Draft& draft, const Meaning& mark, bool besideName) {
    if (findBy(draft.game().lineKinds, &LineKind::id, mark.id) != nullptr) {
        draft.marks.insert(mark.id);
        return Outcome::passed(draft.nameOf("line_kind", mark.id));
    }
    return besideName ? Outcome::leftOut(Tooltip::tr("An ancient item's options are not modelled, "
                                                     "so it counts as an ordinary one"))
                      : Outcome::refused();
}

Outcome addPlace(const Draft& draft, const Mention& mention) {
    if (draft.alone && contains(mention.meanings, Meaning{Is::Type, draft.item.type})) {
        return Outcome::read(draft.nameOf("type", draft.item.type));
    }
    if (draft.alone && contains(mention.meanings, Meaning{Is::Slot, draft.item.slot})) {
        return Outcome::read(draft.nameOf("slot", draft.item.slot));
    }
    return Outcome::refused();
}

Outcome addMention(Draft& draft, const Mention& mention, bool besideName) {
    if (mention.as(Is::PassedLine) != nullptr) {
        return Outcome::passed();
    }
    if (const Meaning* mark = mention.as(Is::Mark); mark != nullptr && !mention.number) {
        return addMark(draft, *mark, besideName);
    }
    if (const std::optional<Outcome> echo = addEcho(draft, mention)) {
        return *echo;
    }
    draft.echoes.clear();
    if (mention.isOnlyPlace()) {
        return addPlace(draft, mention);
    }
    for (const auto add : {addFigure, addOption}) {
        if (const std::optional<Outcome> outcome = add(draft, mention)) {
            return *outcome;
        }
    }
    const StatInfo* stat = statOf(draft.game(), mention);
    const bool idle = mention.as(Is::Passed) != nullptr || mention.as(Is::Lead) != nullptr;
    if (mention.as(Is::PassedValue) != nullptr || (idle && (!mention.number || stat == nullptr))) {
        return Outcome::passed();
    }
    return stat == nullptr ? Outcome::refused() : addStat(draft, *stat, mention);
}

Outcome addField(Draft& draft, const FieldLine& line) {
    Item item = draft.item;
    if (!draft.known->fields.read(line, item)) {
        return Outcome::refused(Tooltip::tr("Not understood"));
    }
    if (line.field == Field::Slot && item.slot != draft.item.slot) {
        return Outcome::passed();
    }
    for (const auto& [stat, value] : item.stats) {
        if (findValue(draft.item.stats, stat) != value) {
            draft.stated[stat] = value;
        }
    }
    draft.item = std::move(item);
    draft.echoes.clear();
    return Outcome::read(Tooltip::tr("Taken as written"));
}

Part wholeLineLeftOut(const TextLine& line, const Mention& culprit, const QString& why) {
    const QString text = line.title ? line.text.mid(line.mentions.front().from) : line.text;
    const bool anyKnown = std::ranges::any_of(line.mentions, &Mention::namesBonus);
    const QString words = line.text.mid(culprit.from, culprit.to - culprit.from);
    return {text, Status::Unread,
            !why.isEmpty() ? why
            : anyKnown ? Tooltip::tr("“%1” is not understood, so none of this is read").arg(words)
                       : Tooltip::tr("Not understood")};
}

/// A line of one part is quoted whole.
std::vector<Part> addLine(Draft& draft, const TextLine& line) {
    if (const Mention* stray = findBy(line.mentions, &Mention::is, Mention::Is::Unknown)) {
        return {wholeLineLeftOut(line, *stray, {})};
    }
    Draft trial = draft;
    trial.kind = trial.heading;
    trial.alone = line.mentions.size() == 1;

    std::vector<Part> parts;
    qsizetype from = 0;
    for (const Mention& mention : line.mentions) {
        if (mention.is == Mention::Is::Break) {
            continue;
        }
        const Outcome outcome = addMention(trial, mention, line.title.has_value());
        if (!outcome.understood) {
            return {wholeLineLeftOut(line, mention, outcome.meaning)};
        }
        if (parts.empty() || outcome.status != Status::Passed ||
            parts.back().status != Status::Passed) {
            from = mention.from;
            parts.push_back({{}, outcome.status, outcome.meaning});
        }
        parts.back().text = line.text.mid(from, mention.to - from);
    }
    draft = std::move(trial);

    if (parts.empty() && !line.title) {
        parts.push_back({{}, Status::Passed, Outcome::passed().meaning});
    }
    if (parts.size() == 1 && !line.title) {
        parts.front().text = line.text;
    }
    return parts;
}

std::vector<Part> addTitle(Draft& draft, const TextLine& line) {
    const QString text = line.mentions.empty() ? line.text : line.text.left(line.title->to);
    std::vector<Part> parts{{text, Status::Read, describe(*draft.known, *draft.identity)}};
    for (const Mention& mark : line.title->marks) {
        const Outcome outcome = addMark(draft, *mark.as(Is::Mark), true);
        if (outcome.status == Status::Unread) {
            parts.push_back(
                {line.text.mid(mark.from, mark.to - mark.from), outcome.status, outcome.meaning});
        }
    }
    return parts;
}

} // namespace

PastedItem readItem(const Knowledge& known, const QString& text, const std::string& slot) {
    std::vector<TextLine> lines = splitLines(known, text);
    const Identity identity = identify(known, lines, slot);
    Draft draft{.known = &known, .identity = &identity, .item = identity.item};

    const QString notModelled = Tooltip::tr("Its effect is not modelled");
    PastedItem pasted;
    QString whyStopped;
    bool named = false;
    for (const TextLine& line : lines) {
        const auto startsWith = [&](Is sort) {
            return !line.title && !line.mentions.empty() && line.mentions[0].as(sort) != nullptr;
        };
        if (line.title && std::exchange(named, true)) {
            whyStopped = Tooltip::tr("Part of another item; paste one at a time");
        } else if (startsWith(Is::UnmodelledHeading)) {
            whyStopped = notModelled;
        }

        if (!whyStopped.isEmpty() || startsWith(Is::UnmodelledLine)) {
            pasted.parts.push_back(
                {line.text, Status::Unread, whyStopped.isEmpty() ? notModelled : whyStopped});
        } else if (line.field) {
            const Outcome outcome = addField(draft, *line.field);
            pasted.parts.push_back({line.text, outcome.status, outcome.meaning});
        } else {
            append(pasted.parts, line.title ? addTitle(draft, line) : std::vector<Part>());
            append(pasted.parts, addLine(draft, line));
        }
    }
    pasted.item = draft.finished();
    return pasted;
}

} // namespace yunque::paste
