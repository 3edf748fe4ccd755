#!/usr/bin/env bash
# Renders the two drawings for each system. The results are committed, so that a build needs none of
# these tools.
set -euo pipefail

# shellcheck source=packaging/build.sh
source "$(dirname "$0")/../build.sh"
install_missing librsvg2-bin icoutils icnsutils

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# render NAME SIZE MARGIN OUTPUT
render() {
    local inner=$(($2 - 2 * $3))
    rsvg-convert --page-width "$2" --page-height "$2" --left "$3" --top "$3" \
        --width "$inner" --height "$inner" --output "$4" "packaging/icons/$1.svg"
}

for name in yunque plan; do
    for size in 16 24 32 48 64 256; do
        render $name $size 0 "$work/$size.png"
    done
    icotool --create --output packaging/windows/$name.ico "$work"/{16,24,32,48,64}.png \
        --raw "$work/256.png"

    # Icons on macOS keep clear of their edges.
    for size in 16 32 128 256 512; do
        render $name $size $((size / 15)) "$work/mac-$size.png"
    done
    png2icns packaging/macos/$name.icns "$work"/mac-*.png >/dev/null
done

for size in 48 128; do
    render yunque $size 0 packaging/linux/yunque-$size.png
done
