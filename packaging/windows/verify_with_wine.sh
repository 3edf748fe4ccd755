#!/usr/bin/env bash
# On Linux: makes the zip and the installer around a stand-in program, then installs, opens a plan,
# upgrades and uninstalls under Wine. It proves the resources and the installer, not Qt's deployment.
set -euo pipefail

script=$(realpath "$0")
# shellcheck source=packaging/build.sh
source "$(dirname "$0")/../build.sh"

if [[ ${1:-} != --on-own-display ]]; then
    install_missing cmake ninja-build gcc-mingw-w64-x86-64-posix icoutils nsis wine wine64 xauth xvfb
    exec xvfb-run --auto-servernum "$script" --on-own-display
fi

work=$PWD/build/stand_in
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8
drive=$WINEPREFIX/drive_c
folder="$drive/Añadidos de Ramón"
plan="$drive/Chamán ギルド.yunque"

fail() {
    echo "$1" >&2
    exit 1
}

# Wine quotes an argument that has spaces, and NSIS takes a folder only without quotes.
install_silently() {
    wine "$work"/*-setup.exe /S '/D=C:\Añadidos' de Ramón
}

uninstall_silently() {
    wine "$folder/uninstall.exe" /S '_?=C:\Añadidos' de Ramón
}

is_registered() {
    wine reg query "HKCU\\Software\\$1" >/dev/null 2>&1
}

keys=('Classes\.yunque' 'Classes\Yunque.Plan' 'Microsoft\Windows\CurrentVersion\Uninstall\Yunque')

cmake -S packaging/windows/stand_in -B "$work" -G Ninja --log-level=WARNING \
    -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix \
    -DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres
cmake --build "$work"
cpack --config "$work/CPackConfig.cmake" -B "$work"
packaging/windows/installer.sh "$work"/*.zip '-XTarget amd64-unicode'
[[ $(wrestool --list --type group_icon "$work/yunque.exe" | wc -l) == 2 ]] || fail "An icon is missing."

echo "Installing"
rm -rf "$folder" "$plan"*
trap 'rm -f "$plan.hold"; wineserver --wait' EXIT
install_silently
for file in yunque.exe yunque-cli.exe qt.conf translations/qtbase_es.qm LICENSE.txt; do
    [[ -f $folder/$file ]] || fail "$file is not installed."
done
for key in "${keys[@]}"; do
    is_registered "$key" || fail "$key is not in the registry."
done
[[ -n $(find "$drive/users" -name Yunque.lnk) ]] || fail "The Start menu has no entry."

echo "Opening a plan by its file type"
# Wine looks for file types among the machine's only, where Windows looks among the user's too.
for key in "${keys[@]:0:2}"; do
    wine reg copy "HKCU\\Software\\$key" "HKLM\\Software\\$key" /s /f >/dev/null
done
touch "$plan" "$plan.hold"
wine start 'C:\Chamán ギルド.yunque'
for _ in {1..120}; do
    [[ -s $plan.opened ]] || sleep 0.5
done
[[ $(<"$plan.opened") == '65001 C:\Chamán ギルド.yunque' ]] || fail "The path did not arrive as UTF-8."

echo "Refusing to remove or replace a program that is open"
if uninstall_silently || install_silently || [[ ! -f $folder/yunque-cli.exe ]]; then
    fail "It went ahead."
fi
rm "$plan.hold"
sleep 2

echo "Upgrading, and uninstalling"
touch "$folder/mine.yunque"
install_silently
is_registered "${keys[0]}" || fail "The upgrade lost the file type."
uninstall_silently
left=$(ls "$folder")
[[ $left == $'mine.yunque\nuninstall.exe' ]] || fail "The folder now holds: $left"
for key in "${keys[@]}"; do
    ! is_registered "$key" || fail "$key is still in the registry."
done
[[ -z $(find "$drive/users" -name Yunque.lnk) ]] || fail "The Start menu still has its entry."
echo "The installer works."
