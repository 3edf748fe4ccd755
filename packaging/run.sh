#!/usr/bin/env bash
# Installs what is missing, builds Yunque and opens its window, on the plan given if there is one.
set -euo pipefail

start=$PWD
# shellcheck source=packaging/build.sh
source "$(dirname "$0")/build.sh"

build default yunque yunque-cli
program=$PWD/build/bin/yunque
cd "$start"
exec "$program" "$@"
