#!/usr/bin/env bash
# Tries the .deb and the .tar.xz of dist/ in a bare Debian without Python. Run it as root.
# packaging/linux/check.sh [RELEASE [MIRROR]]
set -euo pipefail
# In a mount namespace of its own, so that no mount outlives it.
[[ -n ${OWN_MOUNTS:-} ]] || OWN_MOUNTS=1 exec unshare --mount "$0" "$@"
cd "$(dirname "$0")/../.."
root=$PWD
source packaging/setup.sh
source packaging/common.sh
source packaging/checking.sh

deb=dist/wordhive_${version}_$(dpkg --print-architecture).deb
tarball=dist/wordhive-$version-linux-$(uname -m).tar.xz
(cd dist && sha256sum --check "${deb#dist/}.sha256" "${tarball#dist/}.sha256")
need_packages debootstrap
find_uv
build_first_release linux
find_todays_answers
pictures=$PWD/build/checks
mkdir -p "$pictures"
start_screen
system=$(mktemp -d)
trap 'kill "$screen_pid"; umount -R "$system"; rmdir "$system"' EXIT
mount -t tmpfs -o mode=755 tmpfs "$system"

clean=(env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8)
as_root() { chroot "$system" "${clean[@]}" DEBIAN_FRONTEND=noninteractive "$@"; }
as_user() { chroot --userspec 1000:1000 "$system" "${clean[@]}" "HOME=$home" "DISPLAY=$DISPLAY" "$@"; }
apt_get() { as_root apt-get -qq -y --no-install-recommends -o Dpkg::Use-Pty=0 "$@" >/dev/null; }

# add_user FOLDER: an empty home, but for a word list.
add_user() {
  home=$1
  data=$system$home/.local/share/wordhive
  install -d -o 1000 -g 1000 "$system$home"
  printf 'élire\ncafé\n' | install -m 644 /dev/stdin "$system$home/Mes mots.txt"
}

step "A bare Debian"
debootstrap --variant=minbase "${1:-bookworm}" "$system" "${@:2}" >/dev/null
mount -t proc proc "$system/proc"
as_root useradd --uid 1000 player
add_user /home/player

step "Install the first release, add a list and begin three games"
cp "$first_release"/*.deb "$system/tmp/older.deb"
apt_get install /tmp/older.deb libglib2.0-bin shared-mime-info desktop-file-utils
expect "Pythons installed" "" "$(find "$system/usr/bin" -name 'python*')"
expect "Version" "Wordhive 0.1.0" "$(as_user wordhive --version)"
as_user wordhive dictionaries add "$home/Mes mots.txt"
as_user gio launch /usr/share/applications/wordhive.desktop
play_games "${bee_words[0]}" "${tree_words[0]}"
use_window "$pictures/deb-before.png"
sleep 1
cp -a "$data" "$system/tmp/before"

step "Upgrade, and play on"
cp "$deb" "$system/tmp/newer.deb"
apt_get install /tmp/newer.deb
expect "User data" "$(fingerprint "$system/tmp/before")" "$(fingerprint "$data")"
expect "Version" "Wordhive $version" "$(as_user wordhive --version)"
expect "Search in the user's list" café "$(as_user wordhive match caf_ '' 'Mes mots')"
as_user gio launch /usr/share/applications/wordhive.desktop
play_games "${bee_words[1]}" "${tree_words[1]}"
use_window "$pictures/deb.png"
sleep 1
in_environment python packaging/check_upgrade.py "$system/tmp/before" "$data"
as_user wordhive self-test

step "Open a crossword as a file manager does"
for suffix in puz ipuz; do
  printf 'CAT\nARE\nTEN\n' >"$system$home/grid.txt"
  puzzle="$home/Été grille-$suffix.$suffix"
  as_user wordhive crossword convert "$home/grid.txt" "$puzzle"
  as_user gio open "$puzzle"
  use_window "$pictures/deb-$suffix.png"
  sleep 1
  grep -qa "grille-$suffix" "$data/wordhive.sqlite3" || fail "The .$suffix file was not opened."
done

step "Remove"
saved=$(fingerprint "$data")
apt_get purge wordhive
expect "Files left" "" "$(find "$system/usr" "$system/etc" -iname '*wordhive*')"
expect "User data" "$saved" "$(fingerprint "$data")"

step "The tarball, on a read-only mount, for a user folder with spaces and accents"
folder="/opt/Jeux de société"
mkdir "$system$folder"
tar --extract --file "$tarball" --directory "$system$folder"
mount --bind -o ro "$system$folder" "$system$folder"
add_user "/home/Zoë Müller"
portable=$folder/wordhive/wordhive
as_user "$portable" self-test
as_user "$portable" dictionaries add "$home/Mes mots.txt"
expect "Search in the user's list" café "$(as_user "$portable" match caf_ '' 'Mes mots')"
as_user "$portable" &
window_pid=$!
use_window "$pictures/tarball.png"
wait "$window_pid"
[[ -d $data ]] || fail "Nothing was saved in the user's folder."

step "All passed. The pictures are in build/checks/."
