#!/usr/bin/env bash
# Makes the manual's pictures from the real window, in each language. Every page and dialog of every
# game, light and dark, stays in build/screenshots/. QT_SCALE_FACTOR=2 doubles their size.
set -euo pipefail

# shellcheck source=packaging/build.sh
source "$(dirname "$0")/../packaging/build.sh"

install_missing "${test_packages[@]}" pngquant
build tests screenshots

rm -rf build/screenshots
mkdir build/screenshots
(cd build/screenshots && ../bin/screenshots --gtest_brief=1)

# keep THEME GAME-STOP NAME
keep() {
    local language
    for language in en es; do
        mkdir -p docs/images/$language
        pngquant --force --nofs --strip --output "docs/images/$language/$3.png" \
            "build/screenshots/$language-$1/$2.png"
    done
}

keep dark metin2-build build
keep light pso2-build pso2
keep light mu-build mu
for stop in character fight bonus ideal farming paste compare optimize roster ranking heat-map pairs import; do
    keep light metin2-$stop $stop
done
