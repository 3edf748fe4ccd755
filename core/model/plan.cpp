#include "core/model/plan.h"

#include "core/model/find.h"

namespace yunque {
namespace {

template <class AnyCharacter>
auto* gearSetOf(AnyCharacter& character, const std::string& name) {
    const std::string& wanted = name.empty() ? character.worn : name;
    if (wanted.empty() && !character.gearSets.empty()) {
        return &character.gearSets.front();
    }
    return findBy(character.gearSets, &GearSet::name, wanted);
}

} // namespace

const GearSet* findGearSet(const Character& character, const std::string& name) {
    return gearSetOf(character, name);
}

GearSet* findGearSet(Character& character, const std::string& name) {
    return gearSetOf(character, name);
}

const std::string& titleOf(const Item& item) {
    return item.name.empty() ? item.id : item.name;
}

} // namespace yunque
