#!/usr/bin/env bash
# usage: deb.sh BUILD_FOLDER VERSION EMPTY_FOLDER OUTPUT_FOLDER
set -euo pipefail
here=$(dirname "${BASH_SOURCE[0]}")
build=$1 version=$2 stage=$3 output=$4
tree=$stage/debian/lockstep
docs=$tree/usr/share/doc/lockstep
architecture=$(dpkg --print-architecture)
# The field is mandatory. No mail reaches the reserved domain of the default.
maintainer="${DEBFULLNAME:-Lockstep project} <${DEBEMAIL:-lockstep@example.org}>"

# Loaded at run time, so the linker knows nothing of them: X11 and offscreen drawing, SVG icons,
# and the fonts that figures name.
loaded=(qt6-qpa-plugins libqt6svg6 fonts-dejavu-core fonts-inter fonts-noto-cjk)

DESTDIR=$tree cmake --install "$build" --component Unspecified --prefix /usr --strip >/dev/null
strip --remove-section=.comment "$tree/usr/bin/lockstep"
mv "$tree/usr/share/zsh/site-functions" "$tree/usr/share/zsh/vendor-completions"
ln -sf ../../common-licenses/GPL-3 "$docs/LICENSE"
install -m 644 "$here/copyright" "$docs/copyright"
# Header-only libraries and Qt's own Chinese become part of the program, so their notices go with it.
while read -r package; do
    install -D -m 644 "/usr/share/doc/$package/copyright" "$docs/licences/$package.txt"
done <"$here/compiled-in"
cat >"$docs/changelog" <<TEXT
lockstep ($version) unstable; urgency=medium

  * Lockstep $version.

 -- $maintainer  $(date --utc --rfc-email --date "@$SOURCE_DATE_EPOCH")
TEXT
gzip -9n "$docs/changelog" "$tree/usr/share/man/man1/lockstep.1"

cd "$stage"
mkdir "$tree/DEBIAN"
touch debian/control
depends=$(dpkg-shlibdeps -O --warnings=0 debian/lockstep/usr/bin/lockstep)
depends=${depends#shlibs:Depends=}
for package in "${loaded[@]}"; do
    [[ ", $depends," =~ ", $package"[\ ,] ]] || depends+=", $package"
done

cd "$tree"
cat >DEBIAN/control <<TEXT
Package: lockstep
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size usr | cut -f 1)
Depends: $depends
Recommends: qt6-wayland, xdg-utils
Suggests: fcitx5-frontend-qt6
Section: science
Priority: optional
Description: compare the loss, speed and memory of training runs
 Lockstep reads the raw logs of machine-learning training runs and says
 whether they agree, why not, and which is faster. It has a window, and a
 command line that needs no display, and writes figures, tables and reports.
TEXT
find usr -type f -print0 | LC_ALL=C sort -z | xargs -0 md5sum >DEBIAN/md5sums

rm -f "$output"/lockstep_*.deb
dpkg-deb --root-owner-group -Zxz --build . "$output/lockstep_${version}_$architecture.deb" >/dev/null
echo "$output/lockstep_${version}_$architecture.deb"
