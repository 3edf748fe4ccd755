"""Checks docs/plan.schema.json against the project's plans, and against bad ones."""

import json
import unittest
from pathlib import Path

from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parents[1]


def read(path):
    return json.loads((ROOT / path).read_text("utf-8"))


def faults_of(plan):
    """The place of each fault, as characters/0/level."""
    schema = read("docs/plan.schema.json")
    Draft7Validator.check_schema(schema)
    return ["/".join(map(str, fault.path)) for fault in Draft7Validator(schema).iter_errors(plan)]


def fixture_with(place, value):
    """None takes the key away."""
    plan = parent = read("tests/data/format-1/metin2.yunque")
    *steps, last = [int(step) if step.isdigit() else step for step in place.split("/")]
    for step in steps:
        parent = parent[step]
    if value is None:
        del parent[last]
    else:
        parent[last] = value
    return plan


class AcceptsEveryPlanOfTheProject(unittest.TestCase):
    def test_examples_and_fixtures(self):
        for pattern in (
            "resources/games/*/examples/*.yunque",
            "tests/data/format-*/*.yunque",
        ):
            paths = sorted(ROOT.glob(pattern))
            self.assertGreaterEqual(len(paths), 3, pattern)
            for path in paths:
                self.assertEqual(faults_of(read(path)), [], path)

    def test_a_servers_rules(self):
        rules = read("tests/data/format-1/server.yunque-rules")["rules"]
        self.assertEqual(faults_of(fixture_with("rules", rules)), [])


class RejectsBadPlans(unittest.TestCase):
    def test_a_wrong_value(self):
        for place, value in {
            "format": 3,
            "characters/0/rotation": "dash",
            "characters/0/filled_in": ["dex"],
            "ruleset": "chess",
            "rules": [],
            "characters": {},
            "view/roll": "best",
            "view/potions": 7,
            "characters/0/name": "",
            "characters/0/level": "100",
            "characters/1/level": 0,
            "characters/1/rival": "yes",
            "characters/0/stats/dex": "mucha",
            "characters/0/skills/dash": True,
            "characters/0/buffs/1/caster": [120],
            "characters/0/items/0/bonuses/2/grade": 1.5,
            "characters/0/gear_sets/0/items/0": 7,
        }.items():
            self.assertEqual(faults_of(fixture_with(place, value)), [place])

    def test_a_missing_key(self):
        for place in (
            "format",
            "characters/0/class",
            "characters/0/bonuses/0/value",
            "characters/0/buffs/0/id",
            "characters/0/items/0/slot",
            "characters/0/gear_sets/0/name",
            "characters/0/gear_sets/1/items/2/item",
        ):
            self.assertEqual(faults_of(fixture_with(place, None)), [place.rpartition("/")[0]])


if __name__ == "__main__":
    unittest.main()
