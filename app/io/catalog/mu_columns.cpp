#include "app/io/catalog/mu_columns.h"

#include "app/io/catalog/reading.h"

#include <QHash>

#include <array>

namespace yunque::importing {
namespace {

/// In the order of MuColumn.
constexpr std::array columnNames{
    "Index",
    "Slot ItemSlot",
    "Width X",
    "Name ItemName Nombre Nome",
    "TwoHand TwoHands TwoHanded 2Hand 2Hands 2Hd 2H",
    "Level Lvl DropLevel DropLvl ItemLevel ItemLvl Nivel",
    "DamageMin DmgMin DamMin MinDamage MinDmg MinDam",
    "DamageMax DmgMax DamMax MaxDamage MaxDmg MaxDam",
    "MagicPower MagicPwr MagicPW MagPower MagPwr MagPW MagicDamageRate MagicDamage MagicDmg "
    "MagiDmg",
    "Defense Defence Def Defensa",
    "DefenseSuccessRate DefenseRate DefRate DefSuccess DefSuces SuccessfulBlocking Blocking Block",
    "DarkWizard Wizard DW SM DWSM SoulMaster",
    "DarkKnight Knight DK BK DKBK BladeKnight",
    "FairyElf Elf FE EL ME ElfME MuseElf",
    "MagicGladiator Gladiator MG",
    "DarkLord Lord DL",
    "Summoner Sum SU",
    "RageFighter Fighter RF",
};

} // namespace

std::optional<MuColumn> muColumnNamed(QStringView heading) {
    static const QHash<QString, MuColumn> columns = [] {
        QHash<QString, MuColumn> byName;
        for (std::size_t index = 0; index < columnNames.size(); ++index) {
            for (const QString& name : QString(columnNames.at(index)).toLower().split(' ')) {
                byName[name] = static_cast<MuColumn>(index);
            }
        }
        return byName;
    }();
    QString name = heading.toString().toLower();
    name.removeIf([](QChar sign) { return !sign.isLetterOrNumber(); });
    const auto found = columns.constFind(name);
    return found == columns.cend() ? std::nullopt : std::optional(*found);
}

QString nameOf(MuColumn column) {
    return QString(columnNames.at(static_cast<std::size_t>(column))).section(' ', 0, 0);
}

std::optional<int> MuRow::number(MuColumn column) const {
    const auto found = fields.find(column);
    return found == fields.end() ? std::nullopt : std::optional(numberIn(found->second, line));
}

} // namespace yunque::importing
