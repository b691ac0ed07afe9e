# shellcheck shell=bash
# Commands, options and their choices are read from --help, so they are always those of the installed version.
_shallot() {
    local program=$1 word=$2 before=$3 help words='' command=()
    if [[ $program == *shallot-cli && $COMP_CWORD -gt 1 ]]; then
        command=("${COMP_WORDS[1]}")
    fi
    help=$("$program" "${command[@]}" --help --lang en 2>/dev/null)
    if [[ $word == -* ]]; then
        words=$(grep -oE -- '--[a-z][a-z-]+' <<<"$help" | sort -u)
    elif [[ $program == *shallot-cli && $COMP_CWORD -eq 1 ]]; then
        words=$(sed -nE 's/^  ([a-z]+).*/\1/p' <<<"$help")
    elif [[ $before == explain ]]; then
        words=$("$program" rules 2>/dev/null | cut -d ' ' -f 1)
    elif [[ $before =~ ^--[a-z-]+$ ]]; then
        words=$(sed -nE "s/.*$before <?([a-z0-9P]+(\|[a-z0-9P]+)+).*/\1/p" <<<"$help" | tr '|' ' ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _shallot shallot shallot-cli
