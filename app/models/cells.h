// The rows and cells that many models are made of.
#pragma once

#include "app/models/row.h"
#include "core/model/flag.h"

namespace yunque {

/// False if it was refused.
using Action = std::function<bool()>;

Row section(const QString& key, const QString& title, std::vector<Row> children);
Row hintRow(const QString& key, const QString& text);
Cell figureCell(const QString& text, Tone tone = Tone::Normal);

/// Looks like a link.
Cell buttonCell(const QString& text, const QString& icon, Action action);

/// A cross, which is also the row's Delete key.
Cell removeCell(const QString& tip, Action action);

/// A number that takes effect only when it is finished.
Cell settledNumberCell(const QString& text, const QString& editText,
                       std::function<bool(const QString&)> apply);

/// Good above 0 and bad below it.
Tone toneOfGain(double gain);

const Flag& gravest(const std::vector<Flag>& flags);
QString iconOf(FlagKind kind);
Tone toneOf(FlagKind kind);

} // namespace yunque
