#include "app/widgets/help/manual_view.h"

#include "app/text/language.h"
#include "app/text/strings.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

#include <algorithm>

namespace yunque {
namespace {

constexpr double pictureEms = 50;

/// As GitHub names a heading, so that one link serves there and here.
QString anchorOf(const QString& heading) {
    static const QRegularExpression marks(R"([^\w -])",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(marks).replace(' ', '-');
}

} // namespace

ManualView::ManualView() {
    setObjectName("manual");
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    setFont(scaled(font(), 1.1));
    setMinimumWidth(ems(this, pictureEms + 4));
    document()->setDocumentMargin(ems(this, 1.3));
    document()->setIndentWidth(ems(this, 2));
}

QUrl ManualView::urlOf(const QString& page) {
    const QString translated = ":/docs/" + currentLanguageCode() + '/' + page + ".md";
    return {"qrc" + (QFile::exists(translated) ? translated : ":/docs/" + page + ".md")};
}

bool ManualView::findNext(const QString& text) {
    // Letter by letter, so that a place in it is a place in the document.
    QString page = toPlainText();
    for (QChar& letter : page) {
        const QString plain = letter.unicode() < 0x80 ? QString(letter.toLower()) : folded(letter);
        letter = plain.size() == 1 ? plain.front() : letter;
    }
    const QString wanted = folded(text);
    qsizetype place = page.indexOf(wanted, textCursor().selectionEnd());
    place = place < 0 ? page.indexOf(wanted) : place;
    if (place < 0 || wanted.isEmpty()) {
        return false;
    }

    QTextCursor found(document());
    found.setPosition(static_cast<int>(place));
    found.setPosition(static_cast<int>(place + wanted.size()), QTextCursor::KeepAnchor);
    setTextCursor(found);
    return true;
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    QVariant bytes = QTextBrowser::loadResource(type, name);
    QImage picture;
    if (type != QTextDocument::ImageResource || !picture.loadFromData(bytes.toByteArray())) {
        return bytes;
    }
    // The document would scale it without smoothing.
    const int width = std::min(picture.width(), ems(this, pictureEms));
    picture = picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

void ManualView::doSetSource(const QUrl& url, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(url, type);
    const QUrl page = historyUrl(0).adjusted(QUrl::RemoveFragment);
    if (document()->isModified() && page == m_page) {
        return;
    }
    m_page = page;
    styleBlocks();
    styleTables();
    if (url.hasFragment()) {
        scrollToAnchor(url.fragment());
    }
    Q_EMIT pageShown();
}

void ManualView::styleBlocks() {
    const int line = fontMetrics().height();
    m_headings.clear();
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const int level = format.headingLevel();
        const bool tight = block.textList() != nullptr || cursor.currentTable() != nullptr ||
                           format.hasProperty(QTextFormat::BlockCodeLanguage);
        format.setTopMargin(level > 1 ? line : 0);
        const bool endsList = block.textList() != nullptr && block.next().textList() == nullptr;
        format.setBottomMargin(tight && !endsList ? 0.2 * line : 0.6 * line);
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);

        if (level > 0) {
            QTextCharFormat title;
            title.setAnchor(true);
            title.setAnchorNames({anchorOf(block.text())});
            title.setForeground(level == 1 ? theme().accent : theme().text);
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(title);
        }
        if (level == 2) {
            m_headings.push_back({anchorOf(block.text()), block.text()});
        }
    }
    edit.endEditBlock();
}

void ManualView::styleTables() {
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(theme().line);
            format.setCellSpacing(0);
            format.setCellPadding(ems(this, 0.4));
            format.setBottomMargin(ems(this, 1));
            table->setFormat(format);
        }
    }
}

} // namespace yunque
