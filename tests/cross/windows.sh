#!/usr/bin/env bash
# usage: QT_ROOT_DIR=FOLDER windows.sh [CTEST OPTION]...
# Builds the Windows programs with MinGW and runs every test under Wine. Then it compares core's
# answers with those on Linux, writes the installer and the zip to build/packages/, and tries both.
# docs/packages.md says what FOLDER must hold.
set -euo pipefail

for file in bin/Qt6{Core,Charts,Svg,Core5Compat,Test}.dll lib/pkgconfig/{libzip,xlsxwriter}.pc \
    translations/qtbase_es.qm; do
    if [[ ! -f ${QT_ROOT_DIR:-}/$file ]]; then
        echo "There is no \$QT_ROOT_DIR/$file. See docs/packages.md." >&2
        exit 2
    fi
done
QT_ROOT_DIR=$(realpath "$QT_ROOT_DIR")

# shellcheck source=packaging/windows/wine.sh
source "$(dirname "$0")/../../packaging/windows/wine.sh"
use_wine tests/cross/windows.sh "$@"
install_missing "${program_packages[@]}" "${test_packages[@]}" \
    g++-mingw-w64-x86-64-posix libz-mingw-w64-dev googletest nsis

folder=build/wine
cmake --preset wine --log-level=WARNING
cmake --build $folder --parallel "$(cores)" --target all core_figures

runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
export WINEPATH="$QT_ROOT_DIR/bin;$runtime;/usr/x86_64-w64-mingw32/lib"

# An open program keeps Wine's own running. A test that started one of those would never be seen to
# end, since it hands over its output.
trap 'wineserver --kill || true' EXIT
wine wineboot >/dev/null 2>&1
wine notepad >/dev/null 2>&1 &
ctest --test-dir $folder --output-on-failure --no-tests=error --parallel "$(cores)" "$@"

build tests core_figures
inputs=(tests/data/*.jsonl resources/games/*/examples/*.yunque)
build/bin/core_figures $folder/linux.jsonl "${inputs[@]}"
wine $folder/bin/core_figures.exe $folder/windows.jsonl "${inputs[@]}"
python3 -B tests/cross/compare_figures.py $folder/linux.jsonl $folder/windows.jsonl

rm -f build/packages/*-windows-*
pack $folder
packaging/windows/installer.sh build/packages/*-windows-x64.zip
packaging/windows/verify_with_wine.sh
ls -lh build/packages
