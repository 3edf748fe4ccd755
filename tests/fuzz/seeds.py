"""seeds.py YUNQUE_CLI FOLDER: fills a folder for each fuzz target from the project's test data."""

import hashlib
import json
import re
import string
import subprocess
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests/data"
SEEDS = ROOT / "tests/fuzz/seeds"

# The first byte of an input is a place in ruleSetIds().
GAMES = {"metin2": 0, "pso2": 1, "mu": 3}

TOOLTIPS = {
    "metin2": "Name: Tizona\nSlot: Weapon\nCatalogue: -\nBuilt in: Weapon maximum = 73\n"
    'Exact line: "sungma" = 7 {"label": "Relic"}\nPiedra contra Ninjas +4\n3 minerales',
    "pso2": "Power III, Vol Soul\nS-ATK 1200\n13★\nElement 60%",
    "mu": "Dragon Armor +13 +L +16 DD ref\nHarmony: Defense +25",
}


def packed(code):
    """The bytes inside a share code."""
    digits = string.digits + string.ascii_uppercase + string.ascii_lowercase
    stream = b""
    for block in re.findall(".{11}", code.strip()[10:-10]):
        number = sum(digits.index(digit) * 62**power for power, digit in enumerate(block[::-1]))
        stream += number.to_bytes(8, "big")
    return zlib.decompressobj().decompress(stream[4:])


def exports(cli, plan):
    with tempfile.TemporaryDirectory() as folder:
        table, workbook = Path(folder, "guild.csv"), Path(folder, "guild.xlsx")
        for path in table, workbook:
            subprocess.run([cli, "export", plan, "-o", path], check=True)
        yield "table", table.read_bytes()
        yield "workbook", workbook.read_bytes()
        with zipfile.ZipFile(workbook) as archive:
            parts = "worksheets/sheet1", "sharedStrings", "styles"
            present = [name for part in parts if (name := f"xl/{part}.xml") in archive.namelist()]
            yield "workbook", b"\0".join(archive.read(name) for name in present)


def seeds_of(cli, game):
    fixture = DATA / f"format-1/{game}.yunque"
    yield "plan", fixture.read_bytes()
    for line in (DATA / f"{game}.jsonl").read_text("utf-8").splitlines()[::8]:
        yield "plan", json.dumps(json.loads(line)["plan"]).encode()
    yield from exports(cli, fixture)

    code = (DATA / f"format-1/{game}-code.txt").read_text("utf-8")
    yield "share_code", code.encode()
    yield "share_code", packed(code)
    yield "tooltip", TOOLTIPS[game].encode()

    for path in sorted(DATA.glob(f"misread/*-{game}-*")):
        text = path.read_bytes()
        yield "game_files" if b"\t" in text or text.startswith(b"<") else "tooltip", text

    if game == "metin2":
        skills = (ROOT / "resources/games/metin2/rules/skills.json").read_text("utf-8")
        for formula in re.findall(r'"formula": "([^"]+)"', skills):
            yield "formula", formula.encode()
        for path in DATA.glob("tooltip-*.txt"):
            yield "tooltip", path.read_bytes()
        yield "table", (DATA / "members.csv").read_bytes()
        yield "server_rules", (DATA / "format-1/server.yunque-rules").read_bytes()
        proto = (SEEDS / "item_proto.txt").read_bytes()
        yield "game_files", proto
        yield "game_files", proto + b"\f" + (SEEDS / "item_names.txt").read_bytes()
        for path in sorted(SEEDS.glob("mob_proto*.txt")):
            yield "game_files", path.read_bytes() + b"\fVNUM\tNAME\n7001\tOgro\n"
    else:
        rules = {"revision": 1, "patch": {"stats": {"critical": {"cap": 50}}}}
        ruleset = json.loads(fixture.read_bytes())["ruleset"]
        yield "server_rules", json.dumps({"ruleset": ruleset, "rules": rules}).encode()
    if game == "mu":
        yield "game_files", (SEEDS / "Item.txt").read_bytes()
        yield "game_files", (SEEDS / "ItemList.xml").read_bytes()


def main(cli, folder):
    for game, first_byte in GAMES.items():
        for target, seed in seeds_of(cli, game):
            path = Path(folder, target, hashlib.sha1(seed).hexdigest())
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(bytes([first_byte]) + seed)


if __name__ == "__main__":
    main(*sys.argv[1:])
