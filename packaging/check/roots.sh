# shellcheck shell=bash
# Bare Debian systems to try things in. The caller sets $work, the folder that holds them, and $suite.
#
# Every mount is made in a mount namespace that ends with its command. None is ever visible to the caller, so even
# after an interruption a root can be deleted safely.
: "${work:?}" "${suite:?}"
base=$work/base-$suite

user=tester

isolated() {
    unshare --mount --propagation private --pid --fork --kill-child --mount-proc "$@"
}

# The archive that this machine takes Debian from, with the given label.
mirror_of() {
    # shellcheck disable=SC2016 # apt's own notation
    apt-get indextargets --format '$(REPO_URI)' 'Created-By: Packages' "Label: $1" | head -n 1
}

# Debootstrap's smallest system and one ordinary user. It is made once, and never changed.
make_base() {
    local mirror security proxy=
    [[ ! -e $base/.complete ]] || return 0
    mirror=$(mirror_of Debian) security=$(mirror_of Debian-Security)
    [[ -n $mirror ]] || { echo "apt knows no Debian mirror here. Is this Debian, and has apt-get update run?" >&2; return 1; }
    eval "$(apt-config shell proxy Acquire::http::Proxy)"
    rm -rf --one-file-system "$base"
    isolated env ${proxy:+"http_proxy=$proxy"} debootstrap --variant=minbase "$suite" "$base" "$mirror" || return
    [[ -z $security ]] || echo "deb $security $suite-security main" >>"$base/etc/apt/sources.list"
    apt-config dump | grep -E '^Acquire::(https?::Proxy|Check-)' >"$base/etc/apt/apt.conf.d/50host" || true
    echo force-unsafe-io >"$base/etc/dpkg/dpkg.cfg.d/throwaway"
    cp /etc/hosts "$base/etc/hosts"
    chroot "$base" useradd --create-home --uid 1000 --shell /bin/bash "$user"
    touch "$base/.complete"
}

# new_root NAME: an empty overlay on the base. Inside it, $given is /given and $results is /results.
new_root() {
    layer=$work/$1
    given=$layer/given results=$layer/results
    rm -rf --one-file-system "$layer"
    mkdir -p "$layer"/{changes,scratch,merged} "$given" "$results" "$work/downloads/partial"
    chown 1000:1000 "$results"
}

# as_root COMMAND...: runs it in the latest root, with none of this machine's environment.
as_root() {
    # shellcheck disable=SC2016 # expanded by the inner shell
    isolated bash -ec '
        base=$1 layer=$2 downloads=$3 top=$2/merged
        shift 3
        mount -t overlay overlay -o "lowerdir=$base,upperdir=$layer/changes,workdir=$layer/scratch" "$top"
        mount -t proc proc "$top/proc"
        mount -t devpts -o newinstance,ptmxmode=666 devpts "$top/dev/pts"
        mount --mkdir --bind -o ro "$layer/given" "$top/given"
        mount --mkdir --bind "$layer/results" "$top/results"
        mount --bind "$downloads" "$top/var/cache/apt/archives"
        chroot "$top" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive "$@"
    ' enter "$base" "$layer" "$work/downloads" "$@"
}

# as_user [NAME=VALUE...] COMMAND...: the same as the ordinary user, from their home folder.
as_user() {
    as_root setpriv --reuid 1000 --regid 1000 --clear-groups \
        env -i --chdir "/home/$user" HOME="/home/$user" USER="$user" PATH=/usr/local/bin:/usr/bin:/bin "$@"
}
