#include "app/models/choice_model.h"

#include "app/text/strings.h"
#include "core/model/find.h"

#include <QStringList>

namespace yunque {
namespace {

bool startsWordsOf(const QStringList& typed, const QString& text) {
    return std::ranges::all_of(
        typed, [&](const QString& word) { return (' ' + text).contains(' ' + word); });
}

} // namespace

ChoiceModel::ChoiceModel(std::vector<Choice> choices, QObject* parent)
    : RowModel(parent), m_all(std::move(choices)), m_found(m_all) {}

void ChoiceModel::search(const QString& text) {
    m_search = folded(text).simplified();
    const QStringList typed = m_search.split(' ', Qt::SkipEmptyParts);

    std::vector<Choice> exact;
    std::vector<Choice> byText;
    std::vector<Choice> byKeyword;
    for (const Choice& choice : m_all) {
        const QString own = folded(choice.text);
        if (own == m_search) {
            exact.push_back(choice);
        } else if (startsWordsOf(typed, own)) {
            byText.push_back(choice);
        } else if (startsWordsOf(typed, own + ' ' + choice.keywords)) {
            byKeyword.push_back(choice);
        }
    }
    m_found = std::move(exact);
    append(m_found, byText);
    append(m_found, byKeyword);

    if (m_found.empty()) {
        for (const Choice& choice : m_all) {
            if (choice.takesText) {
                m_found.push_back(
                    {choice.id + '\n' + text.simplified(), choice.text, text.simplified()});
            }
        }
    }
    mark(0);
}

void ChoiceModel::mark(int row) {
    m_marked = row;
    refresh();
}

void ChoiceModel::markText(const QString& text) {
    const Choice* choice = findBy(m_found, &Choice::text, text);
    mark(choice == nullptr ? 0 : static_cast<int>(choice - m_found.data()));
}

std::optional<QString> ChoiceModel::marked() const {
    const bool valid = m_marked >= 0 && m_marked < std::ssize(m_found);
    return valid ? std::optional(m_found[m_marked].id) : std::nullopt;
}

std::vector<Row> ChoiceModel::rows() {
    std::vector<Row> list;
    list.reserve(m_found.size());
    for (const Choice& choice : m_found) {
        list.push_back(
            {.key = choice.id,
             .cells = {{.text = choice.text}, {.text = choice.note, .tone = Tone::Muted}},
             .highlighted = std::ssize(list) == m_marked});
    }
    if (list.empty()) {
        list.push_back({.cells = {{.text = tr("Nothing matches"), .tone = Tone::Muted}, {}}});
    }
    return list;
}

} // namespace yunque
