# A throwaway Windows, for building and checking on Linux. Nothing made here is shipped.

# Wine blocks on a dialog when its output is a file, so it gets pipes. Its 32-bit half is not missed.
in_wine() { wine "$@" </dev/null 2> >(grep -vE 'wine32|multiarch|syswow64|FS volume' >&2) | tr -d '\r'; }

# Starts a screen and a fresh Wine prefix, and ends both when the script exits.
start_wine() {
  need_packages wine wine64 gcc-mingw-w64-x86-64-win32
  start_screen
  WINEPREFIX=$(mktemp -d)
  export WINEPREFIX WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
  export WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d;ucrtbase=n,b"
  trap 'wineserver --kill || true; kill "$screen_pid"; rm -rf "$WINEPREFIX"' EXIT
  in_wine winecfg -v win10
  add_random_stand_in
  add_c_runtime
}

# Rust programs get random bytes from bcryptprimitives.dll, which Windows has and Wine 8 lacks.
add_random_stand_in() {
  x86_64-w64-mingw32-gcc -shared -x c - \
    -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" <<'END'
char SystemFunction036(void *bytes, unsigned long count);
int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
END
}

# NumPy needs more of Windows's C runtime than Wine 8 has, so Python for Windows lends its own.
add_c_runtime() {
  local lent=build/windows-python/ucrtbase.dll
  [[ -f $lent ]] || fail "Build the installer here first: the check needs $lent."
  wineserver --wait
  cp --remove-destination "$lent" "$WINEPREFIX/drive_c/windows/system32/"
}

# Qt imports icuuc.dll, which Windows has and Wine lacks. Wordhive calls nothing in it.
# add_icu_stand_in QT_CORE_DLL
add_icu_stand_in() {
  x86_64-w64-mingw32-objdump -p "$1" |
    awk '/DLL Name/ { icu = /icuuc/ } !NF { icu = 0 }
         icu && $NF ~ /^(ucnv|UCNV)_/ { print "void *" $NF "(void) { return 0; }" }' |
    x86_64-w64-mingw32-gcc -shared -x c - -o "$WINEPREFIX/drive_c/windows/system32/icuuc.dll"
}

# Fetches Python for Windows and the locked packages, and starts a Wine to run them in.
start_windows_python() {
  local python=$PWD/build/windows-python
  local packages=$python/Lib/site-packages
  command -v micromamba >/dev/null ||
    fail "Install micromamba (https://mamba.readthedocs.io): it fetches Python for Windows."
  if ! cmp -s uv.lock "$python/uv.lock"; then
    rm -rf "$python"
    micromamba create --quiet --yes --prefix "$python" --platform win-64 \
      --override-channels --channel conda-forge python=3.11 >&2
    rm -rf "${python:?}/lib" "${python:?}/bin" "$packages" # To Wine, lib and Lib are one name.
    "$uv" export --quiet --locked --no-emit-project |
      "$uv" pip install --quiet --requirements - --target "$packages" --only-binary :all: \
        --python-platform x86_64-pc-windows-msvc --python-version 3.11
    cp uv.lock "$python"
  fi
  start_wine
  add_icu_stand_in "$packages/PySide6/Qt6Core.dll"
}

windows_python() {
  WINEPATH="Z:$PWD/build/windows-python/Library/bin" in_wine build/windows-python/python.exe "$@"
}
