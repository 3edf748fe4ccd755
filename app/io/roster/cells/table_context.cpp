#include "app/io/roster/cells/table_context.h"

#include "app/io/plans/built_in_plans.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/item_figures.h"

#include <QRegularExpression>

namespace yunque {

TotalKind totalKindOf(const MemberColumn& column) {
    if (column.kind == ColumnKind::Shown) {
        return TotalKind::Shown;
    }
    return column.kind == ColumnKind::Base ? TotalKind::Base : TotalKind::Total;
}

void setMark(std::set<std::string>& marks, const std::string& id, bool assumed) {
    if (assumed) {
        marks.insert(id);
    } else {
        marks.erase(id);
    }
}

TableContext::TableContext(const RuleSet& ruleSet, Glossary glossary,
                           std::span<const StockItem> items)
    : rules(ruleSet), game(ruleSet.info()), words(std::move(glossary)), stock(items),
      table(game.folder), typical(typicalOf(rules, words)) {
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
    const auto add = [&](const char* id, ColumnKind kind, bool wanted = true) {
        if (wanted) {
            addColumn(
                {id, {}, kind == ColumnKind::Level || kind == ColumnKind::SubclassLevel, kind});
        }
    };
    add("name", ColumnKind::Name);
    add("class", ColumnKind::Class);
    add("level", ColumnKind::Level);
    add("team", ColumnKind::Team);
    add("branch", ColumnKind::Branch, branches);
    add("sex", ColumnKind::Sex, !game.sexes.empty());
    add("race", ColumnKind::Race, !game.races.empty());
    add("subclass", ColumnKind::Subclass, subclasses);
    add("subclass_level", ColumnKind::SubclassLevel, subclasses);
    add("usual_attack", ColumnKind::UsualAttack);
    add("weapon", ColumnKind::Weapon);
    addTotalColumns();
    add("skills", ColumnKind::Skills, !m_skills.empty());
    add("buffs", ColumnKind::Buffs, !game.buffs.empty());
    add("rotation", ColumnKind::Rotation, game.wholeFights);
    add("pinned", ColumnKind::Pinned);
    add("rival", ColumnKind::Rival);
    add("assumed", ColumnKind::Assumed);
    add("note", ColumnKind::Note);
    add("id", ColumnKind::Id);
    add("fill", ColumnKind::Fill);
    addSkillColumns();
}

void TableContext::addSkillColumns() {
    const auto nameOf = [&](const std::string& id) {
        return words.name(kindOfSkill(id).toStdString(), id);
    };
    const QString pattern = table.local("skill_level");
    for (const std::string& id : m_skills) {
        QString heading = pattern.arg(nameOf(id));
        const AttackInfo* attack = findBy(game.attacks, &AttackInfo::id, id);
        if (attack != nullptr && std::ranges::count(m_skills, nameOf(id), nameOf) > 1) {
            heading += " (" + words.name("class", attack->classId) + ')';
        }
        addColumn({"skill/" + qs(id), heading, false, ColumnKind::Skill, id});
    }
}

void TableContext::addTotalColumns() {
    const auto addIfHeaded = [&](const char* prefix, ColumnKind kind, const std::string& subject) {
        if (const QString id = prefix + qs(subject); !table.heading(id).isEmpty()) {
            addColumn({id, {}, kind != ColumnKind::Range, kind, subject});
        }
    };
    for (const StatInfo& stat : game.stats) {
        if (stat.ofMonsters) {
            continue;
        }
        addColumn({"stat/" + qs(stat.id), words.stat(stat.id), true, ColumnKind::Total, stat.id});
        addIfHeaded("shown/", ColumnKind::Shown, stat.id);
        addIfHeaded("base/", ColumnKind::Base, stat.id);
    }
    for (const auto* figures : {&game.setFigures, &figuresOf(game, weaponSlot)}) {
        for (const FigureInfo& figure : *figures) {
            addIfHeaded("range/", ColumnKind::Range, figure.id);
        }
    }
}

void TableContext::addColumn(MemberColumn column) {
    if (const QString heading = table.heading(column.id); !heading.isEmpty()) {
        column.heading = heading;
    }
    m_places[column.id] = columns.size();
    columns.push_back(std::move(column));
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
            weapons.add(table.key(name), QString::number(place), 1);
        }
    }
}

} // namespace yunque
