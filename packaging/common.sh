# What the builds and their checks share. It expects setup.sh, and the checkout as working folder.

version=$(sed -n 's/^__version__ = "\(.*\)"$/\1/p' desktop/wordhive/__init__.py)

fail() {
  echo "$*" >&2
  exit 1
}

in_environment() { "$uv" run --quiet --locked "$@"; }

draw_icons() { in_environment python packaging/icons.py build/icons; }

# prepare_clues [OPTIONS]: the model and the vectors. Only texts that have changed are encoded again.
prepare_clues() {
  WORDHIVE_HOME=build/home in_environment wordhive prepare --model clue-model --into build/clues "$@"
}

pyinstaller=(-m PyInstaller --noconfirm --clean --log-level WARN --workpath build/pyinstaller)

# freeze FOLDER [SCRIPT]: the app, or another script, in FOLDER/wordhive.
freeze() {
  [[ $OSTYPE != linux* ]] || need_freezing_tools
  in_environment python "${pyinstaller[@]}" --distpath "$1" packaging/wordhive.spec -- "${@:2}"
  [[ $OSTYPE != linux* ]] || tidy_python "$1/wordhive/_internal"
}

need_freezing_tools() {
  local prefix series
  need_packages binutils patchelf
  series=$(in_environment python -c 'import sys; print("%d.%d" % sys.version_info[:2])')
  prefix=$(in_environment python -c 'import sys; print(sys.base_prefix)')
  # Debian keeps the shared library of its own Python in another package.
  [[ $prefix != /usr ]] || need_packages "libpython$series"
}

# A Python compiled on the spot carries debugging data, and the folder it was installed in.
tidy_python() {
  local file
  while IFS= read -r file; do
    if [[ $(readelf --sections "$file") == *.debug_info* ]]; then strip --strip-unneeded "$file"; fi
    if [[ $(patchelf --print-rpath "$file") == /* ]]; then patchelf --remove-rpath "$file"; fi
  done < <(find "$1" -type f \( -name 'libpython*' -o -name '*.cpython-*.so' \))
}

bundle() {
  draw_icons
  prepare_clues "$@"
  freeze dist
}

# checksum FILE...: writes FILE.sha256 beside each, and holds each to the budget for a download.
checksum() {
  local file bytes sum=(sha256sum)
  [[ $OSTYPE != darwin* ]] || sum=(shasum -a 256)
  for file in "$@"; do
    (cd "$(dirname "$file")" && "${sum[@]}" "$(basename "$file")") >"$file.sha256"
    bytes=$(($(wc -c <"$file")))
    echo "$file: $bytes bytes" >&2
    ((bytes <= 95000000)) || fail "$file is over the budget of 95 MB."
  done
}

# fill TEMPLATE NAME=VALUE...: prints it with @VERSION@ and each @NAME@ replaced.
fill() {
  local text pair
  text=$(<"$1")
  for pair in "VERSION=$version" "${@:2}"; do text=${text//"@${pair%%=*}@"/${pair#*=}}; done
  printf '%s\n' "$text"
}

# start_screen [XVFB OPTIONS]: on a free display. It sets $screen_pid, for the caller to end it.
start_screen() {
  need_packages xvfb
  exec 8< <(exec Xvfb -displayfd 1 -screen 0 1366x768x24 -nolisten tcp -noreset "$@" 2>/dev/null)
  screen_pid=$!
  read -r -u 8 DISPLAY || fail "Xvfb did not start."
  export DISPLAY=:$DISPLAY
  unset WAYLAND_DISPLAY QT_QPA_PLATFORM
}
