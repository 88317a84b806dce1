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

# build_first_release SYSTEM: its own installers, from its own commit, in $first_release.
build_first_release() {
  local checkout=$PWD/build/first-release
  first_release=$checkout/dist
  [[ ! -e $checkout/built-$1 ]] || return 0
  mkdir -p "$checkout"
  git archive f3a2342 | tar --extract --directory "$checkout"
  "$checkout/run" package "$1"
  touch "$checkout/built-$1"
}

# Makes a move in Word Match, Spelling Bee and Word Tree. play_games BEE_WORD TREE_WORD
play_games() {
  local keys=(xdotool key --delay 300) type=(xdotool type --delay 100)
  xdotool windowfocus --sync "$(wait_for_window)" sleep 3
  "${keys[@]}" ctrl+2 sleep 6 key ctrl+i sleep 1 key ctrl+3 sleep 6
  "${type[@]}" "$1"
  "${keys[@]}" Return sleep 1 key ctrl+4 sleep 6
  "${type[@]}" "$2"
  "${keys[@]}" Return sleep 1 key ctrl+1
}

# Sets $bee_words and $tree_words to right answers for today's puzzles.
find_todays_answers() {
  local today start
  today=$(date +%F)
  mapfile -t bee_words < <(WORDHIVE_HOME=build/home in_environment wordhive bee --date "$today")
  start=$(in_environment python -c 'from wordhive.games import daily
print(daily.scheduled("word_tree", daily.today())[0])')
  mapfile -t tree_words < <(WORDHIVE_HOME=build/home in_environment wordhive tree "$start" --chain |
    grep -oE '[a-z]+' | tail -n +2)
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
