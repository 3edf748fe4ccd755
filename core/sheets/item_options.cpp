#include "core/sheets/item_options.h"

#include "core/model/find.h"

namespace yunque {

const LineOption* optionFor(const GameInfo& game, const Line& line) {
    const LineKind* kind = findBy(game.lineKinds, &LineKind::id, line.kind);
    if (kind == nullptr) {
        return nullptr;
    }
    if (kind->style == LineKind::Style::Stats) {
        return findBy(kind->options, &LineOption::stat, line.stat);
    }
    const LineOption* option = findBy(kind->options, &LineOption::source, line.source);
    return option != nullptr && findBy(option->parts, &OptionPart::stat, line.stat) != nullptr
               ? option
               : nullptr;
}

std::vector<HeldOption> heldOptions(const GameInfo& game, const Item& item,
                                    const std::string& kind) {
    std::vector<HeldOption> held;
    for (std::size_t index = 0; index < item.bonuses.size(); ++index) {
        const Line& line = item.bonuses[index];
        if (line.kind != kind) {
            continue;
        }
        const LineOption* option = optionFor(game, line);
        const auto lacksThisPart = [&](const HeldOption& one) {
            return one.option == option && std::ranges::none_of(one.lines, [&](std::size_t other) {
                       return item.bonuses[other].stat == line.stat;
                   });
        };
        const auto begun =
            option == nullptr ? held.end() : std::ranges::find_if(held, lacksThisPart);
        (begun == held.end() ? held.emplace_back(HeldOption{option}) : *begun)
            .lines.push_back(index);
    }
    return held;
}

std::vector<Line> linesOf(const LineKind& kind, const LineOption& option, int grade,
                          const Item& item) {
    const bool graded = !option.source.empty() && option.values().size() > 1;
    std::vector<Line> lines;
    lines.reserve(option.parts.size());
    for (const OptionPart& part : option.parts) {
        lines.push_back({
            .stat = part.stat,
            .value = part.values.at(grade - option.firstGrade) +
                     part.perUpgrade * item.upgrade.value_or(0),
            .kind = kind.id,
            .source = option.source,
            .grade = graded ? std::optional(grade) : std::nullopt,
        });
    }
    return lines;
}

void replaceOption(Item& item, const HeldOption& held, const std::vector<Line>& lines) {
    const auto at = [&](std::size_t index) {
        return item.bonuses.begin() + static_cast<std::ptrdiff_t>(index);
    };
    std::for_each(held.lines.rbegin(), held.lines.rend(),
                  [&](std::size_t index) { item.bonuses.erase(at(index)); });
    item.bonuses.insert(at(held.lines.front()), lines.begin(), lines.end());
}

} // namespace yunque
