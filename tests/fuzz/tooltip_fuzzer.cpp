// An item's text: read, put in a plan and copied out.
#include "app/io/decode.h"
#include "app/io/tooltip/tooltip.h"
#include "core/model/plan_json.h"
#include "tests/fuzz/fuzz.h"

namespace yunque::test {

void fuzz(const RuleSet& rules, const QByteArray& bytes) {
    static std::map<const RuleSet*, Tooltip> readers;
    const GameInfo& game = rules.info();
    const Tooltip& reader =
        readers.try_emplace(&rules, game, wordsOf(rules), game.stock).first->second;

    if (const auto pasted = reader.read(decodeText(bytes))) {
        Tooltip::json(*pasted);
        require(std::ranges::none_of(pasted->parts, &QString::isEmpty, &PastedItem::Part::meaning),
                "each part says what it was read as, or why it was not");
        reader.write(pasted->item);
        const Plan plan{.characters = {{.items = {pasted->item}}}};
        require(readPlan(writePlan(plan)).has_value(), "a pasted item saves and reads back");
    }
}

} // namespace yunque::test
