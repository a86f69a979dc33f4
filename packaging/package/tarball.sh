#!/usr/bin/env bash
# usage: tarball.sh BUILD_FOLDER VERSION EMPTY_FOLDER OUTPUT_FOLDER
# The program with all that it loads, down to the C library: clusters often run an older system than the build's.
set -euo pipefail
here=$(dirname "${BASH_SOURCE[0]}")
build=$1 version=$2 stage=$3 output=$4
name=lockstep-$version-linux-$(uname -m)
tree=$stage/$name
qt_plugins=$(qmake6 -query QT_INSTALL_PLUGINS)

plugins=(
    "$qt_plugins"/platforms/libq{xcb,offscreen,wayland-generic}.so
    "$qt_plugins"/wayland-{shell-integration/libxdg-shell,decoration-client/libbradient}.so
    "$qt_plugins"/platforminputcontexts/lib{compose,ibus,fcitx5}platforminputcontextplugin*.so
    "$qt_plugins"/{iconengines/libqsvgicon,imageformats/libqsvg}.so
)
fonts=(
    /usr/share/fonts/opentype/inter/Inter-{Regular,Italic,Medium,SemiBold,Bold}.otf
    /usr/share/fonts/opentype/noto/NotoSansCJK-{Regular,Bold}.ttc
    /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono,Mono-Bold}.ttf
)

# bundle FOLDER FILE...: copies files of this system, and remembers them for their licences.
bundled=()
bundle() {
    install -D -m 644 -t "$tree/$1" "${@:2}"
    bundled+=("${@:2}")
}

# The package that a file came from. dpkg may know it by its path before /lib became a link to /usr/lib.
package_of() {
    local path
    path=$(readlink -f "$1")
    { dpkg-query --search "$path" || dpkg-query --search "${path#/usr}"; } 2>/dev/null | sed -n '1s/: .*//p' | grep . ||
        { echo "$1 is from no package, so its licence is unknown." >&2; return 1; }
}

cmake --install "$build" --component Unspecified --prefix "$tree" --strip >/dev/null
mkdir "$tree/lib"
mv "$tree/bin/lockstep" "$tree/lib/lockstep.bin"
install "$here/launcher" "$tree/bin/lockstep"
install "$here/add-to-desktop" "$tree/bin/lockstep-add-to-desktop"

for plugin in "${plugins[@]}"; do
    bundle "lib/plugins/$(basename "$(dirname "$plugin")")" "$plugin"
done
bundle lib/locale/C.utf8 /usr/lib/locale/C.utf8/LC_CTYPE
bundle share/lockstep/compose /usr/share/X11/locale/{compose.dir,locale.alias}
bundle share/lockstep/compose/en_US.UTF-8 /usr/share/X11/locale/en_US.UTF-8/Compose
bundle share/lockstep/fonts "${fonts[@]}"
install -m 644 "$here/fonts.conf" "$tree/share/lockstep/"
printf '[Paths]\nPrefix=..\nPlugins=lib/plugins\n' >"$tree/lib/qt.conf"

linked=$(env -u LD_LIBRARY_PATH -u LD_PRELOAD ldd "$tree/lib/lockstep.bin" "${plugins[@]}")
if grep 'not found' <<<"$linked" >&2; then exit 1; fi
mapfile -t libraries < <(awk '$2 == "=>" { print $3 }' <<<"$linked" | sort -u)
bundle lib "${libraries[@]}"
# The loader is the process, so it gets the name that ps and the desktop should show. Qt looks beside it for qt.conf.
install "$(awk '/^\t\/.*\/ld-/ { print $1; exit }' <<<"$linked")" "$tree/lib/lockstep"

licences=$tree/share/doc/lockstep/licences
mkdir "$licences"
cp -rL /usr/share/common-licenses "$licences/"
packages=$(for file in "${bundled[@]}"; do package_of "$file" || exit; done | sort -u)
# shellcheck disable=SC2046,SC2086 # lists of package names
for package in $packages $(cat "$here/compiled-in"); do
    install -m 644 "/usr/share/doc/${package%:*}/copyright" "$licences/${package%:*}.txt"
    dpkg-query --show -f '${Package} ${Version}, from the source package ${source:Package} ${source:Version}\n' "$package"
done >"$licences/PACKAGES"

rm -f "$output"/lockstep-*.tar.gz
# gzip, because the smallest systems have no xz.
tar -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner --mtime "@$SOURCE_DATE_EPOCH" -c "$name" |
    gzip -n >"$stage/archive"
mv "$stage/archive" "$output/$name.tar.gz"
echo "$output/$name.tar.gz"
