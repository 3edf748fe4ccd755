#include "app/widgets/matchup/set_box.h"

#include "app/text/strings.h"
#include "app/widgets/look/parts.h"

namespace yunque {

SetBox::SetBox(Planner& planner, std::optional<Side> side) : m_planner(planner), m_side(side) {
    setUpComboBox(this, side ? qs(idOf(*side)) + "_set" : "edited_set", tr("Gear set"));
    connect(&planner.selection, &Selection::changed, this, &SetBox::follow);
    connect(this, &QComboBox::activated, this, &SetBox::wear);
    follow();
}

int SetBox::characterIndex() const {
    return m_planner.selection.indexOf(m_side.value_or(m_planner.selection.editedSide()));
}

void SetBox::follow() {
    const Character& character = m_planner.document.character(characterIndex());
    std::vector<Choice> sets;
    sets.reserve(character.gearSets.size());
    for (const GearSet& set : character.gearSets) {
        sets.push_back({qs(set.name), qs(set.name)});
    }
    setEnabled(!sets.empty());
    if (m_side && (sets.size() < 2 || parentWidget() != nullptr)) {
        setHidden(sets.size() < 2);
    }
    showChoices(this, sets.empty() ? std::vector<Choice>{{{}, tr("No set yet")}} : sets,
                qs(character.worn));
}

void SetBox::wear() {
    const std::string name = currentData().toString().toStdString();
    m_planner.document.editCharacter(characterIndex(), tr("wear “%1”").arg(qs(name)),
                                     [&](Character& edited) {
                                         if (findGearSet(edited)->name != name) {
                                             edited.worn = name;
                                         }
                                     });
}

} // namespace yunque
