#!/usr/bin/env bash
# On Linux, under Wine: starts the portable zip in build/packages/, then installs, opens a plan by its
# file type, saves it, upgrades and uninstalls. It leaves a picture of each window in build/verify/.
set -euo pipefail

# shellcheck source=packaging/windows/wine.sh
source "$(dirname "$0")/wine.sh"
use_wine packaging/windows/verify_with_wine.sh
install_missing cmake icoutils xdotool

# No other Qt may fill a gap in the package.
unset WINEPATH

packages=$PWD/build/packages
pictures=$PWD/build/verify
example=resources/games/metin2/examples/1-duel.yunque
drive=$WINEPREFIX/drive_c
folder="$drive/Añadidos de Ramón"
plan="$drive/Chamán ギルド.yunque"

fail() {
    echo "$1" >&2
    exit 1
}

# Wine quotes an argument that has spaces, and NSIS takes a folder only without quotes.
install_silently() {
    wine "$packages"/*-setup.exe /S '/D=C:\Añadidos' de Ramón
}

uninstall_silently() {
    wine "$folder/uninstall.exe" /S '_?=C:\Añadidos' de Ramón
}

is_registered() {
    wine reg query "HKCU\\Software\\$1" >/dev/null 2>&1
}

keys=('Classes\.yunque' 'Classes\Yunque.Plan' 'Microsoft\Windows\CurrentVersion\Uninstall\Yunque')

# start FOLDER PICTURE
start() {
    RUNNER=wine packaging/check_start.sh "$1/yunque.exe" "$1/yunque-cli.exe" $example "$pictures/$2"
}

# wait_until COMMAND...
wait_until() {
    for _ in {1..120}; do
        ! "$@" >/dev/null || return 0
        sleep 0.5
    done
    fail "Gave up waiting for: $*"
}

window() {
    xdotool search --onlyvisible --name '^Chamán ギルド.* Yunque$'
}

press() {
    xdotool windowfocus --sync "$(window)" sleep 1 key "$1"
}

rm -rf "$folder" "$plan"* "$drive/Portátil"
mkdir -p "$pictures" "$drive/Portátil"
trap 'wineserver --kill || true' EXIT

echo "Starting the portable zip"
(cd "$drive/Portátil" && cmake -E tar xf "$packages"/*-windows-x64.zip)
start "$drive/Portátil"/yunque-* zip.png

echo "Installing"
install_silently
start "$folder" installer.png
[[ $(wrestool --list --type group_icon "$folder/yunque.exe" | wc -l) == 2 ]] || fail "An icon is missing."
for key in "${keys[@]}"; do
    is_registered "$key" || fail "$key is not in the registry."
done
[[ -n $(find "$drive/users" -name Yunque.lnk) ]] || fail "The Start menu has no entry."

echo "Opening a plan by its file type"
# Wine looks for file types among the machine's only, where Windows looks among the user's too.
for key in "${keys[@]:0:2}"; do
    wine reg copy "HKCU\\Software\\$key" "HKLM\\Software\\$key" /s /f >/dev/null
done
cp $example "$plan"
wine start 'C:\Chamán ギルド.yunque'
wait_until window

echo "Swapping its sides, and saving it"
press ctrl+t
press ctrl+s
wait_until test -s "$plan.bak"
cmp $example "$plan.bak"
grep -q '"attacker": "Sombra"' "$plan" || fail "The plan was not saved."

echo "Refusing to remove or replace a program that is open"
if uninstall_silently || install_silently || [[ ! -f $folder/yunque-cli.exe ]]; then
    fail "It went ahead."
fi

echo "Quitting, upgrading and uninstalling"
touch "$folder/mine.yunque"
press ctrl+q
wait_until install_silently
is_registered "${keys[0]}" || fail "The upgrade lost the file type."
uninstall_silently
left=$(ls "$folder")
[[ $left == $'mine.yunque\nuninstall.exe' ]] || fail "The folder now holds: $left"
for key in "${keys[@]}"; do
    ! is_registered "$key" || fail "$key is still in the registry."
done
[[ -z $(find "$drive/users" -name Yunque.lnk) ]] || fail "The Start menu still has its entry."
echo "The installer works."
