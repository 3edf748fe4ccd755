#include "app/text/sentences.h"

#include "app/text/strings.h"
#include "core/model/find.h"

#include <QCoreApplication>

#include <array>

namespace yunque {
namespace {

struct Sentence {
    std::string_view code;
    const char* text;
};

constexpr auto sentences = std::to_array<Sentence>({
    // Reading a file
    {"json_empty", QT_TRANSLATE_NOOP("Core", "The file is empty.")},
    {"json_syntax",
     QT_TRANSLATE_NOOP("Core", "The text is not valid JSON at line {line}, column {column}.")},
    {"json_cut_short",
     QT_TRANSLATE_NOOP(
         "Core", "The file is cut short: it ends at line {line}, in the middle of the plan.")},
    {"json_key_twice", QT_TRANSLATE_NOOP("Core", "The key “{key}” is given twice in one object.")},
    {"json_too_deep",
     QT_TRANSLATE_NOOP("Core", "The file is nested more than {limit} levels deep.")},
    {"not_a_plan", QT_TRANSLATE_NOOP("Core", "This is not a Yunque plan: it has no “format”.")},
    {"format_newer", QT_TRANSLATE_NOOP("Core", "The plan has format {found}, and this version "
                                               "reads up to {known}. Update Yunque to open it.")},
    {"format_unknown", QT_TRANSLATE_NOOP("Core", "There is no format {found}.")},
    {"value_missing", QT_TRANSLATE_NOOP("Core", "This value is missing.")},
    {"expected_object",
     QT_TRANSLATE_NOOP("Core", "Expected an object in braces, but found {found}.")},
    {"expected_list",
     QT_TRANSLATE_NOOP("Core", "Expected a list in square brackets, but found {found}.")},
    {"expected_text", QT_TRANSLATE_NOOP("Core", "Expected text in quotes, but found {found}.")},
    {"expected_number", QT_TRANSLATE_NOOP("Core", "Expected a number, but found {found}.")},
    {"expected_whole", QT_TRANSLATE_NOOP("Core", "Expected a whole number, but found {found}.")},
    {"expected_within",
     QT_TRANSLATE_NOOP("Core", "Expected a number from {low} to {high}, but found {found}.")},
    {"expected_switch", QT_TRANSLATE_NOOP("Core", "Expected true or false, but found {found}.")},
    {"unknown_choice", QT_TRANSLATE_NOOP("Core", "“{found}” is not one of the choices.")},
    {"too_many_values", QT_TRANSLATE_NOOP("Core", "The file holds more than {limit} values.")},
    {"too_many_entries",
     QT_TRANSLATE_NOOP("Core", "There cannot be more than {limit} entries here.")},
    {"text_too_long", QT_TRANSLATE_NOOP("Core", "This text is longer than {limit} characters.")},
    {"too_many_lines_in_sets",
     QT_TRANSLATE_NOOP("Core", "The gear sets add up more than {limit} lines in all.")},
    {"item_set_unknown",
     QT_TRANSLATE_NOOP("Core", "{item} is of the unknown set “{name}”, which gives no bonus.")},

    // What a plan or a request says
    {"unknown_ruleset",
     QT_TRANSLATE_NOOP("Core", "Unknown game “{name}”. This version has: {known}.")},
    {"unknown_class",
     QT_TRANSLATE_NOOP("Core", "Unknown class “{name}”. The classes are: {known}.")},
    {"unknown_branch",
     QT_TRANSLATE_NOOP("Core", "This class has no branch “{name}”. It has: {known}.")},
    {"unknown_race", QT_TRANSLATE_NOOP("Core", "Unknown race “{name}”. The races are: {known}.")},
    {"unknown_sex", QT_TRANSLATE_NOOP("Core", "Unknown sex “{name}”. Use one of: {known}.")},
    {"unknown_skill_level",
     QT_TRANSLATE_NOOP("Core", "Unknown skill level “{name}”. The levels are: {known}.")},
    {"unknown_character", QT_TRANSLATE_NOOP("Core", "The plan has no character named “{name}”.")},
    {"unknown_set", QT_TRANSLATE_NOOP("Core", "{character} has no gear set named “{name}”.")},
    {"bad_top", QT_TRANSLATE_NOOP("Core", "Ask for between 1 and {limit} sets, not {found}.")},
    {"unknown_locked_slot",
     QT_TRANSLATE_NOOP("Core", "There is no slot “{name}” to lock. The slots are: {known}.")},
    {"left_out_for_class",
     QT_TRANSLATE_NOOP("Core", "Items left out because a {class} cannot use them: {count}.")},
    {"left_out_for_attack",
     QT_TRANSLATE_NOOP("Core",
                       "Weapons left out because {skill} cannot be used with them: {count}.")},
    {"unknown_attack", QT_TRANSLATE_NOOP("Core", "Unknown attack or skill “{name}”.")},
    {"unknown_attack_among",
     QT_TRANSLATE_NOOP("Core", "Unknown attack or skill “{name}”. This class has: {known}.")},
    {"unknown_stat", QT_TRANSLATE_NOOP("Core", "Unknown stat “{name}”.")},
    {"unknown_goal", QT_TRANSLATE_NOOP("Core", "Unknown goal “{name}”. This game has: {known}.")},
    {"edge_needs_hp", QT_TRANSLATE_NOOP("Core", "Edge needs the HP of {name}.")},
    {"unknown_side", QT_TRANSLATE_NOOP("Core", "Unknown side “{name}”. Use attacker or target.")},
    {"unknown_roll", QT_TRANSLATE_NOOP("Core", "Unknown roll “{found}”. Use min, mid or max.")},
    {"unknown_situation",
     QT_TRANSLATE_NOOP("Core", "Unknown situation key “{name}”. The keys are: {known}.")},
    {"situation_needs_switch",
     QT_TRANSLATE_NOOP("Core", "“{name}” takes true or false, not “{found}”.")},
    {"situation_needs_whole",
     QT_TRANSLATE_NOOP("Core",
                       "“{name}” takes a whole number from {low} to {high}, not “{found}”.")},
    {"situation_needs_number",
     QT_TRANSLATE_NOOP("Core", "“{name}” takes a number from {low} to {high}, not “{found}”.")},
    {"situation_needs_choice",
     QT_TRANSLATE_NOOP("Core", "“{name}” takes one of {known}, not “{found}”.")},
    {"name_empty", QT_TRANSLATE_NOOP("Core", "A name or id cannot be empty.")},
    {"name_twice", QT_TRANSLATE_NOOP("Core", "There is already a character named “{name}”.")},
    {"item_id_twice", QT_TRANSLATE_NOOP("Core", "Two items have the id “{name}”.")},
    {"set_name_twice", QT_TRANSLATE_NOOP("Core", "There is already a gear set named “{name}”.")},
    {"set_item_twice", QT_TRANSLATE_NOOP("Core", "The gear set names the item “{name}” twice.")},
    {"set_item_missing",
     QT_TRANSLATE_NOOP("Core",
                       "The gear set “{set}” names the item “{item}”, which is not in the bag.")},
    {"level_out_of_range",
     QT_TRANSLATE_NOOP("Core", "The level must be from 1 to {limit}, not {found}.")},
    {"value_too_large", QT_TRANSLATE_NOOP("Core", "{stat} cannot go past ±{limit}.")},
    {"value_not_whole", QT_TRANSLATE_NOOP("Core", "{stat} takes whole numbers, not {found}.")},
    {"value_negative", QT_TRANSLATE_NOOP("Core", "{stat} cannot be below 0, as {found} is.")},
    {"min_above_max",
     QT_TRANSLATE_NOOP("Core",
                       "{min} ({min_id}) is {low}, above {max} ({max_id}), which is {high}.")},
    {"range_upside_down",
     QT_TRANSLATE_NOOP("Core", "{figure}: the minimum, {low}, is above the maximum, {high}.")},
    {"figure_below_upgrade",
     QT_TRANSLATE_NOOP("Core", "{figure}: {found} is less than the upgrade that it includes, "
                               "{upgrade}. Correct or clear the upgrade.")},
    {"sweep_backwards",
     QT_TRANSLATE_NOOP("Core", "The sweep's start, {low}, is above its end, {high}.")},
    {"sweep_step", QT_TRANSLATE_NOOP("Core", "The sweep's step must be above 0, not {found}.")},
    {"sweep_too_long", QT_TRANSLATE_NOOP("Core", "A sweep can have {limit} points at most.")},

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

    // Flags
    {"capped", QT_TRANSLATE_NOOP("Core", "The cap is {limit}: {excess} is wasted.")},
    {"saturated", QT_TRANSLATE_NOOP("Core", "Nothing is gained past {limit}: {excess} is wasted.")},
    {"saturated_unless_opposed",
     QT_TRANSLATE_NOOP("Core", "It is {excess} past {limit}. That part only counts against a rival "
                               "who offsets it, or where the chance is reduced.")},
    {"assumed_character",
     QT_TRANSLATE_NOOP("Core", "The figures of {name} are assumed, not a real player's.")},
    {"nothing_worn",
     QT_TRANSLATE_NOOP("Core", "The character owns items but has no gear set, so none is worn.")},
    {"stat_not_counted",
     QT_TRANSLATE_NOOP("Core", "The unknown stat “{name}” is kept but not counted.")},
    {"skill_not_counted",
     QT_TRANSLATE_NOOP("Core", "The unknown skill “{name}” is kept but not counted.")},
    {"buff_not_counted",
     QT_TRANSLATE_NOOP("Core", "The unknown buff “{name}” is kept but not counted.")},
    {"buff_twice", QT_TRANSLATE_NOOP("Core", "{buff} is on twice, and counts once.")},
    {"buff_self_only", QT_TRANSLATE_NOOP("Core", "{buff} cannot be cast on someone else.")},
    {"caster_missing",
     QT_TRANSLATE_NOOP("Core", "{buff} has no caster, so the character's own stats are used.")},
    {"caster_stat_blank",
     QT_TRANSLATE_NOOP("Core", "{buff}: the caster's {stat} is blank and counts as 0.")},
    {"level_assumed", QT_TRANSLATE_NOOP("Core", "{skill} has no level, so {level} is assumed.")},
    {"skill_other_class", QT_TRANSLATE_NOOP("Core", "{skill} belongs to another class: {class}.")},
    {"skill_other_branch",
     QT_TRANSLATE_NOOP("Core", "{skill} belongs to another branch: {branch}.")},
    {"skill_needs_weapon",
     QT_TRANSLATE_NOOP("Core", "The game does not allow {skill} without the right weapon.")},
    {"skill_main_only",
     QT_TRANSLATE_NOOP("Core", "{skill} works on the main class only, so it is not counted.")},
    {"skill_needs_skill", QT_TRANSLATE_NOOP("Core", "{skill} is not counted without {other}.")},
    {"only_top_level",
     QT_TRANSLATE_NOOP(
         "Core", "Only the top level of {skill} is known, so that is counted for “{level}”.")},
    {"subclass_not_allowed",
     QT_TRANSLATE_NOOP("Core", "The game does not allow {class} with {subclass} as its subclass.")},
    {"situation_unused",
     QT_TRANSLATE_NOOP("Core", "“{name}” changes nothing with this attack ({attack}).")},
    {"slot_unknown",
     QT_TRANSLATE_NOOP("Core", "{item} is for the unknown slot “{slot}”, and is not counted.")},
    {"slot_full", QT_TRANSLATE_NOOP("Core", "{item} is not counted: its slot ({slot}) is taken.")},
    {"slot_wrong", QT_TRANSLATE_NOOP("Core", "{item} does not go in this slot ({slot}).")},
    {"type_missing",
     QT_TRANSLATE_NOOP("Core", "{item} has no type, so it meets no weapon resistance.")},
    {"type_unknown",
     QT_TRANSLATE_NOOP("Core",
                       "{item} has the unknown type “{type}”, so it meets no weapon resistance.")},
    {"type_wrong_class",
     QT_TRANSLATE_NOOP("Core", "{item}: this class ({class}) cannot use this type ({type}).")},
    {"line_twice",
     QT_TRANSLATE_NOOP("Core", "{item} has {stat} twice ({kind}), which the game does not allow.")},
    {"line_wrong_slot",
     QT_TRANSLATE_NOOP("Core", "{item} cannot carry {stat} like this ({kind}).")},
    {"item_wrong_class", QT_TRANSLATE_NOOP("Core", "{item} is not for this class ({class}).")},
    {"option_twice",
     QT_TRANSLATE_NOOP("Core", "{item} has {option} twice, which the game does not allow.")},
    {"options_exclude",
     QT_TRANSLATE_NOOP("Core", "{item} has {other} and {option}, which exclude each other.")},
    {"option_wrong_slot", QT_TRANSLATE_NOOP("Core", "{item} cannot carry {option}.")},
    {"too_many_lines",
     QT_TRANSLATE_NOOP("Core", "{item} has {count} where the game allows {limit} ({kind}).")},
    {"upgrade_blank",
     QT_TRANSLATE_NOOP("Core", "{item} has its upgrade blank, so it counts as +0.")},
    {"unusual_bonus", QT_TRANSLATE_NOOP("Core", "unusual on this slot")},
    {"unusual_value", QT_TRANSLATE_NOOP("Core", "unusual value")},
    {"pin_hides_gear",
     QT_TRANSLATE_NOOP("Core", "{stat} is pinned, so gear, bonuses and buffs do not change it.")},
    {"pin_hides_sweep",
     QT_TRANSLATE_NOOP("Core", "{pinned} is pinned, so {stat} does not change it.")},
    {"matchup_failed",
     QT_TRANSLATE_NOOP("Core", "{place} cannot be computed. Open that matchup to see why.")},
    {"too_much_hp", QT_TRANSLATE_NOOP("Core", "Hits to kill are not computed above {limit} HP.")},
    {"server_rules_not_applied",
     QT_TRANSLATE_NOOP("Core", "The plan's server rules have a fault at {place}. They are kept, "
                               "but the built-in ones are used.")},

    // What to change
    {"gain_none", QT_TRANSLATE_NOOP("Core", "It changes nothing in this matchup.")},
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

    // A server's rules
    {"rule_not_editable",
     QT_TRANSLATE_NOOP("Core", "This is not among the rules that a server can change.")},
    {"rules_newer", QT_TRANSLATE_NOOP("Core", "These rules are of version {found}, and this "
                                              "program reads up to {known}. Update Yunque.")},
    {"not_rules", QT_TRANSLATE_NOOP("Core", "The file holds no server rules.")},
    {"rules_other_game", QT_TRANSLATE_NOOP("Core", "These rules are for another game: {name}.")},

    // The parts of a total
    {"from_own", QT_TRANSLATE_NOOP("Core", "Own")},
    {"from_base", QT_TRANSLATE_NOOP("Core", "Base")},
    {"from_line", QT_TRANSLATE_NOOP("Core", "Other bonus")},
    {"from_named", QT_TRANSLATE_NOOP("Core", "{name}")},
    {"from_buff", QT_TRANSLATE_NOOP("Core", "{buff}")},
    {"from_observed", QT_TRANSLATE_NOOP("Core", "Correction to match the game")},
    {"from_pin", QT_TRANSLATE_NOOP("Core", "Pinned: replaces all the rest")},
});

} // namespace

QString sentenceFor(std::string_view code) {
    const Sentence* sentence = findBy(sentences, &Sentence::code, code);
    return sentence == nullptr ? qs(code) : QCoreApplication::translate("Core", sentence->text);
}

} // namespace yunque
