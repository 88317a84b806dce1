# Sourced by make.sh: the installer, built on Windows (in Git Bash) or on Linux under Wine.

freeze_under_wine() {
  local python=$PWD/build/windows-python
  local packages=$python/Lib/site-packages
  command -v micromamba >/dev/null ||
    fail "Install micromamba (https://mamba.readthedocs.io): it fetches Python for Windows."
  rm -rf "$python"
  micromamba create --quiet --yes --prefix "$python" --platform win-64 \
    --override-channels --channel conda-forge python=3.11 >&2
  rm -rf "${python:?}/lib" "${python:?}/bin" "$packages" # To Wine, lib and Lib are one name.
  "$uv" export --quiet --locked --no-emit-project |
    "$uv" pip install --quiet --requirements - --target "$packages" --only-binary :all: \
      --python-platform x86_64-pc-windows-msvc --python-version 3.11

  source packaging/windows/wine.sh
  start_wine
  add_icu_stand_in "$packages/PySide6/Qt6Core.dll"
  WINEPATH="Z:$python/Library/bin" in_wine "$python/python.exe" "${pyinstaller[@]}" \
    --distpath build/windows packaging/wordhive.spec
}

need_packages nsis
draw_icons
prepare_clues
case $OSTYPE in
  linux*) freeze_under_wine ;;
  msys* | cygwin*) freeze build/windows ;;
  *) fail "The Windows installer is built on Windows or Linux." ;;
esac

installer=dist/wordhive-$version-windows-x64-setup.exe
mkdir -p dist
makensis -V2 -WX -NOCD "-DVERSION=$version" "-DOUTPUT=$installer" packaging/windows/installer.nsi
checksum "$installer"
