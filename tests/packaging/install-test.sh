#!/usr/bin/env bash
# usage: install-test.sh CMAKE BUILD_FOLDER
# Installs into a temporary folder, and holds the man page and the completion against the program's help.
set -euo pipefail
export LC_ALL=C.UTF-8 LOCKSTEP_LANGUAGE=en
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
export HOME=$stage XDG_CONFIG_HOME=$stage

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# offered WORD...: what bash offers for the last word.
offered() {
    COMP_WORDS=(lockstep "$@") COMP_CWORD=$#
    _lockstep lockstep "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
    echo "${COMPREPLY[*]}"
}

prefix="$stage/a prefix"
"$1" --install "$2" --component Unspecified --prefix "$prefix" >/dev/null
cd "$stage"
for file in applications/lockstep.desktop icons/hicolor/scalable/apps/lockstep.svg mime/packages/lockstep.xml \
    metainfo/org.example.lockstep.metainfo.xml zsh/site-functions/_lockstep doc/lockstep/docs/command-line.md; do
    [[ -s $prefix/share/$file ]] || fail "$file is not installed"
done
"$prefix/bin/lockstep" compare "$prefix"/share/lockstep/example/{baseline,rerun}.log >/dev/null || fail "the example"

# shellcheck source=/dev/null
source "$prefix/share/bash-completion/completions/lockstep"
manual=$(sed 's/\\-/-/g' "$prefix/share/man/man1/lockstep.1")
subcommands=$("$prefix/bin/lockstep" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z-]*\) .*/\1/p')
[[ $subcommands == *compare* ]] || fail "no subcommands in the help"
for subcommand in $subcommands; do
    [[ " $(offered "$subcommand") " == *" $subcommand "* ]] || fail "bash doesn't offer $subcommand"
    section=$(sed -n "/^.SH \"LOCKSTEP ${subcommand^^}\"/,/^.SH/p" <<<"$manual")
    options=$(offered "$subcommand" --)
    for option in $("$prefix/bin/lockstep" "$subcommand" --help | grep -oE '^  --[a-z-]+'); do
        [[ $section == *"\\fB$option\\fR"* ]] || fail "the man page lacks $subcommand $option"
        [[ " $options " == *" $option "* ]] || fail "bash doesn't offer $subcommand $option"
        grep -qF -- "${option}[" "$prefix/share/zsh/site-functions/_lockstep" || fail "zsh doesn't offer $option"
    done
done
[[ $(offered compare --delta '') == "abs percent" ]] || fail "the choices of --delta"
[[ $(offered compare --rule mega) == megatron-ci ]] || fail "the names of rules"
[[ $(offered series --fig) == "" ]] || fail "another subcommand's option is offered"
[[ $manual == *'.SH "EXIT STATUS"'* ]] || fail "the man page lacks the exit status"
