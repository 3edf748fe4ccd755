#include "app/io/tooltip/reader.h"

#include "app/io/tooltip/builder.h"
#include "app/io/tooltip/identity.h"

#include <QRegularExpression>

namespace yunque::paste {
namespace {

using Part = PastedItem::Part;

std::vector<TextLine> linesOf(const Knowledge& known, const QString& text) {
    static const QRegularExpression lineEnd("[\r\n]");
    std::vector<TextLine> lines;
    for (const QString& raw : text.split(lineEnd)) {
        TextLine line{.text = tidied(raw), .field = known.fields.split(raw)};
        if (!line.field) {
            line.mentions = mentionsOf(known, line.text);
        }
        if (!line.text.isEmpty()) {
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

/// Neighbours that were not read make one part, unless each has a reason of its own.
bool continues(const Part& last, const Part& next, bool parted) {
    const QString noReason = Builder::unknown().meaning;
    return last.status == next.status && (next.status == Status::Passed ||
                                          (next.status == Status::Unread && !parted &&
                                           (last.meaning == noReason || next.meaning == noReason)));
}

/// A line of one part is quoted whole.
std::vector<Part> readMentions(Builder& builder, const TextLine& line) {
    std::vector<Part> parts;
    qsizetype from = 0;
    bool parted = true;
    builder.startLine(line.mentions);
    for (const Mention& mention : line.mentions) {
        if (mention.is == Mention::Is::Break) {
            parted = true;
            continue;
        }
        Part part = builder.add(mention);
        if (parts.empty() || !continues(parts.back(), part, parted)) {
            from = mention.from;
            parts.push_back(std::move(part));
        } else if (part.status == Status::Unread) {
            parts.back().meaning = Builder::unknown().meaning;
        }
        parts.back().text = line.text.mid(from, mention.to - from);
        parted = false;
    }

    if (parts.empty() && !line.title) {
        const bool worded =
            std::ranges::any_of(line.text, [](QChar one) { return one.isLetter(); });
        parts.push_back(worded ? Builder::unknown() : Builder::passed());
    }
    if (parts.size() == 1 && !line.title) {
        parts.front().text = line.text;
    }
    return parts;
}

} // namespace

PastedItem readItem(const Knowledge& known, const QString& text, const std::string& slot) {
    std::vector<TextLine> lines = linesOf(known, text);
    const Identity identity = identify(known, lines, slot);
    Builder builder(known, identity);

    PastedItem pasted;
    for (const TextLine& line : lines) {
        if (line.field) {
            pasted.parts.push_back(builder.add(*line.field));
            pasted.parts.back().text = line.text;
            continue;
        }
        if (line.title) {
            pasted.parts.push_back({*line.title, Status::Read, describe(known, identity)});
        }
        for (Part& part : readMentions(builder, line)) {
            pasted.parts.push_back(std::move(part));
        }
    }
    pasted.item = builder.finish();
    return pasted;
}

} // namespace yunque::paste
