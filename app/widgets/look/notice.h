// What an empty list says: a large icon, a title and what to do next, all centred.
#pragma once

#include "app/models/row.h"

#include <QFont>
#include <QRect>

class QPainter;

namespace yunque {

int noticeHeight(const Cell& cell, const QFont& font, int width);

/// From the top of `room`.
void paintNotice(QPainter& painter, const Cell& cell, const QFont& font, const QRect& room);

} // namespace yunque
