#include "app/models/choice_model.h"

#include "app/text/strings.h"
#include "core/model/find.h"

#include <QRegularExpression>
#include <QStringList>

#include <array>
#include <span>

namespace yunque {
namespace {

/// A catalogue has thousands; nobody scrolls past this many.
constexpr std::size_t mostChoicesListed = 200;

/// Each of `typed`, and the text, begin with a space.
bool startsWordsOf(const QStringList& typed, const QString& text) {
    return std::ranges::all_of(typed, [&](const QString& word) { return text.contains(word); });
}

struct Query {
    explicit Query(const QString& text) : whole(' ' + text) {
        for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
            words << ' ' + word;
        }
    }

    QString whole;
    QStringList words;
};

} // namespace

ChoiceModel::ChoiceModel(std::vector<Choice> choices, QObject* parent)
    : RowModel(parent), m_all(std::move(choices)) {
    m_folded.reserve(m_all.size());
    for (const Choice& choice : m_all) {
        m_folded.push_back(' ' + folded(choice.text).replace('(', ' ').simplified());
    }
    search({});
    mark(-1);
}

void ChoiceModel::search(const QString& text) {
    static const QRegularExpression upgradeAtEnd(R"(\s*\+\s*(\d{0,2})$)");
    m_search = folded(text).replace('(', ' ').simplified();
    const QRegularExpressionMatch upgrade = upgradeAtEnd.match(m_search);
    const Query plain(m_search);
    const Query bare(upgrade.hasMatch() ? m_search.first(upgrade.capturedStart()) : m_search);

    std::array<std::vector<std::size_t>, 5> ranks;
    for (std::size_t i = 0; i < m_all.size(); ++i) {
        const bool upgrades =
            m_all[i].topUpgrade > 0 && upgrade.captured(1).toInt() <= m_all[i].topUpgrade;
        const Query& query = upgrades ? bare : plain;
        const std::size_t later = m_all[i].unlikely ? 2 : 0;
        if (m_folded[i] == query.whole ||
            (m_all[i].isCalled && !m_search.isEmpty() && m_all[i].isCalled(m_search))) {
            ranks[0].push_back(i);
        } else if (startsWordsOf(query.words, m_folded[i])) {
            ranks.at(1 + later).push_back(i);
        } else if (startsWordsOf(query.words, m_folded[i] + ' ' + m_all[i].keywords)) {
            ranks.at(2 + later).push_back(i);
        }
    }
    for (const std::vector<std::size_t>& rank : std::span(ranks).subspan(1)) {
        append(ranks[0], rank);
    }
    m_unlisted = ranks[0].size() - std::min(ranks[0].size(), mostChoicesListed);

    m_found.clear();
    for (const std::size_t i : std::span(ranks[0]).first(ranks[0].size() - m_unlisted)) {
        Choice& choice = m_found.emplace_back(m_all[i]);
        if (const QString level = upgrade.captured(1);
            !level.isEmpty() && choice.topUpgrade >= std::max(1, level.toInt())) {
            choice = m_all[i].upgraded(level.toInt());
            choice.text += " +" + level;
        }
    }
    if (m_found.empty()) {
        for (const Choice& choice : m_all) {
            if (choice.pickNamed) {
                const QString name = text.simplified();
                m_found.push_back(
                    {choice.text, [pick = choice.pickNamed, name] { return pick(name); }, name});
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

const Choice* ChoiceModel::marked() const {
    return m_marked >= 0 && m_marked < std::ssize(m_found) ? &m_found[m_marked] : nullptr;
}

std::vector<Row> ChoiceModel::rows() {
    std::vector<Row> list;
    list.reserve(m_found.size());
    for (const Choice& choice : m_found) {
        list.push_back({.key = QString::number(list.size()),
                        .cells = {{.text = choice.text,
                                   .tip = choice.tip,
                                   .icon = choice.icon,
                                   .iconTone = Tone::Muted},
                                  {.text = choice.note, .tone = Tone::Muted}},
                        .highlighted = std::ssize(list) == m_marked});
    }
    if (m_unlisted > 0) {
        list.push_back(
            {.cells = {{.text = tr("%1 more: type to narrow").arg(m_unlisted), .tone = Tone::Muted},
                       {}}});
    }
    if (list.empty()) {
        list.push_back({.cells = {{.text = tr("Nothing matches"), .tone = Tone::Muted}, {}}});
    }
    return list;
}

} // namespace yunque
