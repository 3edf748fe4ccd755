#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. Arguments go to ctest.
set -euo pipefail

# shellcheck source=packaging/build.sh
source "$(dirname "$0")/../packaging/build.sh"

install_missing "${test_packages[@]}"
build tests
ctest --test-dir build --output-on-failure --no-tests=error \
    --parallel "$(cores)" "$@"
