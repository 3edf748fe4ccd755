// The line icons of resources/icons/, in any colour and sharp at any scale.
#pragma once

#include "app/models/row.h"

#include <QIcon>

namespace yunque {

QIcon icon(const QString& name, const QColor& color);
QIcon icon(const QString& name, Tone tone = Tone::Muted);

} // namespace yunque
