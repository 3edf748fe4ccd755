#include "app/text/strings.h"

namespace yunque {

QString folded(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_D).toCaseFolded();
    plain.removeIf([](QChar character) { return character.isMark(); });
    return plain;
}

QString capitalized(QString text) {
    if (!text.isEmpty()) {
        text[0] = text[0].toUpper();
    }
    return text;
}

QString plainTip(const QString& text) {
    if (text.trimmed().isEmpty()) {
        return {};
    }
    return "<p>" + text.trimmed().toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

} // namespace yunque
