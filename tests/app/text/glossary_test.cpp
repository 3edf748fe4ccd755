#include "app/text/glossary.h"

#include "app/io/plans/built_in_plans.h"
#include "app/text/hit_text.h"
#include "app/text/language.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "tests/support/plans.h"
#include "tests/support/qt_printers.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <gtest/gtest.h>

namespace yunque::test {
namespace {

std::vector<Term> termsOf(const GameInfo& game) {
    std::vector<Term> terms{{"game", game.id}};
    const auto add = [&](const char* kind, const auto& list) {
        for (const auto& one : list) {
            if constexpr (requires { one.id; }) {
                terms.push_back({kind, one.id});
            } else {
                terms.push_back({kind, one});
            }
        }
    };
    add("stat", game.stats);
    add("class", game.classes);
    add("sex", game.sexes);
    add("slot", game.slots);
    add("line_kind", game.lineKinds);
    add("attack", game.attacks);
    add("buff", game.buffs);
    add("skill", game.passives);
    add("race", game.races);
    add("figure", game.setFigures);
    for (const SituationKey& key : game.situation) {
        add("choice", key.choices);
    }
    for (const StockItem& stock : game.stock) {
        terms.push_back(stock.outfit.empty() ? Term{"item", stock.id()}
                                             : Term{"set", stock.outfit});
    }
    add("situation", game.situation);
    for (const ClassInfo& info : game.classes) {
        add("branch", info.branches);
    }
    for (const SlotInfo& slot : game.slots) {
        add("type", slot.types);
        add("figure", slot.figures);
    }
    for (const LineKind& kind : game.lineKinds) {
        for (const LineOption& option : kind.options) {
            if (!option.source.empty()) {
                terms.push_back({"source", option.source});
            }
        }
    }
    return terms;
}

Json wordsOf(const GameInfo& game, const std::string& language) {
    const auto read = [&](const char* part) {
        return Json::parse(
            readSource("resources/games/" + game.folder + part + language + ".json"));
    };
    Json kinds = read("/words/");
    kinds.update(read("/texts/"));
    return kinds;
}

/// Every entry that the game's words have in any language.
std::vector<Term> termsWordedFor(const GameInfo& game) {
    std::vector<Term> terms;
    for (const QString& language : languageCodes()) {
        const Json kinds = wordsOf(game, language.toStdString());
        for (const auto& kind : kinds.items()) {
            for (const auto& word : kind.value().items()) {
                terms.push_back({kind.key(), word.key()});
            }
        }
    }
    return terms;
}

QStringList placesIn(const QString& sentence) {
    static const QRegularExpression place(R"(\{\w+\})");
    QStringList places;
    for (const QRegularExpressionMatch& match : place.globalMatch(sentence)) {
        places << match.captured();
    }
    places.sort();
    return places;
}

class EachLanguage : public testing::TestWithParam<QString> {
protected:
    void SetUp() override { m_language.use(GetParam()); }

private:
    Language m_language;
};

TEST_P(EachLanguage, NamesEverythingThatAGameDescribes) {
    for (const std::string& id : ruleSetIds()) {
        const Glossary words(ruleSet(id).info());
        for (const Term& term : termsOf(ruleSet(id).info())) {
            EXPECT_TRUE(words.has(term.kind, term.id)) << term.kind << ' ' << term.id;
        }
    }
}

TEST_P(EachLanguage, HasATipForEveryTermThatAPlayerCouldWonderAbout) {
    const QStringList explained{"attack",     "axis",      "branch",      "buff",      "chance",
                                "figure",     "highlight", "line_kind",   "per",       "rule",
                                "rule_group", "shown",     "side_effect", "situation", "skill",
                                "slot",       "stat",      "step",        "variable",  "variant"};
    QStringList unseen = explained;

    for (const std::string& id : ruleSetIds()) {
        const GameInfo& game = ruleSet(id).info();
        const Glossary words(game);
        for (const Term& term : termsWordedFor(game)) {
            if (explained.contains(qs(term.kind))) {
                const QString tip = words.tip(term.kind, term.id);
                EXPECT_TRUE(!tip.isEmpty() && tip != words.name(term.kind, term.id))
                    << id << ' ' << term.kind << ' ' << term.id;
                unseen.removeAll(qs(term.kind));
            }
        }
    }
    EXPECT_EQ(unseen.join(' '), "");
}

TEST_P(EachLanguage, NamesEveryStepOfEveryAttack) {
    const GameInfo& game = metin2Rules().info();
    const Glossary words(game);
    const std::string target =
        R"({"buffs": [{"id": "berserk"}, {"id": "fear"}, {"id": "dark_protection"}]})";
    MatchupRequest request;
    for (const SituationKey& key : game.situation) {
        request.situation[key.id] = key.type == SituationKey::Type::Switch ? "true" : "1";
    }

    for (const AttackInfo& attack : game.attacks) {
        request.attack = attack.id;
        const ResolvedMatchup resolved = duel(
            R"({"skills": {"dash": "Ultra"}, )" + wielding("dagger", "{}") + "}", target, request);
        for (const Step& step : reportHit(resolved).steps) {
            EXPECT_TRUE(words.has("step", step.id) || words.has("stat", step.id)) << step.id;
            EXPECT_TRUE(!step.chance || words.has("chance", step.id) ||
                        words.has("side_effect", step.id))
                << step.id;
        }
    }
}

TEST_P(EachLanguage, WordsEveryMessageThatCoreMakes) {
    // A code is the first member of a Message: right after a Refusal's brace, or before its
    // arguments.
    const QRegularExpression code(
        R"re((?:(?:Refusal|refuse)\(\s*\{?"(\w+)"|"(\w+)",\s*\{\{"|"(from_\w+)"))re");
    std::map<QString, Glossary> games;
    for (const std::string& id : ruleSetIds()) {
        games[qs(ruleSet(id).info().folder)] = Glossary(ruleSet(id).info());
    }
    int found = 0;

    QDirIterator files(qs(sourcePath("core")), {"*.cpp", "*.h"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        QFile file(files.next());
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        for (const QRegularExpressionMatch& match :
             code.globalMatch(QString::fromUtf8(file.readAll()))) {
            const QString id = match.captured(match.lastCapturedIndex());
            for (const auto& [folder, words] : games) {
                const QString owner = QFileInfo(file).dir().dirName();
                const bool foreign = id.endsWith("_monster")
                                         ? folder != "metin2"
                                         : owner != folder && games.contains(owner);
                EXPECT_TRUE(foreign ||

                            words.text(Message{id.toStdString()}) != id)
                    << folder.toStdString() << ' ' << id.toStdString();
            }
            ++found;
        }
    }
    EXPECT_GT(found, 60);
}

TEST_P(EachLanguage, OpensEveryBuiltInPlanOnItsOwnMatchup) {
    for (const std::string& id : ruleSetIds()) {
        const GameInfo& game = ruleSet(id).info();
        const Glossary words(game);
        for (const Example& example : examplesOf(game, words)) {
            const Plan plan = loadExample(example, words);
            EXPECT_TRUE(example.title.contains(' ')) << example.title.toStdString();
            const HitReport report = reportHit(resolveMatchup(plan, plan.view.value().matchup));
            EXPECT_GT(report.first.mean, 0);
            for (const Step& step : report.steps) {
                EXPECT_NE(HitText::step(words, step).name.section(" (", 0, 0), qs(step.id));
            }
        }

        const std::vector<Character> rivals = typicalRivals(game, words);
        for (const ClassInfo& info : game.classes) {
            EXPECT_EQ(findBy(rivals, &Character::classId, info.id) != nullptr,
                      !isMonster(game, Character{.classId = info.id}) &&
                          (game.playersFight || info.foe))
                << info.id;
        }
        EXPECT_TRUE(std::ranges::all_of(rivals, &Character::assumed));
    }
}

INSTANTIATE_TEST_SUITE_P(Glossary, EachLanguage, testing::ValuesIn(languageCodes()));

TEST(Glossary, AGamesSpanishHasEveryEntryAndPlaceOfItsEnglish) {
    for (const std::string& id : ruleSetIds()) {
        const Json english = wordsOf(ruleSet(id).info(), "en").flatten();
        const Json spanish = wordsOf(ruleSet(id).info(), "es").flatten();
        for (const auto& [key, text] : english.items()) {
            if (key.ends_with("/tip") || key.starts_with("/message/")) {
                ASSERT_TRUE(spanish.contains(key)) << key;
                EXPECT_EQ(placesIn(qs(spanish[key].get<std::string>())),
                          placesIn(qs(text.get<std::string>())))
                    << key;
            }
        }
    }
}

TEST(Glossary, LeavesBracesInAUsersTextAlone) {
    Language language;
    language.use("en");
    EXPECT_EQ(Glossary().text(Message{"unknown_set", {{"character", "{name}"}, {"name", "x"}}}),
              "{name} has no gear set named “x”.");
}

} // namespace
} // namespace yunque::test
