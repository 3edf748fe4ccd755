#!/usr/bin/env bash
# installer.sh ZIP: writes, beside the portable zip, an installer of its files.
set -euo pipefail

zip=$(realpath "$1")
name=$(basename "$zip" .zip)
version=$(cut -d - -f 2 <<<"$name")

native() {
    if command -v cygpath >/dev/null; then cygpath --windows "$1"; else echo "$1"; fi
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
(cd "$work" && cmake -E tar xf "$zip")

find "$work/$name" -mindepth 1 -depth \
    -type d -printf "RMDir \"\$INSTDIR/%P\"\n" -o -printf "Delete \"\$INSTDIR/%P\"\n" |
    tr / '\134' >"$work/removals.nsh"

makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" \
    -DFILES="$(native "$work/$name")" -DREMOVALS="$(native "$work/removals.nsh")" \
    -DOUTPUT="$(native "${zip%.zip}-setup.exe")" "$(native "$(realpath "$(dirname "$0")")/installer.nsi")"
