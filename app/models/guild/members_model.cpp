#include "app/models/guild/members_model.h"

#include "app/models/cells.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

#include <QDate>
#include <QSettings>

#include <iterator>

namespace yunque {
namespace {

constexpr const char* hiddenOwnColumns = "hidden_own_columns";

QString settingFor(const GameInfo& game) {
    return "roster_columns/" + qs(game.folder);
}

/// A column that comes from the fight against the chosen rival.
struct FightColumn {
    QString id;
    double (*of)(const Standing&);
    int decimals = 0;
};

const FightColumn* fightColumn(const QString& id) {
    static const std::vector<FightColumn> columns{
        {"dealt", [](const Standing& one) { return one.dealt; }},
        {"taken", [](const Standing& one) { return one.taken; }},
        {"kill",
         [](const Standing& one) {
             return std::isnan(one.secondsToKill) ? one.hitsToKill : one.secondsToKill;
         },
         1},
        {"edge", [](const Standing& one) { return one.edge; }, 2}};
    return findBy(columns, &FightColumn::id, id);
}

QStringList each(const std::vector<Report::Fault>& faults, QString Report::Fault::* part) {
    QStringList texts;
    std::ranges::transform(faults, std::back_inserter(texts), part);
    return texts;
}

} // namespace

MembersModel::MembersModel(const Selection& selection, const Catalogs& catalogs, const Guild& guild)
    : m_document(selection.document()), m_catalogs(catalogs), m_guild(guild) {
    connect(&selection, &Selection::changed, this, &MembersModel::follow);
    connect(&guild.standings, &Computation::stateChanged, this,
            [this] { announce(0, rowCount() - 1); });
    connect(&catalogs, &Catalogs::changed, this, [this] {
        m_rules = nullptr;
        follow();
    });
    connect(&m_document, &Document::aboutToReset, this, [this] {
        beginResetModel();
        m_rules = nullptr;
        m_characters.clear();
        endResetModel();
    });
    follow();
}

void MembersModel::setWatched(bool watched) {
    m_watched = watched;
    follow();
}

void MembersModel::showColumn(const QString& id, bool shown) {
    if (id == "name" || shown == m_shown.contains(id)) {
        return;
    }
    beginResetModel();
    if (shown) {
        m_shown.insert(m_shown.contains("flags") ? m_shown.indexOf("flags") : m_shown.size(), id);
    } else {
        m_shown.removeAll(id);
    }
    m_members.assign(m_characters.size(), std::nullopt);
    endResetModel();
    QSettings settings;
    if (ownHeadingOf(id).isEmpty()) {
        settings.setValue(settingFor(m_document.game()), m_shown);
        return;
    }
    QStringList hidden = settings.value(hiddenOwnColumns).toStringList();
    hidden.removeAll(id);
    settings.setValue(hiddenOwnColumns, shown ? hidden : hidden << id);
}

GridCell MembersModel::cell(int row, int column) const {
    const QString& id = m_shown[column];
    const Character& character = m_characters[row];
    if (const FightColumn* computed = fightColumn(id)) {
        const double figure = computed->of(standing(row));
        const double scale = std::pow(10, computed->decimals);
        return std::isfinite(figure) ? numberCell(std::round(figure * scale) / scale)
                                     : GridCell{std::isnan(figure) ? QString() : tr("never")};
    }
    if (id == "flags") {
        return {each(member(row).faults, &Report::Fault::text).join(' ')};
    }
    if (id == "updated") {
        const QDate day = QDate::fromString(qs(character.updated), Qt::ISODate);
        return {day.isValid() ? QLocale().toString(day, QLocale::ShortFormat)
                              : qs(character.updated)};
    }
    return member(row).cells[column];
}

bool MembersModel::edit(const std::vector<Edit>& edits, const QString& description) {
    std::map<int, MemberColumns::Cells> byRow;
    for (const Edit& one : edits) {
        if (!isComputed(one.columnId)) {
            byRow[one.row][one.columnId] = one.value;
        }
    }

    std::vector<Character> characters = m_document.plan().characters;
    for (const auto& [row, cells] : byRow) {
        if (const auto applied = m_columns->apply(characters[row], cells); !applied) {
            m_document.refuse(qs(characters[row].name) + ": " + applied.error());
            return false;
        }
        const bool onlyFiled =
            cells.size() == 1 && (cells.contains("team") || cells.contains("note") ||
                                  !ownHeadingOf(cells.begin()->first).isEmpty());
        if (characters[row] != m_characters[row] && !onlyFiled) {
            characters[row].updated = QDate::currentDate().toString(Qt::ISODate).toStdString();
        }
    }
    return m_document.replaceCharacters(std::move(characters), description);
}

bool MembersModel::fits(const Grid& pasted, int firstColumn) const {
    return m_columns->fits(pasted, m_shown.mid(firstColumn));
}

bool MembersModel::isComputed(const QString& id) const {
    return fightColumn(id) != nullptr || id == "flags" || id == "updated";
}

int MembersModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_characters.size());
}

int MembersModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

QVariant MembersModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const QString& id = m_shown[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return text(index.row(), index.column());
    case Qt::EditRole:
        return cell(index.row(), index.column()).text;
    case Qt::ToolTipRole:
        return plainTip(tipAt(index.row(), index.column()));
    case Qt::TextAlignmentRole:
        return ((columnAt(index.column()).numeric ? Qt::AlignRight : Qt::AlignLeft) |
                Qt::AlignVCenter)
            .toInt();
    case SortRole: {
        if (id == "flags") {
            return static_cast<int>(member(index.row()).faults.size());
        }
        if (id == "updated") {
            return qs(m_characters[index.row()].updated);
        }
        const GridCell one = cell(index.row(), index.column());
        const double blank = one.text.isEmpty() ? -1e18 : 1e18;
        return columnAt(index.column()).numeric ? QVariant(one.number.value_or(blank))
                                                : QVariant(folded(one.text));
    }
    case ToneRole:
        return static_cast<int>(toneAt(index.row(), index.column()));
    case SuggestionsRole:
        return suggestions(index.row(), columnAt(index.column()).kind);
    default:
        return {};
    }
}

QVariant MembersModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const MemberColumn& column = columnAt(section);
    switch (role) {
    case Qt::DisplayRole:
        return column.heading;
    case Qt::ToolTipRole:
        return plainTip(tipOf(column));
    case Qt::TextAlignmentRole:
        return ((column.numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    default:
        return {};
    }
}

Qt::ItemFlags MembersModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
    return !index.isValid() || isComputed(m_shown[index.column()]) ? plain
                                                                   : plain | Qt::ItemIsEditable;
}

bool MembersModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    return role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable) &&
           edit({{index.row(), m_shown[index.column()], {value.toString()}}},
                tr("change “%1”").arg(columnAt(index.column()).heading));
}

void MembersModel::loadColumns() {
    const GameInfo& game = m_document.game();
    m_columns.emplace(*m_rules, m_document.words(), m_catalogs.stock());
    const bool bySeconds = m_byWholeFights && !game.inRounds;
    m_all = {{"dealt", bySeconds ? tr("Deals/s") : tr("Deals"), true},
             {"kill",
              bySeconds         ? tr("Seconds to kill")
              : m_byWholeFights ? tr("Rounds to kill")
                                : tr("Hits to kill"),
              true},
             {"flags", tr("Flags")},
             {"updated", tr("Updated")}};
    if (game.playersFight) {
        m_all.insert(m_all.begin() + 1, {{"taken", bySeconds ? tr("Takes/s") : tr("Takes"), true},
                                         {"edge", tr("Edge"), true}});
    }
    append(m_all, m_columns->all());

    const QStringList usual{"name",  "team", "class", "level",   "stat/max_hp", "dealt",
                            "taken", "kill", "edge",  "updated", "flags"};
    m_shown = QStringList{"name"} + QSettings().value(settingFor(game), usual).toStringList();
    m_shown.removeDuplicates();
    m_shown.removeIf(
        [this](const QString& id) { return findBy(m_all, &MemberColumn::id, id) == nullptr; });

    const QStringList hidden = QSettings().value(hiddenOwnColumns).toStringList();
    for (const QString& heading : m_ownHeadings) {
        m_all.push_back({ownColumnId(heading), heading});
        if (!hidden.contains(m_all.back().id)) {
            m_shown << m_all.back().id;
        }
    }
}

void MembersModel::follow() {
    if (!m_watched) {
        return;
    }
    const std::vector<Character>& characters = m_document.plan().characters;
    if (m_rules != &m_document.rules() || characters.size() != m_characters.size() ||
        m_byWholeFights != m_guild.byWholeFights() || m_ownHeadings != ownHeadingsIn(characters)) {
        beginResetModel();
        m_ownHeadings = ownHeadingsIn(characters);
        m_byWholeFights = m_guild.byWholeFights();
        m_rules = &m_document.rules();
        loadColumns();
        m_characters = characters;
        m_members.assign(characters.size(), std::nullopt);
        endResetModel();
        return;
    }
    std::vector<int> changed;
    for (int row = 0; row < rowCount(); ++row) {
        if (m_characters[row] != characters[row]) {
            m_characters[row] = characters[row];
            m_members[row].reset();
            changed.push_back(row);
        }
    }
    if (!changed.empty()) {
        announce(changed.front(), changed.back());
    }
}

void MembersModel::announce(int firstRow, int lastRow) {
    if (firstRow <= lastRow) {
        Q_EMIT dataChanged(index(firstRow, 0), index(lastRow, columnCount() - 1));
    }
}

const MembersModel::Member& MembersModel::member(int row) const {
    std::optional<Member>& cached = m_members[row];
    if (!cached) {
        cached = {m_columns->cells(m_characters[row], m_shown),
                  Report::faults(*m_rules, m_document.words(), m_characters[row])};
    }
    return *cached;
}

Standing MembersModel::standing(int row) const {
    const auto& standings = m_guild.standings;
    const bool sameQuestion = standings.value() != nullptr &&
                              standings.input()->rival.id == m_guild.rival().id &&
                              standings.input()->members.request == m_guild.request();
    const auto entry =
        sameQuestion ? valueOr(standings.value()->byId, m_characters[row].id) : nullptr;
    return entry ? entry->standing : Standing();
}

const MemberColumn& MembersModel::columnAt(int column) const {
    return *findBy(m_all, &MemberColumn::id, m_shown[column]);
}

QString MembersModel::tipOf(const MemberColumn& column) const {
    const GameInfo& game = m_document.game();
    const bool bySeconds = m_byWholeFights && !game.inRounds;
    const QMap<QString, QString> tips{
        {"dealt",
         bySeconds         ? tr("Damage a second in a whole fight, against the rival chosen above.")
         : m_byWholeFights ? tr("Damage a round in a whole fight, against the rival chosen above.")
                           : tr("The mean of a whole attack, against the rival chosen above.")},
        {"taken", bySeconds         ? tr("That rival's damage a second on this member.")
                  : m_byWholeFights ? tr("That rival's damage a round on this member.")
                                    : tr("The mean of that rival's whole attack on this member.")},
        {"kill", m_byWholeFights
                     ? tr("To kill the rival in a long fight, without potions.")
                     : tr("Single hits on average, misses included, to kill the rival.")},
        {"edge", HeatMap::meaning(HeatMap::Shading::Edge, m_byWholeFights, game)},
        {"flags", tr("Bonuses that are wasted, and gear that the game would not allow.")},
        {"updated", tr("When the member's figures were last imported or edited here.")},
    };
    return tips.value(column.id,
                      column.heading + '\n' + m_document.words().tip("stat", column.subject));
}

QString MembersModel::tipAt(int row, int column) const {
    if (m_shown[column] == "flags") {
        return each(member(row).faults, &Report::Fault::text).join('\n');
    }
    const QString whole = columnAt(column).numeric ? QString() : text(row, column);
    return isAssumed(cell(row, column))
               ? (whole + '\n' +
                  tr("Assumed from a typical character. Type the real figure over it."))
                     .trimmed()
               : whole;
}

Tone MembersModel::toneAt(int row, int column) const {
    const QString& id = m_shown[column];
    if (fightColumn(id) != nullptr ? m_guild.standings.stale() : isAssumed(cell(row, column))) {
        return Tone::Muted;
    }
    if (id == "edge") {
        return toneOfGain(standing(row).edge - 1);
    }
    return id == "flags"     ? Tone::Warning
           : id == "updated" ? Tone::Muted
           : isComputed(id)  ? Tone::Accent
                             : Tone::Normal;
}

QString MembersModel::text(int row, int column) const {
    if (m_shown[column] == "flags") {
        return each(member(row).faults, &Report::Fault::subject).join(", ");
    }
    const GridCell one = cell(row, column);
    if (!one.number) {
        return one.text;
    }
    if (const FightColumn* computed = fightColumn(m_shown[column])) {
        return formatFixed(*one.number, computed->decimals);
    }
    const QString figure = formatNumber(*one.number, 4);
    return marked(one.percent ? formatPercent(figure) : figure, isAssumed(one));
}

QStringList MembersModel::suggestions(int row, ColumnKind kind) const {
    const GameInfo& game = m_document.game();
    QStringList names;
    const auto add = [&](const char* what, const std::string& word) {
        names << m_document.words().name(what, word);
    };
    if (kind == ColumnKind::Team) {
        std::ranges::transform(m_guild.teams(), std::back_inserter(names), qs);
    } else if (kind == ColumnKind::Class || kind == ColumnKind::Subclass) {
        for (const ClassInfo& info : game.classes) {
            add("class", info.id);
        }
    } else if (kind == ColumnKind::Branch) {
        for (const std::string& branch :
             findBy(game.classes, &ClassInfo::id, m_characters[row].classId)->branches) {
            add("branch", branch);
        }
    } else if (kind == ColumnKind::UsualAttack) {
        for (const AttackInfo& attack : attacksOf(game, m_characters[row])) {
            add("attack", attack.id);
        }
    }
    return names;
}

} // namespace yunque
