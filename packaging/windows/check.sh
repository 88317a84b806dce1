#!/usr/bin/env bash
# Tries the installer of dist/ under Wine, for a user whose name has a space and accents.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
source packaging/setup.sh
source packaging/common.sh
source packaging/checking.sh
source packaging/windows/wine.sh

installer=$root/dist/wordhive-$version-windows-x64-setup.exe
(cd dist && sha256sum --check "$installer.sha256")
find_uv
build_first_release windows
find_todays_answers
mkdir -p build/checks
export USER="Zoë Müller"
start_wine
home=$WINEPREFIX/drive_c/users/$USER
program=$home/AppData/Local/Programs/Wordhive
data=$home/AppData/Local/wordhive
shortcut="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Wordhive.lnk"
key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordhive'

wordhive() { in_wine "$program/wordhive.exe" "$@"; }
listed_version() { { in_wine reg query "$key" /v DisplayVersion || true; } | awk '/REG_SZ/ { print $3 }'; }
subsystem() { x86_64-w64-mingw32-objdump -p "$1" | sed -n 's/^Subsystem.*(\(.*\))/\1/p'; }
file_version() { strings --encoding l "$1" | grep -A1 -x FileVersion | tail -1; }

# With the lent C runtime, Wine's own `start` would not wait.
start() { WINEDLLOVERRIDES="$WINEDLLOVERRIDES;ucrtbase=b" in_wine start /wait /unix "$1"; }
opener_of() { { in_wine reg query "HKCU\\Software\\Classes\\$1" /ve || true; } | awk '/REG_SZ/ { print $3 }'; }

step "Install the first release, add a list and begin three games"
in_wine "$first_release"/*-setup.exe /S
expect "Version under Installed apps" 0.1.0 "$(listed_version)"
add_icu_stand_in "$program/_internal/PySide6/Qt6Core.dll"
printf 'élire\ncafé\n' >"$home/Mes mots.txt"
wordhive dictionaries add "C:\\users\\$USER\\Mes mots.txt"
start "$shortcut" &
window_pid=$!
play_games "${bee_words[0]}" "${tree_words[0]}"

step "The installer must leave a running program alone"
touch "$program/_internal/obsolete"
if in_wine "$installer" /S; then fail "The installer ran over a running program."; fi
[[ -e $program/_internal/obsolete ]] || fail "The installer removed files of a running program."
use_window build/checks/windows-before.png
wait "$window_pid"
cp -a "$data" "$WINEPREFIX/before"

step "Upgrade"
in_wine "$installer" /S
[[ ! -e $program/_internal/obsolete ]] || fail "The upgrade left an old file."
expect "User data" "$(fingerprint "$WINEPREFIX/before")" "$(fingerprint "$data")"
expect "Version under Installed apps" "$version" "$(listed_version)"
expect "wordhive.exe" "Windows CUI" "$(subsystem "$program/wordhive.exe")"
expect "wordhivew.exe" "Windows GUI" "$(subsystem "$program/wordhivew.exe")"
for file in "$installer" "$program"/wordhive{,w}.exe; do
  expect "Version data of $file" "$version" "$(file_version "$file")"
done
for suffix in .puz .ipuz; do expect "Opener of $suffix" Wordhive.Crossword "$(opener_of $suffix)"; done

step "Play on, from the Start menu"
expect "Search in the user's list" café "$(wordhive match caf_ '' 'Mes mots')"
start "$shortcut" &
window_pid=$!
play_games "${bee_words[1]}" "${tree_words[1]}"
use_window build/checks/windows.png
wait "$window_pid"
in_environment python packaging/check_upgrade.py "$WINEPREFIX/before" "$data"

step "Commands and self-test"
in_environment python packaging/check_formats.py wine "$program/wordhive.exe"
wordhive self-test --screenshots build/checks/windows
in_wine "$program/wordhivew.exe" self-test

step "Uninstall"
saved=$(fingerprint "$data")
in_wine "$program/uninstall.exe" /S
wineserver --wait # The uninstaller carries on in a copy of itself.
[[ ! -e $program && ! -e $shortcut ]] || fail "The uninstaller left files behind."
expect "Version under Installed apps" "" "$(listed_version)"
expect "Opener of .puz" "" "$(opener_of .puz | grep Wordhive || true)"
expect "User data" "$saved" "$(fingerprint "$data")"

step "All passed. The pictures are in build/checks/."
