#include "app/models/results/monster_models.h"

#include "app/models/cells.h"
#include "app/models/plan_choices.h"
#include "app/text/fight_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"

namespace yunque {

namespace {

/// What takes more seconds is listed with what cannot be killed.
constexpr double longestChore = 600;

View::PreyKind kindOfPrey(const Character& monster) {
    if (neverStrikes(monster)) {
        return View::PreyKind::Stones;
    }
    const std::string rank = valueOr(monster.monster, "rank");
    return rank == "boss" || rank == "king" ? View::PreyKind::Bosses : View::PreyKind::Monsters;
}

} // namespace

PreyModel::PreyModel(Selection& selection, Surveys& surveys)
    : PlanModel(selection), m_surveys(surveys) {
    connect(&surveys.prey, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Cell> PreyModel::headings() const {
    return {{.text = tr("Monster")},
            figureCell(tr("Level")),
            {.text = tr("To kill"),
             .tip = tr("By your whole fight, net of what it regains. An estimate."),
             .numeric = true},
            {.text = tr("Danger")}};
}

std::vector<Row> PreyModel::rows() {
    const auto& survey = m_surveys.prey;
    if (const Problem* problem = survey.problem()) {
        return {hintRow("/problem", words().text(*problem))};
    }
    if (survey.value() == nullptr) {
        return {};
    }

    std::vector<Row> list;
    const auto monsters = survey.input()->monsters;
    std::vector<Prey> ordered = *survey.value();
    std::ranges::stable_partition(ordered, [this](const Prey& prey) {
        return isWithinReach(prey) && prey.fight.secondsToKill(Side::Attacker) < longestChore;
    });
    const View::PreyKind shown = selection().view().farming;
    for (const Prey& prey : ordered) {
        const Character& monster = (*monsters)[prey.place];
        if (shown != View::PreyKind::All && shown != kindOfPrey(monster)) {
            continue;
        }

        const double seconds = prey.fight.secondsToKill(Side::Attacker);
        Cell name = buttonCell(qs(monster.name), {},
                               [this, monsters, &monster] { return m_surveys.face(monster); });
        name.detail = monsterKind(words(), monster);
        name.tip = tr("Make it the target.");
        list.push_back({QString::number(prey.place),
                        {name, figureCell(formatWhole(monster.level)),
                         figureCell(FightText::seconds(seconds),
                                    std::isinf(seconds) ? Tone::Bad : Tone::Normal),
                         dangerCell(prey)}});
    }
    if (list.empty()) {
        list.push_back(noticeRow("/none", "search", tr("Nothing near this level"),
                                 tr("Import your server's mob_proto.txt among the catalogues, for "
                                    "all of its monsters.")));
    }
    return list;
}

double PreyModel::secondsAlive(const Prey& prey) const {
    return prey.fight.secondsThroughPotions(Side::Target,
                                            document().rules().fights().usualPotions());
}

bool PreyModel::isWithinReach(const Prey& prey) const {
    return prey.fight.secondsToKill(Side::Attacker) < secondsAlive(prey);
}

Cell PreyModel::dangerCell(const Prey& prey) const {
    const Sustained& fight = prey.fight;
    if (std::isinf(fight.secondsToKill(Side::Attacker))) {
        return {.text = tr("It heals faster than you hurt it"), .tone = Tone::Muted, .wraps = true};
    }
    if (prey.danger() < 0.005) {
        return {.text = tr("None"), .icon = "check", .tone = Tone::Good};
    }
    if (prey.danger() < 1) {
        return {
            .text =
                tr("You lose %1 of your HP").arg(formatPercent(formatNumber(100 * prey.danger()))),
            .icon = prey.danger() < 0.5 ? "check" : "info",
            .tone = prey.danger() < 0.5 ? Tone::Good : Tone::Warning,
            .wraps = true};
    }
    if (isWithinReach(prey)) {
        return {
            .text = tr("Only with potions"), .icon = "info", .tone = Tone::Warning, .wraps = true};
    }
    return {
        .text =
            tr("It kills you in %1, even with potions").arg(FightText::seconds(secondsAlive(prey))),
        .icon = "warning",
        .tone = Tone::Bad,
        .wraps = true};
}

HuntModel::HuntModel(Selection& selection, const Surveys& surveys)
    : PlanModel(selection), m_surveys(surveys) {
    connect(&surveys.hunt, &Computation::answered, this, &RowModel::refresh);
}

QString HuntModel::verdict() const {
    const Hunt* hunt = m_surveys.hunt.value();
    if (m_surveys.boss() == nullptr) {
        return tr("Choose a boss");
    }
    if (hunt == nullptr) {
        return m_surveys.hunt.problem() == nullptr ? QString()
                                                   : words().text(*m_surveys.hunt.problem());
    }
    if (hunt->members.empty()) {
        return tr("Tick who is coming");
    }

    const Sustained& fight = hunt->together;
    const QString boss = qs(m_surveys.hunt.input()->boss.name);
    const double seconds = fight.secondsToKill(Side::Attacker);
    return std::isinf(seconds)
               ? tr("%1 heals faster: you need %2 more a second")
                     .arg(boss, formatNumber(std::max(1.0, std::ceil(fight.pressure.target.healed -
                                                                     fight.dps(Side::Attacker)))))
               : tr("Together you kill %1 in %2").arg(boss, FightText::seconds(seconds));
}

QString HuntModel::detail() const {
    const Hunt* hunt = m_surveys.hunt.value();
    if (m_surveys.boss() == nullptr || hunt == nullptr || hunt->members.empty()) {
        return {};
    }
    const Sustained& fight = hunt->together;
    return tr("Coming: %1. They deal %2 a second, and it regains %3 of its %4 HP. The time counts "
              "any poison. An estimate, if nobody falls.")
        .arg(formatWhole(std::ssize(hunt->members)), formatNumber(fight.dps(Side::Attacker)),
             formatNumber(fight.pressure.target.healed), formatNumber(fight.hp.target));
}

std::vector<Cell> HuntModel::headings() const {
    return {
        {.text = tr("Coming")},
        {.text = tr("Class")},
        figureCell(tr("Damage a second")),
        {},
        figureCell(tr("Alone")),
        {.text = tr("Lasts"), .tip = tr("Under its attacks, without potions."), .numeric = true}};
}

std::vector<Row> HuntModel::rows() {
    const Hunt* hunt = m_surveys.boss() == nullptr ? nullptr : m_surveys.hunt.value();
    double most = 1;
    for (const Sustained& fight : hunt == nullptr ? std::vector<Sustained>() : hunt->members) {
        most = std::max(most, fight.dps(Side::Attacker));
    }

    std::vector<Row> list;
    for (const Character* member : m_surveys.hunters()) {
        const auto tick = [this, id = member->id](bool comes) {
            return selection().changeView([&](View& view) {
                std::erase(view.hunt.absent, id);
                if (!comes) {
                    view.hunt.absent.push_back(id);
                }
            });
        };
        Row row{
            qs(member->id),
            {{.text = qs(member->name),
              .editor = Cell::Check{!contains(selection().view().hunt.absent, member->id), tick}},
             {.text = words().name("class", member->classId) + ' ' + QString::number(member->level),
              .tone = Tone::Muted}}};
        if (const Character* known = hunt == nullptr ? nullptr
                                                     : findBy(m_surveys.hunt.input()->members,
                                                              &Character::id, member->id)) {
            const Sustained& fight = hunt->members[static_cast<std::size_t>(
                known - m_surveys.hunt.input()->members.data())];
            append(row.cells, {assumedIf(!member->filledIn.empty(),
                                         figureCell(formatNumber(fight.dps(Side::Attacker)))),
                               {.series = seriesOf(game(), member->classId),
                                .bar = Cell::Bar{fight.dps(Side::Attacker) / most, 0}},
                               figureCell(FightText::seconds(fight.secondsToKill(Side::Attacker))),
                               figureCell(FightText::seconds(fight.secondsToKill(Side::Target)))});
        }
        row.cells.resize(6);
        list.push_back(std::move(row));
    }
    return list;
}

} // namespace yunque
