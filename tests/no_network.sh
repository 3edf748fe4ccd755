#!/usr/bin/env bash
# no_network.sh PROGRAM...: fails if one loads a network library, or imports a call that opens a
# connection.
set -euo pipefail

for program in "$@"; do
    libraries=$(ldd "$program")
    imports=$(nm --dynamic --undefined-only --demangle "$program")
    if grep -E 'libQt6(Network|WebSockets|WebEngine)|libcurl' <<<"$libraries" ||
        grep -E ' (socket|connect|sendto|getaddrinfo|gethostbyname)(@|$)' <<<"$imports"; then
        echo "$program could open a network connection." >&2
        exit 1
    fi
done
