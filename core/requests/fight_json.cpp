#include "core/requests/json_parts.h"

namespace yunque {
namespace {

Json writePart(const FightPart& part) {
    constexpr std::array uses{"used",        "too_weak",     "left_out",
                              "other_class", "needs_weapon", "mounted"};
    return {{"id", part.id},
            {"use", idIn(uses, part.use)},
            {"damage", part.damage},
            {"cooldown", part.cooldown},
            {"per_second", part.perSecond},
            {"dps", part.dps()},
            {"share", part.share}};
}

Json writeMoment(const Moment& moment) {
    return {{"ms", moment.at},
            {"hp", writeSides([&](Side side) { return moment.hp[side]; })},
            {"has_killed", writeSides([&](Side side) { return moment.hasKilled[side]; })}};
}

Json writeTimeline(const Timeline& timeline) {
    const auto landingsOf = [&](Side side) {
        return writeEach(timeline.landings[side], [](const Landing& landing) {
            return Json::array({landing.at, landing.attack});
        });
    };
    return {{"win", timeline.win},
            {"lose", timeline.lose},
            {"undecided", timeline.undecided},
            {"potions", timeline.potions},
            {"landings", writeSides(landingsOf)},
            {"timeline", writeEach(timeline.moments, writeMoment)}};
}

} // namespace

std::string toJson(const FightAnswer& answer, const Wording& wording) {
    const FightReport& report = answer.report;
    Json object = writeMatchup(answer.resolved);
    object["rotation"] = writeSides([&](Side side) { return report.rotation(side); });
    object.update(writeSustained(report.sustained));
    object["potion_to_beat"] =
        writeSides([&](Side side) { return report.sustained.potionToBeat(side); });
    object["parts"] =
        writeSides([&](Side side) { return writeEach(report.parts[side], writePart); });
    object["target_blanks"] = writeStats(answer.resolved.rules->info(), answer.blanks);
    object["flags"] = writeFlags(report.flags, wording);
    object.update(answer.timeline
                      ? writeTimeline(*answer.timeline)
                      : Json{{"win", nullptr}, {"lose", nullptr}, {"undecided", nullptr}});
    return textOf(object);
}

} // namespace yunque
