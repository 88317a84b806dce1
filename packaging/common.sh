# What the builds and their checks share. It expects setup.sh, and the checkout as working folder.

version=$(sed -n 's/^__version__ = "\(.*\)"$/\1/p' desktop/wordhive/__init__.py)

fail() {
  echo "$*" >&2
  exit 1
}

in_environment() { "$uv" run --quiet --locked "$@"; }

draw_icons() { in_environment python packaging/icons.py build/icons; }

# freeze FOLDER [SCRIPT]: the app, or another script, in FOLDER/wordhive.
freeze() {
  [[ $OSTYPE != linux* ]] || need_packages binutils patchelf
  in_environment pyinstaller --noconfirm --clean --log-level WARN --distpath "$1" \
    --workpath build/pyinstaller packaging/wordhive.spec -- "${@:2}"
  [[ $OSTYPE != linux* ]] || tidy_python "$1/wordhive/_internal"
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
  freeze dist
}
