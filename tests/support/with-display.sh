#!/usr/bin/env bash
# Runs a command with an X server and a home of its own. Unlike xvfb-run, it cannot race another
# for a display.
set -euo pipefail

HOME=$(mktemp --directory)
trap 'rm -r "$HOME"' EXIT
export TMPDIR=$HOME
unset XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_RUNTIME_DIR

coproc server { exec setpriv --pdeathsig=TERM Xvfb -displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset; }
read -r number <&"${server[0]}"
DISPLAY=:$number "$@"
