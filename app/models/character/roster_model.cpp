#include "app/models/character/roster_model.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"

namespace yunque {

std::vector<Row> RosterModel::rows() {
    std::vector<Row> list;
    for (const Character& one : document().characters()) {
        const bool attacks = &one == &selection().on(Side::Attacker);
        const bool defends = &one == &selection().on(Side::Target);
        const auto rename = [this, id = one.id](const QString& typed) {
            return document().editCharacter(id, tr("rename"), [&](Character& renamed) {
                renamed.name = typed.simplified().toStdString();
            });
        };

        Cell name{
            .text = qs(one.name),
            .detail =
                words().name("class", one.classId) +
                (one.subclass.empty() ? QString() : '/' + words().name("class", one.subclass)) +
                ' ' + QString::number(one.level),
            .tip = qs(one.name),
            .icon = "person",
            .series = seriesOf(game(), one.classId),
            .bold = true,
            .editor = Cell::Rename{{qs(one.name), rename}},
        };
        if (attacks || defends) {
            name.icon = attacks ? "sword" : "shield";
            name.tip += '\n' + (attacks ? tr("Attacker") : tr("Target"));
        }
        if (one.assumed || !one.filledIn.empty()) {
            name.tip += '\n' + tr("Assumed") + QStringLiteral(" · ") + name.detail;
            name.detail = markedAssumed(name.detail);
        } else {
            name.detail.prepend(one.rival ? tr("Rival") + QStringLiteral(" · ") : QString());
            name.tip += '\n' + name.detail;
        }
        list.push_back({.key = qs(one.id),
                        .cells = {name},
                        .highlighted = &one == &character(),
                        .select = [this, id = one.id] { selection().select(id); }});
    }
    return list;
}

} // namespace yunque
