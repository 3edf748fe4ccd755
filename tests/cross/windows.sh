#!/usr/bin/env bash
# Builds core and its tests for Windows with MinGW, runs them under Wine, and compares core's
# answers to every case and example with those that it gives on Linux.
set -euo pipefail

# shellcheck source=tests/cross/build.sh
source "$(dirname "$0")/build.sh"

folder=build/cross/windows
install_missing g++-mingw-w64-x86-64-posix wine wine64 "${test_packages[@]}"
build_core_tests $folder mingw.cmake

export WINEPREFIX=$PWD/$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
wine $folder/bin/core_tests.exe --gtest_brief=1

build tests core_figures
inputs=(tests/data/*.jsonl resources/games/*/examples/*.yunque)
build/bin/core_figures $folder/linux.jsonl "${inputs[@]}"
wine $folder/bin/core_figures.exe $folder/windows.jsonl "${inputs[@]}"
python3 -B tests/cross/compare_figures.py $folder/linux.jsonl $folder/windows.jsonl
