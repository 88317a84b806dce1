# What the checks of the installers share.

step() { echo "== $*"; }

# expect WHAT EXPECTED FOUND
expect() { [[ $3 == "$2" ]] || fail "$1: expected '$2', found '$3'"; }

# Prints the id of the app's window, once it is up.
wait_for_window() {
  need_packages xdotool
  timeout 60 xdotool search --sync --onlyvisible --limit 1 --name '^Wordhive$' ||
    fail "No window appeared."
}

# Types a search in the window, saves a picture to $1 and quits by Ctrl+Q.
use_window() {
  local window
  need_packages x11-apps imagemagick
  window=$(wait_for_window)
  sleep 3
  xdotool windowfocus --sync "$window" type --delay 100 _hot_
  sleep 3
  xwd -root -silent | convert xwd:- "$1"
  xdotool key ctrl+q
  for _ in {1..50}; do
    xdotool getwindowname "$window" >/dev/null 2>&1 || return 0
    sleep 0.2
  done
  fail "The window did not close."
}

# Prints a checksum for each file in a folder.
fingerprint() { (cd "$1" && find . -type f -exec sha256sum {} + | sort); }
