# shellcheck shell=bash
# Shared by packaging/windows and packaging/test-windows: the root with mingw and Wine, and the libraries built in it.
# shellcheck source=packaging/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

windows_cache=${XDG_CACHE_HOME:-$HOME/.cache}/shallot/windows
export SHALLOT_MINGW_PREFIX=$windows_cache/prefix

in_mingw_root() { in_root "$windows_cache/root" "$@"; }

# apt with a list of sources of its own, so that the system's is left alone.
source_apt() {
    local state=$windows_cache/apt
    apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)" "$@" >&2
}

list_debian_sources() {
    local keys=$windows_cache/root/usr/share/keyrings/debian-archive-keyring.gpg
    mkdir -p "$windows_cache/apt/lists/partial"
    sed -n "s|^deb \(.* trixie main\)|deb-src [signed-by=$keys] \1|p" "$windows_cache/root/etc/apt/sources.list" \
        >"$windows_cache/apt/sources.list"
    source_apt update
}

# unpack_sources PACKAGE ARCHIVE HASH FOLDER: the pinned archive, with the fixes that Debian 13 and this folder have for it.
unpack_sources() (
    local archives=$windows_cache/archives/$1
    rm -rf "$archives" "$4.part"
    mkdir -p "$archives" "$(dirname "$4")"
    cd "$archives" || exit
    list_debian_sources
    # The download can fail on a signature file that is not needed. The next line judges it.
    source_apt source --download-only --only-source "$1" || true
    sha256sum --check --quiet <<<"$3  $2" >&2 || die "Debian 13 did not give the $2 that packaging/mingw/sources.txt names"
    mkdir "$4.part"
    tar -xf "$2" -C "$4.part" --strip-components=1
    tar -xf ./*.debian.tar.* -C "$4.part"
    # Some of FreeType's fixes are to its manual and its demonstrations, which come in archives of their own.
    for extra in ft2docs ft2demos; do
        [ "$1" != freetype ] || tar -xf ./*.orig-$extra.tar.xz --one-top-level="$4.part/$extra" --strip-components=1
    done
    cd "$4.part" || exit
    { grep -sv "^#" debian/patches/series || true; } | while read -r fix _; do
        [ -z "$fix" ] || in_mingw_root patch --batch --forward --quiet -p1 --input "debian/patches/$fix"
    done
    [ ! -f "$top/packaging/mingw/$1.patch" ] || in_mingw_root patch --batch --quiet -p1 --input "$top/packaging/mingw/$1.patch"
    mv "$4.part" "$4"
)

prepare_mingw() {
    local packages package archive hash folder
    [ "$(uname -m)" = x86_64 ] || die "Wine must run what is built, so this needs an x86-64 machine"
    mapfile -t packages < <(packages_in packages-windows.txt packages-test.txt)
    make_root "$windows_cache/root" "${packages[@]}"
    while read -r -u 3 package archive hash; do
        folder=$windows_cache/sources/${archive%.orig.*}
        [ -d "$folder" ] || unpack_sources "$package" "$archive" "$hash" "$folder"
        in_mingw_root "$top/packaging/mingw/build-library" "$package" "$folder"
    done 3< <(packages_in mingw/sources.txt)
    in_mingw_root "$top/packaging/mingw/take-from-debian"
}

# with_wine FOLDER COMMAND...: runs a command in the root, with the Windows that Wine keeps in that folder.
with_wine() {
    # By /Z:, Linux's programs understand the URL of a file that Wine's have written.
    in_mingw_root --symlink / /Z: env WINEPREFIX="$1" "$top/packaging/mingw/with-wine" "${@:2}"
}

# in_build COMMAND...: where the programs of the build folder find their libraries.
in_build() { WINEPATH=$SHALLOT_MINGW_PREFIX/bin${WINEPATH:+;$WINEPATH} with_wine "$windows_cache/wine" "$@"; }

# build_for_windows TARGET...
build_for_windows() {
    local options
    read -ra options <<<"${SHALLOT_CMAKE_OPTIONS:-}"
    (cd "$top" && in_mingw_root cmake --preset mingw --log-level=WARNING "${options[@]}" >/dev/null &&
        in_build cmake --build --preset mingw --parallel "$(nproc)" --target "$@" >&2)
}
