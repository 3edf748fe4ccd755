#include "app/io/catalog/mu_layout.h"

#include "app/io/catalog/reading.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace yunque::importing {
namespace {

constexpr qsizetype usualNamePlace = 8;
constexpr qsizetype plannerClasses = 7;

/// Sections of one shape have the same columns.
enum Shape : std::size_t { Weapons, Armour, Wings, Pets };

Shape shapeOf(int group) {
    return group < shieldGroup  ? Weapons
           : group < wingGroup  ? Armour
           : group == wingGroup ? Wings
                                : Pets;
}

/// A layout that servers use without saying so.
struct Season {
    std::array<qsizetype, 4> figures; ///< between the name and the classes, by shape
    bool twoHandFirst;
    qsizetype fewestClasses;
    qsizetype mostClasses;
};

constexpr std::array seasons{
    Season{{14, 11, 9, 10}, false, 4, 20}, Season{{15, 11, 9, 10}, true, 7, 20},
    Season{{13, 10, 8, 7}, false, 4, 4},   // version 0.97
    Season{{13, 10, 9, 9}, false, 10, 20}, // late seasons without the set column
};

/// Nothing unless the headings name what the section needs, and as many columns as its rows have.
std::optional<MuLayout> layoutUnder(const QStringList& headings, const MuSection& section) {
    MuLayout layout;
    for (qsizetype place = 0; place < headings.size(); ++place) {
        if (const std::optional<MuColumn> column = muColumnNamed(headings[place])) {
            layout.emplace(*column, place);
        }
    }
    using enum MuColumn;
    const Shape shape = shapeOf(section.group);
    const MuSection::Record& row = section.rows.front();
    const bool figured = shape == Weapons ? layout.contains(DamageMin) && layout.contains(DamageMax)
                                          : shape == Pets || layout.contains(Defense);
    if (!figured || !layout.contains(Wizard) || !layout.contains(Name) ||
        layout[Name] != row.name || headings.size() != row.fields.size()) {
        return std::nullopt;
    }
    layout[Index] = 0;
    return layout;
}

/// A heading may be two words where tabs part the columns.
std::optional<MuLayout> layoutUnder(const QString& comment, const MuSection& section) {
    static const QRegularExpression blanks(R"(\s+)");
    static const QRegularExpression tabs(R"(\s*\t\s*|\s{2,})");
    const std::optional<MuLayout> layout =
        layoutUnder(comment.split(tabs, Qt::SkipEmptyParts), section);
    return layout ? layout : layoutUnder(comment.split(blanks, Qt::SkipEmptyParts), section);
}

MuLayout layoutIn(const Season& season, const MuSection& section) {
    using enum MuColumn;
    const Shape shape = shapeOf(section.group);
    const MuSection::Record& row = section.rows.front();
    MuLayout layout{{Index, 0}, {Slot, 1}, {Width, 3}, {Name, row.name}};
    qsizetype level = row.name + 1;
    if (shape == Weapons && season.twoHandFirst) {
        layout[TwoHanded] = level++;
    }
    layout[DropLevel] = level;
    if (shape == Weapons) {
        layout.insert({{DamageMin, level + 1}, {DamageMax, level + 2}, {MagicPower, level + 6}});
    } else if (shape != Pets) {
        layout.insert({{Defense, level + 1}, {DefenseRate, level + 2}});
    }
    const qsizetype first = row.name + 1 + season.figures.at(shape);
    for (qsizetype at = 0; at < std::min(plannerClasses, row.fields.size() - first); ++at) {
        layout[static_cast<MuColumn>(static_cast<int>(Wizard) + at)] = first + at;
    }
    return layout;
}

/// Whether it leaves each section the same number of classes, and a flag where the flag is.
bool fitsAll(const Season& season, const std::vector<const MuSection*>& sections) {
    std::set<qsizetype> classCounts;
    int weapons = 0;
    int flags = 0;
    for (const MuSection* section : sections) {
        const MuSection::Record& first = section->rows.front();
        const qsizetype classes = first.afterName() - season.figures.at(shapeOf(section->group));
        if (first.name < usualNamePlace || classes < season.fewestClasses ||
            classes > season.mostClasses) {
            return false;
        }
        // A file from before the Rage Fighter may have gained him in some sections only.
        classCounts.insert(classes == plannerClasses - 1 ? plannerClasses : classes);
        for (const MuSection::Record& row : section->rows) {
            const bool weapon = shapeOf(section->group) == Weapons;
            weapons += weapon ? 1 : 0;
            flags += weapon && row.fields.value(row.name + 1).toInt() <= 1 ? 1 : 0;
        }
    }
    const bool flagFits =
        season.twoHandFirst ? flags == weapons && weapons > 0 : flags < weapons || weapons < 2;
    return classCounts.size() == 1 && flagFits;
}

const Season& onlySeasonOf(const std::vector<const MuSection*>& sections) {
    const auto fits = [&](const Season& season) { return fitsAll(season, sections); };
    if (std::ranges::count_if(seasons, fits) == 1) {
        return *std::ranges::find_if(seasons, fits);
    }
    const MuSection& first = *sections.front();
    throw BadFile(CatalogFile::tr(
                      "Its columns cannot be told apart: section %1, from line %2, has %3, and no "
                      "line of headings with as many, such as “//Index Slot … Name Level … DW DK”.")
                      .arg(first.group)
                      .arg(first.rows.front().line)
                      .arg(first.rows.front().fields.size()));
}

} // namespace

std::vector<MuLayout> findLayouts(std::span<const MuSection> sections) {
    std::vector<MuLayout> layouts(sections.size());
    std::vector<const MuSection*> unheaded;
    std::map<Shape, QString> lastHeadings;
    for (std::size_t index = 0; index < sections.size(); ++index) {
        const MuSection& section = sections[index];
        if (section.rows.empty()) {
            continue;
        }
        // Some files head only the first of the sections that share a shape.
        QString& last = lastHeadings[shapeOf(section.group)];
        for (const QString& comment : QStringList(last) + section.comments) {
            if (const std::optional<MuLayout> layout = layoutUnder(comment, section)) {
                layouts[index] = *layout;
                last = comment;
            }
        }
        if (layouts[index].empty()) {
            unheaded.push_back(&section);
        }
    }

    if (!unheaded.empty()) {
        const Season& season = onlySeasonOf(unheaded);
        for (const MuSection* section : unheaded) {
            layouts[static_cast<std::size_t>(section - sections.data())] =
                layoutIn(season, *section);
        }
    }
    return layouts;
}

} // namespace yunque::importing
