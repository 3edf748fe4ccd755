"""limits_bench.py YUNQUE_CLI [WORD]: processor time and peak memory on large and oversized files.

With WORD, only the cases whose title has it. docs/limits.md gives the results.
"""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

SLOTS = ["weapon", "armor", "helmet", "shield", "bracelet", "necklace", "earrings", "shoes"]
STATS = ["hp", "critical", "pierce", "vs_human", "resist_sword"]
OPEN = ["stats", "in", "--character", "M0", "--json"]
IMPORT = ["import", "in", "--ruleset", "metin2-paraiso", "-o", "out"]


def member(number, per_slot=1, sets=1):
    lines = [{"stat": stat, "value": 5} for stat in STATS]
    return {
        "name": f"M{number}",
        "class": "warrior",
        "level": 100,
        "items": [
            {"id": f"{slot}{i}", "slot": slot, "bonuses": lines}
            for slot in SLOTS
            for i in range(per_slot)
        ],
        "gear_sets": [
            {"name": f"S{i}", "items": [f"{slot}{i % per_slot}" for slot in SLOTS]}
            for i in range(sets)
        ],
    }


def plan(characters, **others):
    content = {"format": 1, "ruleset": "metin2-paraiso", "characters": characters, **others}
    return lambda path: path.write_text(json.dumps(content, indent=2))


def text(content):
    return lambda path: path.write_text(content)


def table(rows):
    return text("Name,Class,Level,Dexterity,HP\n" + "".join(f"M{i},ninja,90,80,21500\n" for i in range(rows)))


def bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "_rels/.rels",
            '<Relationships><Relationship Id="a" Type="/officeDocument" Target="xl/workbook.xml"/>'
            "</Relationships>",
        )
        archive.writestr("xl/workbook.xml", " " * 100_000_000)


def cases():
    for n in 1000, 10_000:
        yield f"Open {n} members", OPEN, lambda: plan([member(i) for i in range(n)])
    for n in 1000, 10_000:
        yield f"Import and save a plan of {n}", IMPORT, lambda: plan([member(i) for i in range(n)])
    for n in 1000, 10_000:
        yield f"Import a table of {n}", IMPORT, lambda: table(n)
    for n in 200, 2000:
        yield f"Open a bag of 8 x {n}, {n} sets", OPEN, lambda: plan([member(0, n, n)])
    for n in 200, 2000:
        yield f"Import a bag of 8 x {n}, {n} sets", IMPORT, lambda: plan([member(0, n, n)])
    for n in 10_000, 99_000:
        keys = {f"key{i}": i for i in range(n)}
        yield f"Import {n} unknown keys", IMPORT, lambda: plan([member(0) | keys])

    yield "Refuse 65 MB", OPEN, lambda: text(" " * (65 << 20))
    yield "Refuse nesting", OPEN, lambda: text("[" * (60 << 20))
    yield "Refuse a long text", OPEN, lambda: text('"' + "x" * (60 << 20) + '"')
    yield "Refuse many values", OPEN, lambda: text("[" + ("[" + "0," * 999 + "0],") * 30_000 + "0]")
    yield "Refuse 100001 characters", OPEN, lambda: plan([{"name": "M"}] * 100_001)
    yield "Refuse 10001 sets", OPEN, lambda: plan([member(0, 1, 10_001)])
    yield "Refuse a name after 10000 members", OPEN, lambda: plan(
        [member(i) for i in range(10_000)] + [member("x" * 2001)]
    )
    yield "Refuse many cells", IMPORT, lambda: table(1_000_000)
    yield "Refuse a workbook of 100 MB unpacked", IMPORT, lambda: bomb


def measure(cli, arguments, writer):
    with tempfile.TemporaryDirectory() as folder:
        # A child starts with its parent's peak memory, so the input is made in another process.
        if os.fork() == 0:
            writer()(Path(folder, "in"))
            os._exit(0)
        os.wait()
        run = subprocess.Popen([cli, *arguments], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        errors = run.stderr.readline().strip()
        run.stderr.read()
        _, status, usage = os.wait4(run.pid, 0)
        size = Path(folder, "in").stat().st_size / 2**20
        seconds = usage.ru_utime + usage.ru_stime
        cause = errors if status != 0 else ""
        return f"{size:5.1f} MB in {seconds:6.2f} s {usage.ru_maxrss // 1024:4} MB  {cause}"


def main(cli, word=""):
    for title, arguments, writer in cases():
        if word in title:
            print(f"{title:38}", measure(Path(cli).resolve(), arguments, writer), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
