#!/usr/bin/env bash
# Installs what is missing, builds Yunque and opens its window, on the plan given if there is one.
set -euo pipefail

start=$PWD
# shellcheck source=packaging/build.sh
source "$(dirname "$0")/build.sh"

build default yunque yunque-cli
program=$PWD/build/bin/yunque
[[ $system != macos ]] || program=$PWD/build/bin/Yunque.app/Contents/MacOS/Yunque
cd "$start"
exec "$program" "$@"
