# Sourced by make.sh: Wordhive.app, in a disk image. It has never been run: see docs/packaging.md.

[[ $OSTYPE == darwin* ]] || fail "The macOS app can only be built on macOS."
bundle

image=dist/wordhive-$version-macos-$(uname -m).dmg
rm -rf build/dmg
mkdir build/dmg
ditto dist/Wordhive.app build/dmg/Wordhive.app
ln -s /Applications build/dmg/Applications
codesign --verify --deep --strict build/dmg/Wordhive.app
hdiutil create -ov -volname Wordhive -fs HFS+ -format ULMO -srcfolder build/dmg "$image"
checksum "$image"
