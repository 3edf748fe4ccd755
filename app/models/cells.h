// The rows and cells that many models are made of.
#pragma once

#include "app/models/row.h"
#include "core/games/game_info.h"
#include "core/model/flag.h"

namespace yunque {

Row section(const QString& key, const QString& title, std::vector<Row> children);
Row hintRow(const QString& key, const QString& text);

/// In the place of an empty list: why it is empty, and what to do next.
Row noticeRow(const QString& key, const QString& icon, const QString& title, const QString& text);

Cell figureCell(const QString& text, Tone tone = Tone::Normal);

/// Looks like a link.
Cell buttonCell(const QString& text, const QString& icon, Action action);

/// A cross, which is also the row's Delete key.
Cell removeCell(const QString& tip, Action action);

/// A number that takes effect only when it is finished.
Cell settledNumberCell(const QString& text, const QString& editText, TakeText set);

/// The last row of a list, where a search for something to add is typed.
Row addRow(const QString& key, const QString& prompt, Choices choices);

/// Greys the cell's figure while it is out of date.
Cell dimmedIf(bool stale, Cell cell);

/// Good above 0 and bad below it.
Tone toneOfGain(double gain);

/// The icon that resources/icons/uses.json gives a slot or a game.
QString iconFor(const QString& kind, const std::string& id);

/// The chart colour that stands for a class.
int seriesOf(const GameInfo& game, const std::string& classId);

const Flag& gravest(const std::vector<Flag>& flags);
QString iconOf(FlagKind kind);
Tone toneOf(FlagKind kind);

} // namespace yunque
