#!/usr/bin/env bash
# On macOS: copies the app out of the DMG in build/packages/ and starts it, directly and as Finder
# does. It leaves a picture of each window in build/verify/.
set -euo pipefail

cd "$(dirname "$0")/../.."
work=$PWD/build/verify
app="$work/Añadidos de Ramón/Yunque.app"
example=resources/games/metin2/examples/1-duel.yunque

rm -rf "$work"
mkdir -p "$work/disk"
hdiutil attach -nobrowse -readonly -mountpoint "$work/disk" build/packages/*.dmg
ditto "$work/disk/Yunque.app" "$app"
hdiutil detach "$work/disk"

plutil -lint "$app/Contents/Info.plist"
codesign --verify --deep --strict "$app"
packaging/check_start.sh "$app/Contents/MacOS/Yunque" "$app/Contents/MacOS/yunque-cli" \
    $example "$work/dmg.png"

# The plan arrives as an event. It is among the recent files only if it was opened.
plan=$work/finder-$$.yunque
cp $example "$plan"
open -n -W -a "$app" "$plan" --args --check-package="$work/finder.png"
test -s "$work/finder.png"
defaults read com.yunque.Yunque recent_files | grep -F "finder-$$.yunque"
