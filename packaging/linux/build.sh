# Sourced by make.sh: the .deb and the portable .tar.xz.

command -v dpkg-deb >/dev/null || fail "The Linux packages are built on Debian or Ubuntu."
need_packages appstream desktop-file-utils lintian xz-utils
bundle

architecture=$(dpkg --print-architecture)
deb=dist/wordhive_${version}_$architecture.deb
tarball=dist/wordhive-$version-linux-$(uname -m).tar.xz
tree=build/deb
app=$tree/usr/lib/wordhive
share=$tree/usr/share

put() { install -D -m 644 /dev/stdin "$1"; }

newest_glibc() {
  find "$app" -type f \( -name '*.so*' -o -name wordhive \) -exec readelf --version-info {} + |
    grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -1
}

rm -rf "$tree"
mkdir -p "$tree/usr/lib" "$tree/usr/bin"
cp -a dist/wordhive "$app"
find "$app/_internal" -type f -exec chmod 644 {} +
ln -s ../lib/wordhive/wordhive "$tree/usr/bin/wordhive"

put "$share/applications/wordhive.desktop" <packaging/linux/wordhive.desktop
put "$share/mime/packages/wordhive.xml" <packaging/linux/file-types.xml
put "$share/icons/hicolor/scalable/apps/wordhive.svg" <resources/icons/wordhive.svg
for size in 16 24 32 48 64 128 256 512; do
  put "$share/icons/hicolor/${size}x$size/apps/wordhive.png" <"build/icons/$size.png"
done
fill packaging/linux/metainfo.xml "DATE=$(date -u +%F)" |
  put "$share/metainfo/org.example.wordhive.metainfo.xml"
fill packaging/linux/wordhive.1 "DATE=$(date -u +%F)" | gzip -9n | put "$share/man/man1/wordhive.1.gz"
fill packaging/linux/changelog "DATE=$(date -uR)" | gzip -9n | put "$share/doc/wordhive/changelog.gz"
{
  cat LICENSE
  printf '\nThe licences of the software and data that come with Wordhive are in Help > About,\n'
  printf 'and in /usr/lib/wordhive/_internal/wordhive/THIRD-PARTY-LICENSES.txt.\n'
} | put "$share/doc/wordhive/copyright"
put "$share/lintian/overrides/wordhive" <packaging/linux/lintian-overrides

(cd "$tree" && find usr -type f -exec md5sum {} +) | put "$tree/DEBIAN/md5sums"
fill packaging/linux/control "ARCHITECTURE=$architecture" "GLIBC=$(newest_glibc)" \
  "SIZE=$(du -sk "$tree/usr" | cut -f1)" | put "$tree/DEBIAN/control"
chmod -R u=rwX,go=rX "$tree"

desktop-file-validate "$share/applications/wordhive.desktop"
appstreamcli validate --no-net "$share"/metainfo/*.xml
dpkg-deb --root-owner-group -Zxz --build "$tree" "$deb"
lintian --fail-on error,warning --tag-display-limit 0 "$deb"

cp LICENSE resources/icons/wordhive.svg "$app"
tar --create --file "$tarball" --use-compress-program 'xz -T0' --owner 0 --group 0 --sort name \
  --directory "$tree/usr/lib" wordhive
checksum "$deb" "$tarball"
