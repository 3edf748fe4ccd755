#include "app/document/selection.h"

#include "app/text/strings.h"
#include "core/analysis/blanks.h"
#include "core/analysis/hit_report.h"
#include "core/analysis/situation.h"
#include "core/model/find.h"

#include <tuple>

namespace yunque {

Selection::Selection(Document& document) : m_document(document) {
    connect(&document, &Document::wasReset, this, &Selection::restoreView);
    connect(&document, &Document::pathChanged, this, &Selection::takeViewAsSaved);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Selection::noteUnsavedWork);
    connect(&document, &Document::changed, this, &Selection::follow);
    restoreView();
}

QString Selection::subject() const {
    return QString::number(m_plansOpened) + '/' + qs(edited().id);
}

const Item* Selection::item() const {
    return findBy(edited().items, &Item::id, m_itemId);
}

std::string Selection::hitAttack() const {
    const std::string& chosen = isWholeFight() ? m_view.oneHit.attack : m_request.attack;
    const bool usable = chosen != rotationAttack && hasAttack(game(), on(Side::Attacker), chosen);
    return attackOf(game(), on(Side::Attacker), usable ? chosen : std::string()).id;
}

MatchupInput Selection::hitInput() const {
    MatchupRequest request = m_request;
    request.attack = hitAttack();
    return {m_document.plan(), request};
}

std::optional<MatchupInput> Selection::fightInput() const {
    MatchupRequest request = m_request;
    request.attack = rotationAttack;
    request.targetAttack.clear();
    return game().wholeFights ? std::optional(MatchupInput(m_document.plan(), request))
                              : std::nullopt;
}

std::vector<StatIndex> Selection::statsRead(Side side) const {
    return yunque::statsRead(m_resolved, m_steps, side);
}

Plan Selection::planWithView() const {
    Plan plan = m_document.plan();
    plan.view = m_view;
    return plan;
}

void Selection::discardUnsavedWork() {
    m_document.undoStack().setClean();
    takeViewAsSaved();
}

void Selection::select(const CharacterId& id) {
    if (id != edited().id) {
        m_itemId.clear();
        if (id == on(opposite(editedSide())).id) {
            m_view.edited = opposite(editedSide());
        } else {
            m_view.edited = m_document.find(id)->rival ? Side::Target : Side::Attacker;
            place(editedSide(), id);
        }
    }
    update();
}

void Selection::setCharacter(Side side, const CharacterId& id) {
    if (side == editedSide() && id != edited().id) {
        m_itemId.clear();
    }
    place(side, id);
    update();
}

void Selection::setMatchup(const CharacterId& attacker, const CharacterId& target,
                           const std::string& attack) {
    m_attacker = attacker;
    m_target = target;
    m_itemId.clear();
    m_view.edited = Side::Attacker;
    m_view.matchup.attack = attack;
    update();
}

void Selection::swapSides() {
    const CharacterId attacker = m_attacker;
    place(Side::Attacker, m_target);
    place(Side::Target, attacker);
    m_view.edited = opposite(editedSide());
    m_view.charts.clear();
    update();
}

void Selection::selectItem(const std::string& id) {
    if (id != m_itemId) {
        m_itemId = id;
        Q_EMIT changed();
    }
}

void Selection::changeSituation(const Situation& values) {
    const AttackInfo& attack = attackOf(game(), on(Side::Attacker), m_request.attack);
    for (const auto& [id, value] : values) {
        const SituationKey& key = *findBy(game().situation, &SituationKey::id, id);
        setOrErase(m_view.matchup.situation, id,
                   value == usualValue(key, attack) ? std::nullopt
                                                    : std::optional(situationText(key, value)));
    }
    update();
}

bool Selection::changeView(const std::function<void(View&)>& change) {
    change(m_view);
    update();
    return true;
}

bool Selection::edit(const QString& description, const Document::Edit& change) {
    return m_document.editCharacter(edited().id, description, change);
}

void Selection::restoreView() {
    const Plan& plan = m_document.plan();
    ++m_plansOpened;
    m_itemId.clear();
    m_lastAttacks.clear();
    m_view = plan.view.value_or(View());
    m_savedView = m_view;
    if (!plan.view || !checkView(plan)) {
        m_view.matchup = {plan.characters.front().name,
                          plan.characters[plan.characters.size() > 1 ? 1 : 0].name};
    }
    m_attacker = characterNamed(plan, m_view.matchup.attacker).id;
    m_target = characterNamed(plan, m_view.matchup.target).id;
    update();
}

void Selection::takeViewAsSaved() {
    m_savedView = m_view;
    noteUnsavedWork();
}

void Selection::noteUnsavedWork() {
    const auto entered = [](const View& view) {
        return std::tie(view.combos, view.search, view.ideal, view.reroll.wanted, view.hunt.absent,
                        view.readRival.hits, view.readRival.unknowns, view.guild.coming,
                        view.guild.fixedPairs, view.readings);
    };
    const auto chosen = [](const View& view) {
        return std::tie(view.goal, view.everyone, view.matchup.targetAttack, view.charts,
                        view.compare);
    };
    const bool now = !m_document.undoStack().isClean() || entered(m_view) != entered(m_savedView) ||
                     (!m_document.path().isEmpty() && chosen(m_view) != chosen(m_savedView));
    if (std::exchange(m_hasUnsavedWork, now) != now) {
        Q_EMIT unsavedWorkChanged(now);
    }
}

void Selection::follow(const Document::Change& change) {
    for (const Side side : {Side::Attacker, Side::Target}) {
        const bool attacks = side == Side::Attacker;
        if (m_document.find(attacks ? m_attacker : m_target) == nullptr) {
            const std::vector<Character>& all = m_document.characters();
            const bool taken = all.front().id == (attacks ? m_target : m_attacker);
            place(side, all[taken && all.size() > 1 ? 1 : 0].id);
        }
    }

    // A new character or an undone edit is brought into view; the other side is already there.
    using Change = Document::Change::Kind;
    const bool inView = change.character == m_attacker || change.character == m_target;
    const bool wanted = change.kind == Change::Added || (change.kind == Change::Edited && !inView);
    if (wanted && m_document.find(change.character) != nullptr) {
        select(change.character);
    } else {
        update();
    }
}

void Selection::place(Side side, const CharacterId& id) {
    if (side == Side::Attacker && id != m_attacker) {
        m_view.matchup.attack = valueOr(m_lastAttacks, id);
    }
    (side == Side::Attacker ? m_attacker : m_target) = id;
}

void Selection::update() {
    MatchupRequest& request = m_view.matchup;
    request.attacker = on(Side::Attacker).name;
    request.target = on(Side::Target).name;
    if (request.attack == rotationAttack ||
        !hasAttack(game(), on(Side::Attacker), request.attack)) {
        request.attack.clear();
    }
    if (request.targetAttack == rotationAttack ||
        !hasAttack(game(), on(Side::Target), request.targetAttack)) {
        request.targetAttack.clear();
    }
    m_lastAttacks[m_attacker] = request.attack;

    // Other rules may not take a key that these did.
    const AttackInfo& attack = attackOf(game(), on(Side::Attacker), request.attack);
    std::erase_if(request.situation, [&](const auto& entry) {
        return !attempt([&] { return readSituation(game(), attack, {entry}); });
    });
    m_request = request;
    if (game().wholeFights && request.attack.empty()) {
        m_request.attack = rotationAttack;
        m_request.targetAttack.clear();
    }
    m_resolved = input().resolve();

    // A hit that cannot be computed is reported by Results; the editors just list fewer stats.
    m_steps = attempt([&] {
                  return isWholeFight() ? std::vector<Step>()
                                        : m_resolved.rules->steps(m_resolved.matchup, {});
              }).value_or(std::vector<Step>());
    m_flags =
        attempt([&] { return matchupFlags(m_resolved, m_steps); }).value_or(std::vector<Flag>());

    const std::vector<WornItem>& worn = editedSheet().fighter.build->worn;
    if (item() == nullptr && !worn.empty()) {
        m_itemId = worn.front().item.id;
    }
    noteUnsavedWork();
    Q_EMIT changed();
}

} // namespace yunque
