#include "app/widgets/build/build_picture.h"

#include "app/models/cells.h"
#include "app/text/fight_text.h"
#include "app/text/hit_text.h"
#include "app/text/item_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "core/model/find.h"
#include "core/sheets/item_figures.h"

namespace yunque {

namespace {

constexpr int piecesAcross = 4;
constexpr int totalsAcross = 4;

/// A name on the left and its figure on the right.
void addFigure(QGridLayout* grid, int row, int column, const QString& name, const QString& figure) {
    QLabel* value = plainLabel(figure);
    value->setFont(scaled(value->font(), 1, true));
    grid->addWidget(plainLabel(name, true), row, 3 * column);
    grid->addWidget(value, row, 3 * column + 1, Qt::AlignRight);
    grid->setColumnStretch(3 * column, 1);
}

} // namespace

QImage BuildPicture::paint() const {
    auto* pieces = new QGridLayout;
    pieces->setContentsMargins({});
    pieces->setSpacing(8);
    const std::vector<WornItem>& worn = m_selection.editedSheet().fighter.build->worn;
    for (int place = 0; place < std::ssize(worn); ++place) {
        pieces->addWidget(makePiece(worn[place]), place / piecesAcross, place % piecesAcross);
        pieces->setColumnStretch(place % piecesAcross, 1);
    }

    const std::unique_ptr<QWidget> sheet(
        holding(down({makeHead(), holding(pieces), makeTotals()})));
    sheet->layout()->setContentsMargins(14, 14, 14, 14);
    sheet->layout()->setSpacing(8);
    sheet->setAttribute(Qt::WA_DontShowOnScreen);
    sheet->show();
    sheet->resize(sheet->sizeHint().expandedTo({ems(sheet.get(), 80), 0}));

    QImage image(sheet->size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(theme().window);
    sheet->render(&image);
    return image;
}

QStringList BuildPicture::headline() const {
    const ResolvedMatchup& resolved = m_selection.resolved();
    const QString title = HitText::title(m_selection.words(), resolved.matchup);
    if (!m_selection.isWholeFight()) {
        return {tr("Mean damage: %1").arg(formatNumber(outlineHit(resolved).cast.mean)), title};
    }
    const GameInfo& game = m_selection.game();
    if (!hasDuel(game, resolved.matchup)) {
        const FightText::Verdict verdict =
            FightText::verdict(game, resolved.matchup, reportFight(resolved));
        return {verdict.title, verdict.detail, tr("%1, as an estimate.").arg(title)};
    }
    const BySide<QString> names = namesIn(resolved.matchup);
    const Timeline duel =
        timelineOf(resolved, m_selection.view().potions ? std::nullopt : std::optional(0));
    return {FightText::duel(duel, names.attacker),
            FightText::longFight(game, reportFight(resolved).sustained, names),
            tr("%1, as an estimate.").arg(title)};
}

QWidget* BuildPicture::makeHead() const {
    const Character& character = m_selection.edited();
    const Glossary& words = m_selection.words();
    QLabel* name = plainLabel(qs(character.name));
    name->setFont(scaled(name->font(), 2, true));
    QStringList about{words.name("class", character.classId) + ' ' +
                          QString::number(character.level),
                      words.name("branch", character.branch),
                      qs(m_selection.editedSheet().fighter.build->setName),
                      words.name("game", m_selection.game().id)};
    about.removeAll(QString());

    QStringList sentences = attempt([this] { return headline(); }).value_or(QStringList());
    for (const Flag& flag : m_selection.flags()) {
        if (flag.topic == FlagTopic::AssumedFigures) {
            sentences << tr("Some figures of %1 are assumed.")
                             .arg(qs(m_selection.on(flag.side.value_or(Side::Target)).name));
        }
    }
    sentences.removeDuplicates();
    QVBoxLayout* verdict = down({});
    verdict->setSpacing(0);
    for (const QString& sentence : sentences) {
        QLabel* line = plainLabel(sentence, verdict->count() > 1);
        line->setAlignment(Qt::AlignRight);
        line->setProperty("accent", verdict->isEmpty());
        line->setFont(scaled(line->font(), verdict->isEmpty() ? 1.5 : 1, verdict->isEmpty()));
        verdict->addWidget(line);
    }

    QWidget* who = holding(down({name, plainLabel(about.join(QStringLiteral(" · ")), true)}));
    who->layout()->setSpacing(0);
    QFrame* head =
        card(across({iconLabel("anvil", Tone::Accent, 44), who, nullptr, holding(verdict)}), 12);
    head->setObjectName("headline");
    return head;
}

QWidget* BuildPicture::makePiece(const WornItem& worn) const {
    const GameInfo& game = m_selection.game();
    const Glossary& words = m_selection.words();
    const Item& item = worn.item;
    auto* lines = new QGridLayout;
    lines->setContentsMargins({});
    lines->setVerticalSpacing(0);

    for (const FigureInfo& figure : figuresOf(game, item.slot)) {
        if (const std::optional<ShownFigure> value = shownFigure(item, figure)) {
            addFigure(lines, lines->rowCount(), 0, words.name("figure", figure.id),
                      figure.upTo.empty() ? formatStat(game.stat(figure.stat), value->low)
                                          : formatRange(whole(value->low), whole(value->high)));
        }
    }
    for (const auto& [stat, value] : builtInBonuses(game, item)) {
        addFigure(lines, lines->rowCount(), 0, words.stat(stat),
                  formatPart(game.statOrPlain(stat), value));
    }
    for (const Line& line : item.bonuses) {
        addFigure(lines, lines->rowCount(), 0, words.stat(line.stat),
                  formatPart(game.statOrPlain(line.stat), line.value));
    }

    QLabel* title = heading(qs(titleOf(item)));
    title->setProperty("accent", true);
    return card(down({holding(across({iconLabel(iconFor("slot", worn.slot), Tone::Accent, 20),
                                      title, nullptr})),
                      holding(lines), nullptr}),
                10);
}

QWidget* BuildPicture::makeTotals() const {
    const GameInfo& game = m_selection.game();
    const std::vector<StatIndex> read = m_selection.statsRead(m_selection.editedSide());
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(1);
    int count = 0;
    for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
        const StatInfo& info = game.stats[stat];
        const double total = m_selection.editedSheet().fighter.totals[stat];
        const bool counts = info.role == StatRole::Primary || info.typed || contains(read, stat);
        if (counts && info.role != StatRole::Figure && total != info.neutral()) {
            addFigure(grid, count / totalsAcross, count % totalsAcross,
                      m_selection.words().stat(info.id), formatStat(info, total));
            grid->setColumnMinimumWidth(3 * (count++ % totalsAcross) + 2, 12);
        }
    }
    return card(grid, 10);
}

} // namespace yunque
