# shellcheck shell=bash
# Shared by the scripts here and .ci/run: installing packages, the Debian 13 root, building.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
debian13_root=${XDG_CACHE_HOME:-$HOME/.cache}/shallot/debian13
ksyntax_package=libkf6syntaxhighlighting-dev
preset=default

say() { printf 'shallot: %s\n' "$*" >&2; }
die() { say "$*"; exit 2; }

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    else
        command -v sudo >/dev/null || die "sudo is missing; run this as root: $*"
        sudo "$@"
    fi
}

packages_in() { (cd "$top/packaging" && grep -hv '^#' "$@"); }

is_installed() { [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]; }

install_missing() {
    local package missing=()
    if ! command -v apt-get >/dev/null; then
        say "no apt here; assuming that the equivalents of these are installed: $*"
        return
    fi
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "installing ${missing[*]}"
    # One unreachable third-party source must not stop the install.
    as_root apt-get update -qq >&2 || say "apt-get update reported errors; trying to install anyway"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Empty on a host that is not Debian, which leaves the choice to mmdebstrap.
debian_mirror() {
    [ -z "${SHALLOT_DEBIAN_MIRROR:-}" ] || { echo "$SHALLOT_DEBIAN_MIRROR"; return; }
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$' || true
}

# make_root FOLDER PACKAGE...: a Debian 13 root with those packages.
make_root() {
    local root=$1 wanted mirror
    wanted=$(printf '%s\n' "${@:2}" | paste -sd ,)
    install_missing bubblewrap
    [ "$(cat "$root.packages" 2>/dev/null)" != "$wanted" ] || return 0
    install_missing mmdebstrap debian-archive-keyring
    mirror=$(debian_mirror)
    say "making a Debian 13 root in $root with ${wanted//,/ }"
    mkdir -p "$(dirname "$root")"
    as_root rm -rf --one-file-system "$root"
    as_root mmdebstrap --variant=apt --include="$wanted" trixie "$root" ${mirror:+"$mirror"} >&2
    echo "$wanted" >"$root.packages"
}

make_debian13_root() {
    local packages
    mapfile -t packages < <(packages_in packages.txt packages-test.txt packages-deb.txt)
    make_root "$debian13_root" "${packages[@]}" "$ksyntax_package"
}

# in_root FOLDER COMMAND...: runs a command with that root's system files. The user's own folders stay where they are.
in_root() {
    local root=$1 path mounts=()
    shift
    for path in /*; do
        case $path in
        /usr | /etc | /var) mounts+=(--ro-bind "$root$path" "$path") ;;
        /bin | /sbin | /lib*) mounts+=(--symlink "usr$path" "$path") ;;
        *) [ ! -d "$path" ] || mounts+=(--dev-bind-try "$path" "$path") ;;
        esac
    done
    bwrap "${mounts[@]}" --ro-bind /etc/passwd /etc/passwd --setenv PATH /usr/bin --setenv LC_CTYPE C.UTF-8 \
        --die-with-parent --chdir "$PWD" "$@"
}

# Runs a command with the chosen build's system files.
in_system() { if [ "$preset" = debian13 ]; then in_root "$debian13_root" "$@"; else "$@"; fi; }

# prepare LIST...: installs the packages of those lists, or makes the root that holds them.
prepare() {
    if [ "$preset" = debian13 ]; then
        make_debian13_root
        return
    fi
    local packages
    mapfile -t packages < <(packages_in "$@")
    install_missing "${packages[@]}"
    if command -v apt-cache >/dev/null && [ -n "$(apt-cache madison "$ksyntax_package")" ]; then
        install_missing "$ksyntax_package"
    fi
}

build_folder() { if [ "$preset" = debian13 ]; then echo "$top/build/debian13"; else echo "$top/build"; fi; }

# build TARGET...
build() {
    local options
    read -ra options <<<"${SHALLOT_CMAKE_OPTIONS:-}"
    (cd "$top" && in_system cmake --preset "$preset" --log-level=WARNING "${options[@]}" >/dev/null &&
        in_system cmake --build --preset "$preset" --parallel "$(nproc)" --target "$@" >&2)
}
