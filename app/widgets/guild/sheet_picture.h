// A card that is laid out off screen, as a picture.
#pragma once

#include "app/widgets/look/theme.h"
#include <QImage>
#include <QWidget>

namespace yunque {

inline QImage pictureOfSheet(QWidget& sheet, int scale) {
    QImage image(sheet.size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(theme().card);
    sheet.render(&image);
    return image;
}

} // namespace yunque
