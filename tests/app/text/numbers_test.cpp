#include "app/text/numbers.h"

#include "app/text/language.h"
#include "tests/support/qt_printers.h"

#include <gtest/gtest.h>

namespace yunque {
namespace {

TEST(Numbers, AreWrittenInTheUsersLocale) {
    Language language;
    language.use("es");
    EXPECT_EQ(formatNumber(21500.25, 1), "21.500,3");
    EXPECT_EQ(formatNumber(1812850), "1.812.850");
    EXPECT_EQ(formatFixed(-1812850.5, 2), "−1.812.850,50");
    language.use("en");
    EXPECT_EQ(formatNumber(21500.25, 1), "21,500.3");
    EXPECT_EQ(formatNumber(1e6), "1,000,000");
    EXPECT_EQ(formatSigned(12), "+12");
    EXPECT_EQ(formatSigned(-12), "−12");
    EXPECT_EQ(formatSigned(-0.2), "0");
}

TEST(Numbers, ANearCertaintyIsNeverShownAsCertain) {
    Language language;
    language.use("en");
    EXPECT_EQ(formatChance(0.9998), formatPercent("99.98"));
    EXPECT_EQ(formatChance(0.999999), formatPercent("> 99.99"));
    EXPECT_EQ(formatChance(1), formatPercent("100"));
    EXPECT_EQ(formatChance(1e-9), formatPercent("< 0.01"));
    EXPECT_EQ(formatChance(0), formatPercent("0"));
}

TEST(Numbers, MeanTheSameInEitherLanguage) {
    const StatInfo hp;
    const StatInfo pet{.unit = Unit::HundredthsOfPercent};
    Language language;
    for (const QString& code : languageCodes()) {
        language.use(code);
        for (const char* text : {"3500", "3.500", "3,500", "3 500", " +3500 %"}) {
            EXPECT_EQ(parseStat(hp, text), 3500) << text;
        }
        EXPECT_EQ(parseStat(hp, "−17"), -17);
        EXPECT_EQ(parseStat(pet, "1,25"), 125);
        EXPECT_EQ(parseStat(pet, "1.25%"), 125);
        EXPECT_EQ(parseStat(pet, editableStat(pet, 311)), 311);
    }
}

TEST(Numbers, AreNotGuessed) {
    for (const char* text : {"1,25", "0.500", "12a", "", "-", "1e5"}) {
        EXPECT_FALSE(parseWhole(text)) << text;
    }
    EXPECT_FALSE(parseStat({.unit = Unit::HundredthsOfPercent}, "1,255"));
}

} // namespace
} // namespace yunque
