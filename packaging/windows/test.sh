#!/usr/bin/env bash
# Runs the tests on Python for Windows, under Wine: packaging/windows/test.sh [PYTEST ARGUMENTS]
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
source packaging/setup.sh
source packaging/common.sh
source packaging/windows/wine.sh

find_uv
need_clue_model
start_windows_python
PYTHONPATH="Z:$root/desktop" windows_python -m pytest -p no:cacheprovider "$@"
