#include "app/models/character/roster_model.h"

#include "app/text/strings.h"

namespace yunque {

std::vector<Row> RosterModel::rows() {
    Document& document = planner().document;
    Selection& selection = planner().selection;

    std::vector<Row> list;
    for (int index = 0; index < document.characterCount(); ++index) {
        const Character& one = document.character(index);
        const bool attacks = index == selection.indexOf(Side::Attacker);
        const bool defends = index == selection.indexOf(Side::Target);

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
            .editor = Cell::Editor::Rename,
            .editText = qs(one.name),
            .apply =
                [&document, index](const QString& typed) {
                    return document.editCharacter(index, tr("rename"), [&](Character& renamed) {
                        renamed.name = typed.simplified().toStdString();
                    });
                },
        };
        if (attacks || defends) {
            name.icon = attacks ? "sword" : "shield";
            name.tip += '\n' + (attacks ? tr("Attacker") : tr("Target"));
        }
        if (one.assumed || one.rival) {
            const QString mark = one.assumed ? tr("Assumed") : tr("Rival");
            name.detail = mark + QStringLiteral(" · ") + name.detail;
        }
        name.tip += '\n' + name.detail;
        list.push_back({.key = QString::number(index),
                        .cells = {name},
                        .highlighted = index == selection.editedIndex(),
                        .select = [&selection, index] { selection.select(index); }});
    }
    return list;
}

} // namespace yunque
