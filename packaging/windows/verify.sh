#!/usr/bin/env bash
# On Windows: starts the portable zip and the installed program. It installs Yunque for this user and
# removes it again, and leaves a picture of each window in build/verify/.
set -euo pipefail

cd "$(dirname "$0")/../.."
packages=$PWD/build/packages
work=$PWD/build/verify
installed=$(cygpath --unix "$LOCALAPPDATA")/Programs/Yunque

# With a bare path, so that no other Qt can fill a gap in the package.
start() {
    PATH=/usr/bin packaging/check_start.sh "$1/yunque.exe" "$1/yunque-cli.exe" \
        resources/games/metin2/examples/1-duel.yunque "$work/$2"
}

# MSYS2 would take /S for a path.
run_silently() {
    MSYS2_ARG_CONV_EXCL='*' "$1" /S
}

if reg query 'HKCU\Software\Classes\Yunque.Plan' >/dev/null 2>&1; then
    echo "Yunque is installed already, and this check would remove it." >&2
    exit 1
fi

rm -rf "$work"
mkdir -p "$work/Añadidos de Ramón"
(cd "$work/Añadidos de Ramón" && cmake -E tar xf "$packages"/*.zip)
start "$work/Añadidos de Ramón"/yunque-* zip.png

run_silently "$packages"/*-setup.exe
start "$installed" installer.png
reg query 'HKCU\Software\Classes\Yunque.Plan\shell\open\command' | grep -F yunque.exe
run_silently "$installed/uninstall.exe"
