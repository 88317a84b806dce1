#!/usr/bin/env bash
# Freezes the app and an empty window alike, then times their first paint and watches the app idle.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
source packaging/setup.sh
source packaging/common.sh

find_uv
need_qt_libraries
need_packages xdotool
bundle
freeze build/empty packaging/linux/empty_window.py

scratch=$(mktemp -d)
start_screen -br -fbdir "$scratch"
trap 'kill "$screen_pid"; rm -rf "$scratch"' EXIT
in_environment python packaging/linux/measure.py "$scratch" {dist,build/empty}/wordhive/wordhive
