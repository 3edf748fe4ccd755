#include "app/models/results/attacks_models.h"

#include "app/models/cells.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/edits/gear_edits.h"

namespace yunque {

AttacksModel::AttacksModel(Selection& selection, const Surveys& surveys)
    : PlanModel(selection), m_surveys(surveys) {
    connect(&surveys.attacks, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Cell> AttacksModel::headings() const {
    return {
        {.text = tr("Attack")},
        figureCell(tr("A cast")),
        figureCell(tr("A second")),
        figureCell(tr("A PP")),
        {.text = tr("Year"),
         .tip = tr(
             "Of its figures. The game was rebalanced, so do not rank one year against another."),
         .numeric = true}};
}

std::vector<Row> AttacksModel::rows() {
    if (const Problem* problem = m_surveys.attacks.problem()) {
        return {hintRow("/problem", words().text(*problem))};
    }
    const auto figure = [](std::optional<double> value) {
        return value ? figureCell(formatNumber(*value)) : figureCell(QChar(0x2014), Tone::Muted);
    };

    std::vector<Row> list;
    for (const AttackRow& one : m_surveys.attacks.value() == nullptr ? std::vector<AttackRow>()
                                                                     : *m_surveys.attacks.value()) {
        const std::string& id = one.attack.id;
        Cell name = label("attack", id);
        name.text += one.attack.element.empty()
                         ? QString()
                         : QStringLiteral(" · ") + words().name("element", one.attack.element);
        const bool own = findBy(game().attacks, &AttackInfo::id, id) == nullptr;
        const QString year = own                       ? tr("yours")
                             : one.attack.year.empty() ? QString(QChar(0x2014))
                                                       : qs(one.attack.year);
        list.push_back({.key = qs(id),
                        .cells = {name, figure(one.cast), figure(one.perSecond()),
                                  figure(one.perPp()), figureCell(year, Tone::Muted)},
                        .highlighted = id == selection().hitAttack(),
                        .select = [this, id] {
                            selection().changeView([&](View& view) { view.matchup.attack = id; });
                        }});
        list.back().cells[1].bold = true;
    }
    return list;
}

std::vector<Cell> OwnAttacksModel::headings() const {
    return {{.text = tr("Your own attacks")},
            {.text = tr("Type")},
            {.text = tr("Element")},
            figureCell(tr("Power")),
            figureCell(tr("Hits")),
            figureCell(tr("PP")),
            figureCell(tr("Frames")),
            {},
            {}};
}

std::vector<Row> OwnAttacksModel::rows() {
    std::vector<Row> list;
    if (game().ownAttackTypes.empty()) {
        return list;
    }
    for (std::size_t place = 0; place < character().ownAttacks.size(); ++place) {
        list.push_back(attackRow(place));
    }
    list.push_back({"add",
                    {buttonCell(tr("Add an attack of your own to %1").arg(qs(character().name)),
                                "plus", [this] { return add(); })}});
    return list;
}

Row OwnAttacksModel::attackRow(std::size_t place) const {
    const OwnAttack& attack = character().ownAttacks[place];
    const auto rename = [place](Character& edited, const std::string& name) {
        std::string& own = edited.ownAttacks[place].name;
        edited.usualAttack = edited.usualAttack == own ? name : edited.usualAttack;
        own = name;
    };
    const auto setType = [place](Character& edited, const std::string& id) {
        edited.ownAttacks[place].type = id == "weapon" ? "" : id;
    };
    const auto setElement = [place](Character& edited, const std::string& id) {
        edited.ownAttacks[place].element = id;
    };
    const auto setPower = [this, place](const QString& typed) {
        const std::optional<double> power =
            parseWhole(typed) ? parseWhole(typed) : parseDecimal(typed);
        return power ? change(tr("Power"),
                              [&](Character& edited) { edited.ownAttacks[place].power = *power; })
                     : refuse(tr("%1: “%2” is not a number.").arg(tr("Power"), typed));
    };
    const TakeText setHits = wholeWithin(
        1, 1000, tr("An attack has from 1 to 1,000 hits, not “%1”."), [this, place](int hits) {
            return change(tr("Hits"),
                          [&](Character& edited) { edited.ownAttacks[place].hits = hits; });
        });
    const auto remove = [place](Character& edited) {
        edited.usualAttack =
            edited.usualAttack == edited.ownAttacks[place].name ? "" : edited.usualAttack;
        edited.ownAttacks.erase(edited.ownAttacks.begin() + static_cast<std::ptrdiff_t>(place));
    };

    std::vector<std::string> types = game().ownAttackTypes;
    types.insert(types.begin(), "weapon");
    std::vector<std::string> elements = game().elements;
    elements.emplace_back();
    Cell power =
        settledNumberCell(formatNumber(attack.power, 2), QString::number(attack.power), setPower);
    power.tip = tr("In percent, of all its hits together.");
    return {
        QString::number(place),
        {textField(tr("Attack"), attack.name, rename),
         wordField(tr("Type"), "choice", attack.type.empty() ? "weapon" : attack.type, types,
                   setType),
         wordField(tr("Element"), "element", attack.element, elements, setElement), power,
         settledNumberCell(formatWhole(attack.hits), QString::number(attack.hits), setHits),
         countField(place, tr("PP"), &OwnAttack::pp),
         countField(place, tr("Frames"), &OwnAttack::frames),
         checkField(tr("Charged"), attack.charged,
                    [place](Character& edited, bool on) { edited.ownAttacks[place].charged = on; }),
         removeButton(qs(attack.name), remove)}};
}

Cell OwnAttacksModel::countField(std::size_t place, const QString& name,
                                 std::optional<int> OwnAttack::* member) const {
    const auto set = [=, this](std::optional<int> count) {
        return change(name, [&](Character& edited) { edited.ownAttacks[place].*member = count; });
    };
    const auto take = [=, this](const QString& typed) {
        return typed.trimmed().isEmpty()
                   ? set(std::nullopt)
                   : wholeWithin(1, 10'000,
                                 tr("It takes a whole number from 1 to 10,000, not “%1”."),
                                 set)(typed);
    };
    const std::optional<int> count = character().ownAttacks[place].*member;
    return settledNumberCell(count ? formatWhole(*count) : QChar(0x2014),
                             count ? QString::number(*count) : QString(), take);
}

bool OwnAttacksModel::add() {
    const bool added = change(tr("Your own attacks"), [](Character& edited) {
        edited.ownAttacks.push_back({unusedName(tr("My attack").toStdString(), edited.ownAttacks)});
    });
    if (added) {
        Q_EMIT editSuggested(QString::number(character().ownAttacks.size() - 1), 0);
    }
    return added;
}

} // namespace yunque
