#include "app/io/roster/cells/table_context.h"

#include "app/text/language.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/item_figures.h"

#include <QRegularExpression>

namespace yunque {

QString familyOf(const QString& columnId) {
    return columnId.contains('/') ? columnId.section('/', 0, 0) : QString();
}

std::string subjectOf(const QString& columnId) {
    return columnId.section('/', 1).toStdString();
}

TableContext::TableContext(const RuleSet& ruleSet, Glossary glossary,
                           std::span<const StockItem> items)
    : rules(ruleSet), game(ruleSet.info()), words(std::move(glossary)), stock(items),
      table(game.folder) {
    addNames();
    addColumns();
    addWeapons();
}

const MemberColumn* TableContext::column(const QString& id) const {
    return m_places.contains(id) ? &columns[m_places[id]] : nullptr;
}

const FigureInfo* TableContext::range(const std::string& id) const {
    const FigureInfo* figure = findBy(game.setFigures, &FigureInfo::id, id);
    if (figure == nullptr) {
        figure = findBy(figuresOf(game, weaponSlot), &FigureInfo::id, id);
    }
    return figure == nullptr || figure->upTo.empty() ? nullptr : figure;
}

std::optional<std::string> TableContext::find(const QString& kind, const QString& text,
                                              const std::string& classId) const {
    QStringList ids = m_names.value(kind).find(tightKey(text));
    if (!ids.contains(text)) {
        const QStringList own = m_names.value(kind + '/' + qs(classId)).find(tightKey(text));
        ids = own.isEmpty() ? ids : own;
    }
    return ids.size() == 1 ? std::optional(ids.front().toStdString()) : std::nullopt;
}

QString TableContext::written(const QString& kind, const std::string& id,
                              const std::string& classId) const {
    static const QRegularExpression separator("[;,()]");
    const QString name = words.name((kind == "skill" ? kindOfSkill(id) : kind).toStdString(), id);
    const bool listed = kind == "skill" || kind == "buff" || kind == "stat" || kind == "type";
    return find(kind, name, classId) == id && !(listed && name.contains(separator)) ? name : qs(id);
}

QString TableContext::kindOfSkill(const std::string& id) const {
    if (findBy(game.attacks, &AttackInfo::id, id) != nullptr) {
        return "attack";
    }
    return findBy(game.buffs, &BuffInfo::id, id) != nullptr ? "buff" : "skill";
}

void TableContext::addColumns() {
    const bool branches =
        std::ranges::any_of(game.classes, [](const auto& one) { return !one.branches.empty(); });
    const bool subclasses = std::ranges::any_of(game.classes, &ClassInfo::takesSubclass);
    const std::initializer_list<std::pair<const char*, bool>> first{{"name", true},
                                                                    {"class", true},
                                                                    {"level", true},
                                                                    {"team", true},
                                                                    {"branch", branches},
                                                                    {"sex", !game.sexes.empty()},
                                                                    {"race", !game.races.empty()},
                                                                    {"subclass", subclasses},
                                                                    {"subclass_level", subclasses},
                                                                    {"usual_attack", true},
                                                                    {"weapon", true}};
    for (const auto& [id, wanted] : first) {
        if (wanted) {
            addColumn(id, QString(id).endsWith("level"));
        }
    }

    addTotalColumns();
    if (!m_skills.empty()) {
        addColumn("skills", false);
    }
    if (!game.buffs.empty()) {
        addColumn("buffs", false);
    }
    for (const char* id : {"pinned", "rival", "assumed", "note", "id"}) {
        addColumn(id, false);
    }
    addSkillColumns();
}

void TableContext::addSkillColumns() {
    const auto nameOf = [&](const std::string& id) {
        return words.name(kindOfSkill(id).toStdString(), id);
    };
    const QString pattern = table["skill_level"][currentLanguageCode()].toString();
    for (const std::string& id : m_skills) {
        QString heading = pattern.arg(nameOf(id));
        const AttackInfo* attack = findBy(game.attacks, &AttackInfo::id, id);
        if (attack != nullptr && std::ranges::count(m_skills, nameOf(id), nameOf) > 1) {
            heading += " (" + words.name("class", attack->classId) + ')';
        }
        addColumn("skill/" + qs(id), false, heading);
    }
}

void TableContext::addTotalColumns() {
    const auto addIfHeaded = [&](const QString& id, bool numeric) {
        if (!table.heading(id).isEmpty()) {
            addColumn(id, numeric);
        }
    };
    for (const StatInfo& stat : game.stats) {
        addColumn("stat/" + qs(stat.id), true, words.stat(stat.id));
        addIfHeaded("shown/" + qs(stat.id), true);
        addIfHeaded("base/" + qs(stat.id), true);
    }
    for (const auto* figures : {&game.setFigures, &figuresOf(game, weaponSlot)}) {
        for (const FigureInfo& figure : *figures) {
            addIfHeaded("range/" + qs(figure.id), false);
        }
    }
}

void TableContext::addColumn(const QString& id, bool numeric, const QString& fallbackHeading) {
    const QString heading = table.heading(id);
    m_places[id] = columns.size();
    columns.push_back({id, heading.isEmpty() ? fallbackHeading : heading, numeric});
}

void TableContext::addNames() {
    const auto addAll = [&](const QString& kind, const std::vector<std::string>& ids) {
        for (const std::string& id : ids) {
            addName(kind, id);
        }
    };
    const auto addWithLevel = [&](const std::string& id, bool hasLevel) {
        addName("skill", id);
        if (hasLevel && !contains(m_skills, id)) {
            m_skills.push_back(id);
        }
    };

    for (const ClassInfo& info : game.classes) {
        addName("class", info.id);
        addAll("branch", info.branches);
    }
    addAll("sex", game.sexes);
    for (const std::string& race : game.races) {
        addName("race", race);
        for (const std::string& sex : game.sexes) {
            addName("race", (race + '_').append(sex));
        }
    }
    if (const SlotInfo* slot = findBy(game.slots, &SlotInfo::id, weaponSlot)) {
        addAll("type", slot->types);
    }
    for (const StatInfo& stat : game.stats) {
        addName("stat", stat.id);
    }
    for (const AttackInfo& attack : game.attacks) {
        addName("attack", attack.id);
        addWithLevel(attack.id, !attack.classId.empty());
    }
    for (const BuffInfo& buff : game.buffs) {
        addName("buff", buff.id);
        addWithLevel(buff.id, !buff.classId.empty());
    }
    for (const PassiveInfo& passive : game.passives) {
        addWithLevel(passive.id, true);
    }
}

void TableContext::addName(const QString& kind, const std::string& id) {
    const AttackInfo* attack = findBy(game.attacks, &AttackInfo::id, id);
    m_names[kind].add(tightKey(qs(id)), qs(id), 0);
    for (const QString& name : table.names(kind == "skill" ? kindOfSkill(id) : kind, id)) {
        m_names[kind].add(tightKey(name), qs(id), 1);
        if (attack != nullptr && !attack->classId.empty()) {
            m_names[kind + '/' + qs(attack->classId)].add(tightKey(name), qs(id), 0);
        }
    }
    if (kind == "stat") {
        for (const QString& heading : table.headings("stat/" + qs(id))) {
            m_names[kind].add(tightKey(heading), qs(id), 2);
        }
    }
}

void TableContext::addWeapons() {
    for (std::size_t place = 0; place < stock.size(); ++place) {
        const StockItem& item = stock[place];
        if (item.slot != weaponSlot && !contains(item.fits, weaponSlot)) {
            continue;
        }
        const QStringList names =
            item.name.empty() ? table.names("item", item.id()) : QStringList{qs(item.name)};
        for (const QString& name : names) {
            weapons.add(tightKey(name), QString::number(place), 0);
        }
    }
}

} // namespace yunque
