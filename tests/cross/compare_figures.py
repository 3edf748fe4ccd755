"""compare_figures.py FIRST SECOND: fails unless two outputs of core_figures hold the same answers."""

import json
import math
import sys

# These pass through each system's own sine and exponential. All else must be equal to the last bit.
APPROXIMATE = {"hits_to_kill", "kill_within"}


def differences(first, second, place, exact=True):
    if isinstance(first, dict) and isinstance(second, dict) and first.keys() == second.keys():
        for key in first:
            yield from differences(first[key], second[key], f"{place}.{key}", key not in APPROXIMATE)
    elif isinstance(first, list) and isinstance(second, list) and len(first) == len(second):
        for index, (one, other) in enumerate(zip(first, second)):
            yield from differences(one, other, f"{place}[{index}]", exact)
    elif not exact and isinstance(first, float) and isinstance(second, float):
        if not math.isclose(first, second, rel_tol=1e-12, abs_tol=1e-12):
            yield place
    elif first != second:
        yield place


def answers_in(path):
    with open(path, encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


if __name__ == "__main__":
    answers = answers_in(sys.argv[1])
    found = list(differences(answers, answers_in(sys.argv[2]), "answers"))
    if found or not answers:
        sys.exit(f"Of {len(answers)} answers, these differ: {', '.join(found[:20])}")
    print(f"All {len(answers)} answers are the same.")
