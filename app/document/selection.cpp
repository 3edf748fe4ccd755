#include "app/document/selection.h"

#include "core/analysis/blanks.h"
#include "core/analysis/hit_report.h"
#include "core/analysis/situation.h"
#include "core/model/find.h"

namespace yunque {

Selection::Selection(Document& document) : m_document(document) {
    connect(&document, &Document::wasReset, this, &Selection::restoreView);
    connect(&document, &Document::charactersReplaced, this, &Selection::onReplaced);
    connect(&document, &Document::rulesChanged, this, &Selection::update);
    connect(&document, &Document::characterInserted, this, &Selection::onInserted);
    connect(&document, &Document::characterRemoved, this, &Selection::onRemoved);

    // An undone edit is brought into view; a change of set on the other side is already there.
    connect(&document, &Document::characterChanged, this, [this](int index) {
        if (index == m_attacker || index == m_target) {
            update();
        } else {
            select(index);
        }
    });
    restoreView();
}

QString Selection::subject() const {
    return QString("%1/%2").arg(m_rearrangements).arg(editedIndex());
}

const Item* Selection::item() const {
    return findBy(edited().items, &Item::id, m_itemId);
}

std::vector<StatIndex> Selection::statsRead(Side side) const {
    return yunque::statsRead(m_resolved, m_steps, side);
}

std::vector<ChartInfo> Selection::charts() const {
    std::vector<ChartInfo> charts = m_document.rules().defaultCharts(m_resolved.matchup);
    for (const auto& [chart, stat] : m_charts) {
        charts.at(chart) = {stat};
    }
    return charts;
}

Plan Selection::planWithView() const {
    Plan plan = m_document.plan();
    plan.view = View{m_request, plan.view ? plan.view->otherKeys : OtherKeys()};
    return plan;
}

void Selection::select(int index) {
    if (index != editedIndex()) {
        m_itemId.clear();
        if (index == indexOf(opposite(m_editedSide))) {
            m_editedSide = opposite(m_editedSide);
        } else {
            m_editedSide = m_document.character(index).rival ? Side::Target : Side::Attacker;
            place(m_editedSide, index);
        }
    }
    update();
}

void Selection::setCharacter(Side side, int index) {
    if (side == m_editedSide && index != editedIndex()) {
        m_itemId.clear();
    }
    place(side, index);
    update();
}

void Selection::setMatchup(int attacker, int target, const std::string& attack) {
    m_attacker = attacker;
    m_target = target;
    m_editedSide = Side::Attacker;
    m_itemId.clear();
    m_request.attack = attack;
    update();
}

void Selection::swapSides() {
    const int attacker = m_attacker;
    place(Side::Attacker, m_target);
    place(Side::Target, attacker);
    m_editedSide = opposite(m_editedSide);
    m_charts.clear();
    update();
}

void Selection::selectItem(const std::string& id) {
    if (id != m_itemId) {
        m_itemId = id;
        Q_EMIT changed();
    }
}

void Selection::setAttack(const std::string& id) {
    m_request.attack = id;
    update();
}

void Selection::changeSituation(const Situation& values) {
    const GameInfo& game = m_document.game();
    const AttackInfo& attack = *findBy(game.attacks, &AttackInfo::id, m_resolved.matchup.attack);
    for (const auto& [id, value] : values) {
        const SituationKey& key = *findBy(game.situation, &SituationKey::id, id);
        setOrErase(m_request.situation, id,
                   value == usualValue(key, attack) ? std::nullopt
                                                    : std::optional(situationText(key, value)));
    }
    update();
}

void Selection::setRoll(Roll roll) {
    m_request.roll = roll;
    update();
}

void Selection::setChart(int chart, std::optional<StatRef> stat) {
    if (stat) {
        m_charts[chart] = *stat;
    } else {
        m_charts.erase(chart);
    }
    Q_EMIT changed();
}

bool Selection::edit(const QString& description, const Document::Edit& change) {
    return m_document.editCharacter(editedIndex(), description, change);
}

void Selection::restoreView() {
    const Plan& plan = m_document.plan();
    const auto indexNamed = [&](const std::string& name) {
        return static_cast<int>(&characterNamed(plan, name) - plan.characters.data());
    };

    ++m_rearrangements;
    m_attacker = 0;
    m_target = std::min(1, m_document.characterCount() - 1);
    m_editedSide = Side::Attacker;
    m_itemId.clear();
    m_charts.clear();
    m_lastAttacks.clear();
    m_request = {};

    if (plan.view && checkView(plan)) {
        m_request = plan.view->matchup;
        m_attacker = indexNamed(m_request.attacker);
        m_target = indexNamed(m_request.target);
    }
    update();
}

void Selection::onInserted(int index) {
    ++m_rearrangements;
    m_attacker += m_attacker >= index ? 1 : 0;
    m_target += m_target >= index ? 1 : 0;
    select(index);
}

void Selection::onRemoved(int index) {
    ++m_rearrangements;
    const bool lostAttacker = m_attacker == index;
    const bool lostTarget = m_target == index;
    if (editedIndex() == index) {
        m_itemId.clear();
    }
    m_attacker -= m_attacker > index ? 1 : 0;
    m_target -= m_target > index ? 1 : 0;

    const auto otherThan = [&](int taken) {
        return taken == 0 ? std::min(1, m_document.characterCount() - 1) : 0;
    };
    if (lostAttacker) {
        m_attacker = -1;
        place(Side::Attacker, otherThan(lostTarget ? -1 : m_target));
    }
    if (lostTarget) {
        m_target = otherThan(m_attacker);
    }
    update();
}

void Selection::onReplaced() {
    ++m_rearrangements;
    const std::vector<Character>& characters = m_document.plan().characters;
    const auto follow = [&](const std::string& name, int index) {
        const Character* same = findBy(characters, &Character::name, name);
        return same == nullptr ? std::min(index, m_document.characterCount() - 1)
                               : static_cast<int>(same - characters.data());
    };
    m_attacker = follow(m_request.attacker, m_attacker);
    m_target = follow(m_request.target, m_target);
    update();
}

void Selection::place(Side side, int index) {
    if (side == Side::Attacker && index != m_attacker) {
        m_request.attack = valueOr(m_lastAttacks, m_document.character(index).name);
    }
    (side == Side::Attacker ? m_attacker : m_target) = index;
}

void Selection::update() {
    const Character& attacker = m_document.character(m_attacker);
    m_request.attacker = attacker.name;
    m_request.target = m_document.character(m_target).name;
    if (!hasAttack(m_document.game(), attacker, m_request.attack)) {
        m_request.attack.clear();
    }

    m_lastAttacks[attacker.name] = m_request.attack;

    m_resolved = resolveMatchup(m_document.plan(), m_request);

    // A key that this attack does not read is kept for the next that does, without remark.
    std::erase_if(m_resolved.flags,
                  [](const Flag& flag) { return flag.topic == FlagTopic::UnusedSituation; });

    // A hit that cannot be computed is reported by Results; the editors just list fewer stats.
    m_steps = attempt([&] {
                  return m_resolved.rules->steps(m_resolved.matchup, {});
              }).value_or(std::vector<Step>());
    m_flags = matchupFlags(m_resolved, m_steps);

    const std::vector<WornItem>& worn = editedSheet().fighter.build->worn;
    if (item() == nullptr && !worn.empty()) {
        m_itemId = worn.front().item.id;
    }
    Q_EMIT changed();
}

} // namespace yunque
