#include "app/io/roster/cells/loose_answers.h"

#include "app/io/roster/cells/heading_index.h"
#include "app/io/roster/cells/table_context.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include <QRegularExpression>

namespace yunque {

namespace {

/// More than a name ever has, which bounds the work on a cell of prose.
constexpr qsizetype mostWordsInAnswer = 12;

QStringList meaningfulWords(const TableContext& context, const QString& text) {
    QStringList words = wordsIn(text).mid(0, mostWordsInAnswer);
    words.removeIf([&](const QString& word) { return context.table.vocabulary().isFiller(word); });
    return words;
}

struct Mentioned {
    std::string id;
    QStringList otherWords;
};

/// What the longest run of words names, the first of equals, among the ids that are `wanted`.
std::optional<Mentioned> mentionedIn(const TableContext& context, const QString& kind,
                                     const QStringList& words,
                                     const std::vector<std::string>& wanted = {}) {
    for (qsizetype length = words.size(); length > 0; --length) {
        for (qsizetype first = 0; first + length <= words.size(); ++first) {
            const auto id = context.find(kind, words.mid(first, length).join(' '));
            if (id && (wanted.empty() || contains(wanted, *id))) {
                return Mentioned{*id, words.first(first) + words.mid(first + length)};
            }
        }
    }
    return std::nullopt;
}

} // namespace

GridCell LooseAnswers::figure(const HeadingIndex& index, const MemberColumn& column,
                              const GridCell& cell) const {
    static const QRegularExpression form(
        R"(^([^\d+\x{2010}-\x{2014}\x{2212}<>-]*))"
        R"(([+-]?\d(?:[\d., ]*\d)?(?: ?(?:kk|k|mil|m)\b)?(?: ?%)?)([^\d+-]*)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(cell.text.simplified());
    if (column.isTotal() && m_context.game.stat(column.subject).unit == Unit::Percent &&
        m_context.table.isOneOf("zero", cell.text)) {
        return numberCell(0);
    }
    if (cell.number || isAssumed(cell) || !match.hasMatch()) {
        return cell;
    }
    const QString around = match.captured(1) + ' ' + match.captured(3);
    QString words = ' ' + wordsIn(around).join(' ') + ' ';
    const bool worded = !words.trimmed().isEmpty() || around.contains('~');
    for (const QString& about : m_context.table.list("about")) {
        words.replace(' ' + wordsIn(about).join(' ') + ' ', " ");
    }
    return worded && (words.trimmed().isEmpty() || index.find(words).contains(column.id))
               ? GridCell{match.captured(2)}
               : cell;
}

std::optional<LooseAnswers::ClassAnswer> LooseAnswers::classIn(const QString& text) const {
    const QStringList words = meaningfulWords(m_context, text);
    if (const std::optional<Mentioned> named = mentionedIn(m_context, "class", words)) {
        const std::vector<std::string>& branches = m_context.game.classInfo(named->id).branches;
        const auto branch = mentionedIn(m_context, "branch", named->otherWords, branches);
        const bool sure =
            branch && std::ranges::all_of(branch->otherWords, [&](const QString& word) {
                return !m_context.find("class", word) &&
                       m_context.find("branch", word).value_or(branch->id) == branch->id;
            });
        return ClassAnswer{qs(named->id), sure ? qs(branch->id) : named->otherWords.join(' ')};
    }
    const std::string branch = m_context.find("branch", words.join(' ')).value_or("");
    const auto owner = std::ranges::find_if(m_context.game.classes, [&](const ClassInfo& info) {
        return contains(info.branches, branch);
    });
    return owner == m_context.game.classes.end()
               ? std::nullopt
               : std::optional(ClassAnswer{qs(owner->id), qs(branch)});
}

std::string LooseAnswers::weaponTypeFor(const QString& name, const Character& member) const {
    const std::vector<std::string>& wieldable = m_context.game.classInfo(member.classId).itemTypes;
    if (const auto named =
            mentionedIn(m_context, "type", wordsIn(name).mid(0, mostWordsInAnswer), wieldable)) {
        return named->id;
    }
    const Character model = m_context.typical.modelFor(
        {.classId = member.classId, .level = m_context.game.usualLevel, .branch = member.branch});
    const Item* weapon = wornIn(model, weaponSlot);
    return weapon == nullptr ? std::string() : weapon->type;
}

QStringList LooseAnswers::choices(const MemberColumn& column, const std::string& classId) const {
    const GameInfo& game = m_context.game;
    QStringList names;
    const auto add = [&](const char* kind, const std::vector<std::string>& ids) {
        for (const std::string& id : ids) {
            names << m_context.words.name(kind, id);
        }
    };
    for (const ClassInfo& info : game.classes) {
        if ((column.kind == ColumnKind::Class || column.kind == ColumnKind::Subclass) &&
            !info.foe) {
            add("class", {info.id});
        } else if (column.kind == ColumnKind::Branch && (classId.empty() || info.id == classId)) {
            add("branch", info.branches);
        }
    }
    if (column.kind == ColumnKind::Sex) {
        add("sex", game.sexes);
    } else if (column.kind == ColumnKind::Race) {
        add("race", game.races);
    }
    return names;
}

} // namespace yunque
