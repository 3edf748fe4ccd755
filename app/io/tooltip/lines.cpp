#include "app/io/tooltip/lines.h"

#include <QRegularExpression>

#include <algorithm>

namespace yunque::paste {
namespace {

/// "Boss: critical 10%" looks like chat too. So words before a colon are a speaker only after a
/// time, before an item's name, or if they have been one already.
qsizetype chatPrefix(const Knowledge& known, const QString& line, bool first,
                     QStringList& speakers) {
    static const QRegularExpression form(
        R"(^(?<time>[\[(]?(?:[\d/.-]{6,10},? )?\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.? ?m\b\.?)?)"
        R"((?:,? [\d/.-]{6,10})?[\])]? ?(?:- (?=\D))?)?)"
        R"((?<speaker>(?:\[[^\]]{1,30}\] ?)*(?:<[^>]{1,30}>:?|[^:>»\[\]%]{1,30}[:>»]|(?<=\]|\] )) ?)?)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(line);
    const QString speaker = match.captured("speaker").trimmed();
    const qsizetype afterTime = match.capturedLength("time");
    const qsizetype end = match.capturedEnd();
    if (speaker.isEmpty() || end == line.size()) {
        return afterTime;
    }

    const std::vector<Mention> words = phrasesOf(known.book, known.book.tokens(speaker));
    const bool isName = std::ranges::any_of(
        words, [](const Mention& word) { return word.is == Mention::Is::Unknown; });
    const std::optional<Title> title = titleOf(known.game, known.book, line, end);
    const std::optional<Title> own = titleOf(known.game, known.book, line, afterTime);
    // Below the first line, a slot's word is no proof: it ends "Alter Arma" too.
    const bool startsItem = title && title->sure && (!own || own->stock == nullptr) &&
                            (first || title->stock != nullptr || title->upgrade);
    if (startsItem || speakers.contains(speaker) ||
        (afterTime > 0 && isName && !speaker.endsWith(']'))) {
        speakers << speaker;
        return end;
    }
    return afterTime;
}

} // namespace

std::vector<TextLine> splitLines(const Knowledge& known, const QString& text) {
    static const QRegularExpression lineEnd("[\r\n]");
    static const QRegularExpression numbered(R"(^\d\d?[.)] (?=[^\d%]))");
    std::vector<TextLine> lines;
    QStringList speakers;
    for (const QString& raw : text.split(lineEnd)) {
        TextLine line{.text = tidied(raw).remove(QChar(0x1A)), .field = known.fields.split(raw)};
        if (line.text.isEmpty()) {
            continue;
        }
        if (!line.field) {
            line.from = std::max(chatPrefix(known, line.text, lines.empty(), speakers),
                                 numbered.match(line.text).capturedLength());
            line.mentions = mentionsOf(known.game, known.book, line.text, line.from);
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

} // namespace yunque::paste
