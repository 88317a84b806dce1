# Sourced by make.sh: the installer, built on Windows (in Git Bash) or on Linux under Wine.

freeze_under_wine() {
  source packaging/windows/wine.sh
  start_windows_python
  windows_python "${pyinstaller[@]}" --distpath build/windows packaging/wordhive.spec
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
