// Runs a RapidCheck property from a fixed seed.
#pragma once

#ifdef YUNQUE_WITHOUT_RAPIDCHECK
#include "tests/support/plain_property.h"
#else

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace yunque::test {

template <typename Property>
void expectProperty(int cases, Property property) {
    rc::detail::TestParams parameters;
    parameters.seed = 20140601;
    parameters.maxSuccess = cases;

    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

/// Both ends included, over the whole range from the first case on.
inline int anyBetween(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

} // namespace yunque::test

#endif
