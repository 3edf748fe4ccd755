#include "core/model/view_json.h"

#include "core/model/plan_json.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <tuple>

namespace yunque {
namespace {

constexpr std::array<std::string_view, 4> preyKindIds{"all", "monsters", "stones", "bosses"};

template <class Part, class Value>
struct ViewKey {
    const char* name;
    Value Part::* member;
};

template <class Part, class Value>
ViewKey<Part, Value> key(const char* name, Value Part::* member) {
    return {name, member};
}

// Each part's keys, which serve for reading and for writing.

auto keysOf(const View::Chart& /*part*/) {
    using Part = View::Chart;
    return std::tuple(key("place", &Part::place), key("side", &Part::side),
                      key("stat", &Part::stat));
}

auto keysOf(const View::ComboStep& /*part*/) {
    using Part = View::ComboStep;
    return std::tuple(key("attack", &Part::attack), key("times", &Part::times));
}

auto keysOf(const View::OneHit& /*part*/) {
    using Part = View::OneHit;
    return std::tuple(key("attack", &Part::attack), key("roll", &Part::roll),
                      key("chances", &Part::chances), key("kill_within", &Part::killWithin),
                      key("idle_steps", &Part::idleSteps));
}

auto keysOf(const View::Entrant& /*part*/) {
    using Part = View::Entrant;
    return std::tuple(key("character", &Part::character), key("set", &Part::set));
}

auto keysOf(const View::Compare& /*part*/) {
    using Part = View::Compare;
    return std::tuple(key("side", &Part::side), key("ticked", &Part::ticked));
}

auto keysOf(const View::Search& /*part*/) {
    using Part = View::Search;
    return std::tuple(key("top", &Part::top), key("at_least", &Part::atLeast),
                      key("locked", &Part::lockedSlots), key("other_rivals", &Part::otherRivals));
}

auto keysOf(const View::Ideal& /*part*/) {
    using Part = View::Ideal;
    return std::tuple(key("modesty", &Part::modesty), key("lines_each", &Part::linesEach),
                      key("ordinary_only", &Part::ordinaryOnly), key("at_least", &Part::atLeast),
                      key("weapon_pair", &Part::weaponPair), key("locked", &Part::lockedSlots),
                      key("locked_lines", &Part::lockedLines));
}

auto keysOf(const View::Reroll& /*part*/) {
    using Part = View::Reroll;
    return std::tuple(key("slot", &Part::slot), key("action", &Part::action),
                      key("wanted", &Part::wanted));
}

auto keysOf(const View::Hunt& /*part*/) {
    using Part = View::Hunt;
    return std::tuple(key("boss", &Part::boss), key("absent", &Part::absent));
}

auto keysOf(const View::Readings& /*part*/) {
    using Part = View::Readings;
    return std::tuple(key("rule", &Part::rule), key("stat", &Part::stat),
                      key("total", &Part::total), key("later_stat", &Part::laterStat),
                      key("later_total", &Part::laterTotal));
}

auto keysOf(const View::Unknown& /*part*/) {
    using Part = View::Unknown;
    return std::tuple(key("stat", &Part::stat), key("from", &Part::from), key("to", &Part::to),
                      key("step", &Part::step));
}

auto keysOf(const View::ReadRival& /*part*/) {
    using Part = View::ReadRival;
    return std::tuple(key("side", &Part::side), key("hits", &Part::hits),
                      key("unknowns", &Part::unknowns));
}

auto keysOf(const View::Guild& /*part*/) {
    using Part = View::Guild;
    return std::tuple(key("rival", &Part::rival), key("attack", &Part::attack),
                      key("shading", &Part::shading), key("measure", &Part::measure),
                      key("first", &Part::first), key("second", &Part::second),
                      key("rows", &Part::rows), key("columns", &Part::columns),
                      key("ours", &Part::ours), key("theirs", &Part::theirs),
                      key("ranked_against", &Part::rankedAgainst), key("since", &Part::since),
                      key("followed", &Part::followed), key("coming_column", &Part::comingColumn),
                      key("coming", &Part::coming), key("fixed_pairs", &Part::fixedPairs));
}

auto keysOf(const MatchupRequest& /*part*/) {
    using Part = MatchupRequest;
    return std::tuple(key("attacker", &Part::attacker), key("target", &Part::target),
                      key("attack", &Part::attack), key("target_attack", &Part::targetAttack),
                      key("roll", &Part::roll));
}

auto keysOf(const View& /*part*/) {
    return std::tuple(key("edited", &View::edited), key("goal", &View::goal),
                      key("everyone", &View::everyone), key("potions", &View::potions),
                      key("charts", &View::charts), key("large_chart", &View::largeChart),
                      key("combos", &View::combos), key("one_hit", &View::oneHit),
                      key("compare", &View::compare), key("search", &View::search),
                      key("ideal", &View::ideal), key("reroll", &View::reroll),
                      key("hunt", &View::hunt), key("farming", &View::farming),
                      key("option_pieces", &View::optionPieces), key("readings", &View::readings),
                      key("read_rival", &View::readRival), key("guild", &View::guild));
}

template <class Part>
void forEachKey(const Part& part, const auto& visit) {
    std::apply([&](const auto&... keys) { (visit(keys), ...); }, keysOf(part));
}

struct ViewReader {
    static void read(const JsonNode& node, std::string& value) { value = node.text(); }
    static void read(const JsonNode& node, bool& value) { value = node.isTrue(); }
    static void read(const JsonNode& node, int& value) { value = node.whole(); }
    static void read(const JsonNode& node, double& value) { value = node.number(); }

    static void read(const JsonNode& node, std::int64_t& value) {
        const double number = node.number();
        if (number != std::floor(number) || std::abs(number) > 1e15) {
            node.refuse({"expected_whole", {{"found", node.json().dump()}}});
        }
        value = static_cast<std::int64_t>(number);
    }

    static void read(const JsonNode& node, Side& side) {
        if (node.text() != "attacker" && node.text() != "target") {
            node.refuse({"unknown_choice", {{"found", node.text()}}});
        }
        side = node.text() == "attacker" ? Side::Attacker : Side::Target;
    }

    static void read(const JsonNode& node, View::PreyKind& kind) {
        const auto* const named = std::ranges::find(preyKindIds, node.text());
        if (named == preyKindIds.end()) {
            node.refuse({"unknown_choice", {{"found", node.text()}}});
        }
        kind = static_cast<View::PreyKind>(named - preyKindIds.begin());
    }

    static void read(const JsonNode& node, Roll& roll) {
        const std::optional<Roll> named = rollFromId(node.text());
        if (!named) {
            node.refuse({"unknown_roll", {{"found", node.text()}}});
        }
        roll = *named;
    }

    template <class Value>
    static void read(const JsonNode& node, std::optional<Value>& value) {
        read(node, value.emplace(Value()));
    }

    template <class Value>
    static void read(const JsonNode& node, std::vector<Value>& list) {
        for (const JsonNode& element : node.elements()) {
            read(element, list.emplace_back());
        }
    }

    template <class Value>
    static void read(const JsonNode& node, std::map<std::string, Value>& map) {
        for (const JsonNode& member : node.members()) {
            read(member, map[member.key()]);
        }
    }

    template <class Part>
    static void read(const JsonNode& node, Part& part) {
        forEachKey(part, [&](const auto& one) {
            if (const JsonNode value = node[one.name]; value.exists()) {
                read(value, part.*one.member);
            }
        });
    }
};

struct ViewWriter {
    static Json written(const std::string& text) { return text; }
    static Json written(bool value) { return value; }
    static Json written(int value) { return value; }
    static Json written(std::int64_t value) { return value; }
    static Json written(double value) { return jsonNumber(value); }
    static Json written(Side side) { return side == Side::Attacker ? "attacker" : "target"; }
    static Json written(Roll roll) { return idOf(roll); }
    static Json written(View::PreyKind kind) {
        return preyKindIds.at(static_cast<std::size_t>(kind));
    }

    template <class Value>
    static Json written(const std::optional<Value>& value) {
        return written(*value);
    }

    template <class Value>
    static Json written(const std::vector<Value>& list) {
        return writeEach(list, [](const Value& value) { return written(value); });
    }

    template <class Value>
    static Json written(const std::map<std::string, Value>& map) {
        Json object = Json::object();
        for (const auto& [name, value] : map) {
            appendMember(object, name, written(value));
        }
        return object;
    }

    /// What has its default value is left out.
    template <class Part>
    static Json written(const Part& part) {
        const Part usual;
        Json object = Json::object();
        forEachKey(part, [&](const auto& one) {
            if (part.*one.member != usual.*one.member) {
                appendMember(object, one.name, written(part.*one.member));
            }
        });
        return object;
    }
};

} // namespace

View readView(const JsonNode& node) {
    View view;
    ViewReader::read(node, view.matchup);
    ViewReader::read(node, view);
    for (const JsonNode& entry : node["situation"].members()) {
        view.matchup.situation[entry.key()] =
            entry.json().is_string() ? entry.text() : entry.json().dump();
    }

    std::vector<std::string_view> known{"situation"};
    const auto note = [&](const auto& one) { known.emplace_back(one.name); };
    forEachKey(view.matchup, note);
    forEachKey(view, note);
    view.otherKeys = node.membersBut(known);
    return view;
}

Json writeView(const View& view) {
    Json object = ViewWriter::written(view.matchup);
    putUnlessEmpty(object, "situation", view.matchup.situation);
    object.update(ViewWriter::written(view));
    return withOtherKeys(std::move(object), view.otherKeys);
}

} // namespace yunque
