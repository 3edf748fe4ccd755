// Shows a page of docs/, which is embedded in the program.
#pragma once

#include <QTextBrowser>

#include <vector>

namespace yunque {

class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    struct Heading {
        QString anchor;
        QString text;
    };

    ManualView();

    /// Where a page such as "player" is, in the current language if it has been translated.
    static QUrl urlOf(const QString& page);

    /// The open page, and its sections.
    const QUrl& page() const { return m_page; }
    const std::vector<Heading>& headings() const { return m_headings; }

    /// Selects the next place where the text stands, going on from the top after the last.
    bool findNext(const QString& text);

    QVariant loadResource(int type, const QUrl& name) override;

Q_SIGNALS:
    void pageShown();

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;

private:
    void styleBlocks();
    void styleTables();

    QUrl m_page;
    std::vector<Heading> m_headings;
};

} // namespace yunque
