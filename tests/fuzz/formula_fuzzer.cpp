// A skill's formula: parsed, evaluated and shown.
#include "core/math/formula.h"
#include "tests/fuzz/fuzz.h"

#include <array>

namespace yunque::test {

void fuzz(const RuleSet& /*rules*/, const QByteArray& bytes) {
    const std::array<Variable, 8> variables{
        {{"atk", true}, {"mwep", true}, {"k"}, {"lv"}, {"str"}, {"dex"}, {"vit"}, {"int"}}};
    const Result<Formula> formula = Formula::parse(bytes.toStdString(), variables);
    if (!formula) {
        require(formula.error().message.arguments.contains("position"), "a fault has a position");
        return;
    }

    formula->legend();
    attempt([&] {
        std::vector<double> inputs{900, 150, 1.25, 100, 90, 0, -1, 1e8};
        for (const RollRange& roll : formula->rolls(inputs)) {
            inputs.push_back(static_cast<double>(roll.high));
        }
        formula->working(inputs);
        const Whole alone = truncated(formula->evaluate(inputs));
        const std::array row{inputs.front()};
        require(truncated(formula->evaluate(inputs, 0, row).front()) == alone,
                "a row gives what one value does");
    });
}

} // namespace yunque::test
