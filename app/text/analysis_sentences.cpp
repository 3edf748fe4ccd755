#include "app/text/sentences.h"

#include "core/model/find.h"

#include <array>

namespace yunque {

namespace {

constexpr auto analysisSentences = std::to_array<Sentence>({
    // Computing
    {"roll_upside_down",
     QT_TRANSLATE_NOOP(
         "Core",
         "A roll's minimum, {low}, is above its maximum, {high}. Check for negative stats.")},
    {"too_many_rolls",
     QT_TRANSLATE_NOOP("Core", "This hit has {count} possible rolls, and the limit is {limit}. "
                               "Check the weapon's range and the stats.")},
    {"damage_too_large",
     QT_TRANSLATE_NOOP("Core", "The damage is too large to compute. Check for a mistyped bonus.")},
    {"formula_unexpected",
     QT_TRANSLATE_NOOP("Core", "The formula cannot go on like this at position {position}.")},
    {"formula_needs_value",
     QT_TRANSLATE_NOOP("Core", "The formula needs a number or a name at position {position}.")},
    {"formula_needs_sign",
     QT_TRANSLATE_NOOP("Core", "The formula needs “{what}” at position {position}.")},
    {"formula_unknown_name",
     QT_TRANSLATE_NOOP("Core", "Unknown name “{what}” at position {position} of the formula.")},
    {"formula_rolled_end",
     QT_TRANSLATE_NOOP("Core", "The ends of a roll cannot use “{what}”, at position {position}, "
                               "which is itself rolled.")},
    {"formula_too_deep",
     QT_TRANSLATE_NOOP("Core", "The formula is nested too deeply at position {position}.")},

    // Whole fights
    {"no_whole_fights",
     QT_TRANSLATE_NOOP("Core", "This game has no whole fights (“rotation”). Choose one attack.")},
    {"rotation_is_no_hit",
     QT_TRANSLATE_NOOP("Core", "“rotation” is a whole fight, and this needs one attack.")},
    {"attack_unused",
     QT_TRANSLATE_NOOP(
         "Core",
         "In a whole fight each side uses its rotation, so choosing {attack} changes nothing.")},
    {"bad_potions",
     QT_TRANSLATE_NOOP("Core", "Potions heal from 0 to 100 % of the HP a second, not {found}.")},
    {"duel_needs_hp",
     QT_TRANSLATE_NOOP(
         "Core", "The chance to win is not computed: {name} must have from 1 to {limit} HP.")},
    {"duel_too_long",
     QT_TRANSLATE_NOOP(
         "Core",
         "The chance to win is not computed: {name} would attack more than {limit} times.")},

    // What to change
    {"gain_none", QT_TRANSLATE_NOOP("Core", "It changes nothing in this matchup.")},
    {"gain_unhurt", QT_TRANSLATE_NOOP("Core", "You already heal all the damage that you take.")},
    {"loss_mounted", QT_TRANSLATE_NOOP("Core", "On a mount you cannot use your skills.")},
    {"loss_heals_less",
     QT_TRANSLATE_NOOP(
         "Core", "You would cast more skills, and land fewer of the normal hits that steal life.")},
    {"loss_reflected", QT_TRANSLATE_NOOP("Core", "The rival would reflect more damage at you.")},
    {"gain_not_modelled", QT_TRANSLATE_NOOP("Core", "Not modelled.")},
    {"gain_pinned", QT_TRANSLATE_NOOP("Core", "{stat} is pinned.")},
    {"gain_past_limit",
     QT_TRANSLATE_NOOP("Core", "It already has the {limit} past which it does not count.")},
    {"combo_too_wide",
     QT_TRANSLATE_NOOP("Core", "The total can take more than {limit} values. Shorten the combo.")},
    {"fit_too_many", QT_TRANSLATE_NOOP("Core", "That is {count} values to try, and the limit is "
                                               "{limit}. Narrow a range or raise its step.")},
    {"minimum_out_of_reach",
     QT_TRANSLATE_NOOP(
         "Core", "No set reaches {wanted} of {stat}: the most that the bag gives is {reachable}.")},
    {"minimums_conflict",
     QT_TRANSLATE_NOOP("Core", "No set meets every minimum: with the others met, {stat} reaches "
                               "{reachable}, not {wanted}.")},

    {"no_duel",
     QT_TRANSLATE_NOOP(
         "Core", "Only two players of Metin2 have a duel that is followed moment by moment.")},
    {"no_points",
     QT_TRANSLATE_NOOP("Core", "Type the own stats of {name} under Build, Character.")},
    {"does_not_roll", QT_TRANSLATE_NOOP("Core", "The bonuses of {item} cannot be changed.")},
    {"nothing_to_change", QT_TRANSLATE_NOOP("Core", "{item} has no bonus to change.")},
    {"nothing_in_slot",
     QT_TRANSLATE_NOOP("Core", "Nothing is worn in “{name}”. The slots in use are: {known}.")},
    {"rolls_are_stock",
     QT_TRANSLATE_NOOP("Core",
                       "The odds rest on the stock game's tables, which a server may change.")},
    {"unknown_monster",
     QT_TRANSLATE_NOOP(
         "Core", "No monster {name} ships with Yunque. Give a server's file with --monsters.")},
    {"monster_not_in_file", QT_TRANSLATE_NOOP("Core", "The file has no monster or stone {name}.")},
    {"attack_name_twice", QT_TRANSLATE_NOOP("Core", "There is already an attack named “{name}”.")},
    {"no_own_attacks", QT_TRANSLATE_NOOP("Core", "This game has no attacks of the player's own.")},
    {"unknown_among", QT_TRANSLATE_NOOP("Core", "“{name}” is not one of: {known}.")},

    // A server's rules
    {"rule_not_editable",
     QT_TRANSLATE_NOOP("Core", "This is not among the rules that a server can change.")},
    {"rules_newer", QT_TRANSLATE_NOOP("Core", "These rules are of version {found}, and this "
                                              "program reads up to {known}. Update Yunque.")},
    {"not_rules", QT_TRANSLATE_NOOP("Core", "The file holds no server rules.")},
    {"rules_other_game", QT_TRANSLATE_NOOP("Core", "These rules are for another game: {name}.")},

});

} // namespace

const Sentence* analysisSentence(std::string_view code) {
    return findBy(analysisSentences, &Sentence::code, code);
}

} // namespace yunque
