#include "app/models/cells.h"

#include "app/text/strings.h"
#include "core/model/json.h"

#include <QFile>

#include <algorithm>

namespace yunque {

Row section(const QString& key, const QString& title, std::vector<Row> children) {
    return {.key = key,
            .cells = {{.text = title}},
            .kind = Row::Kind::Section,
            .children = std::move(children)};
}

Row hintRow(const QString& key, const QString& text) {
    return {key, {{.text = text, .tone = Tone::Muted, .wraps = true}}};
}

Row noticeRow(const QString& key, const QString& icon, const QString& title, const QString& text) {
    return {key, {{.text = title, .detail = text, .icon = icon, .wraps = true}}, Row::Kind::Notice};
}

Cell figureCell(const QString& text, Tone tone) {
    return {.text = text, .tone = tone, .numeric = true};
}

Cell buttonCell(const QString& text, const QString& icon, Action action) {
    return {.text = text,
            .icon = icon,
            .tone = Tone::Accent,
            .editor = Cell::Button{std::move(action)}};
}

Cell removeCell(const QString& tip, Action action) {
    return {.tip = tip,
            .icon = "close",
            .tone = Tone::Muted,
            .editor = Cell::Remove{{std::move(action)}}};
}

Cell settledNumberCell(const QString& text, const QString& editText, TakeText set) {
    return {.text = text, .numeric = true, .editor = Cell::Text{editText, std::move(set)}};
}

Row addRow(const QString& key, const QString& prompt, Choices choices) {
    return {key,
            {{.text = prompt,
              .icon = "plus",
              .tone = Tone::Accent,
              .editor = Cell::Pick{std::move(choices)}}}};
}

Cell dimmedIf(bool stale, Cell cell) {
    cell.tone = stale ? Tone::Muted : cell.tone;
    return cell;
}

Tone toneOfGain(double gain) {
    return gain > 0 ? Tone::Good : gain < 0 ? Tone::Bad : Tone::Muted;
}

QString iconFor(const QString& kind, const std::string& id) {
    static const Json uses = [] {
        QFile file(":/icons/uses.json");
        return file.open(QIODevice::ReadOnly) ? parseJson(file.readAll().toStdString()) : Json();
    }();
    return qs(JsonNode(uses)[kind.toStdString()][id].textOr("dot"));
}

int seriesOf(const GameInfo& game, const std::string& classId) {
    return static_cast<int>(std::ranges::find(game.classes, classId, &ClassInfo::id) -
                            game.classes.begin());
}

const Flag& gravest(const std::vector<Flag>& flags) {
    return *std::ranges::min_element(flags, {}, &Flag::kind);
}

QString iconOf(FlagKind kind) {
    switch (kind) {
    case FlagKind::NotAllowed:
        return "warning";
    case FlagKind::Capped:
    case FlagKind::Saturated:
        return "cap";
    case FlagKind::NoEffect:
        return "useless";
    default:
        return "info";
    }
}

Tone toneOf(FlagKind kind) {
    switch (kind) {
    case FlagKind::NotAllowed:
        return Tone::Bad;
    case FlagKind::NoEffect:
    case FlagKind::Advice:
        return Tone::Muted;
    default:
        return Tone::Warning;
    }
}

} // namespace yunque
