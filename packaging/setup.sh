# Installs what ./run needs. Everything is said on stderr: stdout belongs to Wordhive.

# Debian and Ubuntu only; elsewhere a desktop system has these already.
need_packages() {
  command -v apt-get >/dev/null || return 0
  local installed name missing=() as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')
  for name in "$@"; do
    # Newer releases add t64 to some library names.
    grep -qxF -e "installed $name" -e "installed ${name}t64" <<<"$installed" || missing+=("$name")
  done
  [[ ${#missing[@]} == 0 ]] && return 0
  echo "Installing ${missing[*]}" >&2
  [[ $EUID == 0 ]] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

need_qt_libraries() {
  need_packages libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 \
    libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0
}

# Puts the clue model in the checkout. With the argument "once", a failure is not tried again.
need_clue_model() {
  local folder=$root/clue-model
  [[ -f $folder/model_quantized.onnx || (${1:-} == once && -d $folder) ]] && return 0
  echo "Fetching the clue model" >&2
  "$uv" run --quiet --locked --no-dev --project "$root" \
    wordhive prepare --model-only --into "$folder" >&2 </dev/null
}

# Sets $uv, installing a private copy in .tools/ if there is none.
find_uv() {
  uv=uv
  uv --version >/dev/null 2>&1 && return 0
  uv=$root/.tools/bin/uv
  [[ -x $uv ]] && return 0
  echo "Installing uv in .tools/" >&2
  python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv ca-certificates
  python3 -m venv "$root/.tools" >&2
  "$root/.tools/bin/pip" install --quiet uv >&2
}
