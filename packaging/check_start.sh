#!/usr/bin/env bash
# check_start.sh WINDOW CLI PLAN PICTURE: fails unless both installed programs work on the plan,
# which is Metin2's first example. PICTURE shows what the window looked like. RUNNER names a program
# to run them with, such as wine.
set -euo pipefail

window=$1 cli=$2 example=$3 picture=$4

run() {
    ${RUNNER:+"$RUNNER"} "$@"
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
plan="$work/Chamán de Muñoz.yunque"
cp "$example" "$plan"

run "$cli" hit "$plan" --attacker Brasa --target Sombra --json | grep '"mean"' >/dev/null

# One library writes a workbook, and another reads it.
run "$cli" export "$plan" -o "$work/guild.xlsx"
run "$cli" import "$work/guild.xlsx" --ruleset metin2-paraiso -o "$work/guild.yunque"
grep -q Brasa "$work/guild.yunque"

rm -f "$picture"
QT_FORCE_STDERR_LOGGING=1 run "$window" --check-package "$picture" "$plan"
test -s "$picture"
echo "$window starts."
