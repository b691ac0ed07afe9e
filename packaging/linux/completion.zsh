#compdef shallot shallot-cli
# As in completion.bash, everything is read from --help.
local help before=$words[CURRENT-1]
local -a command choices
[[ $service == shallot-cli && $CURRENT -gt 2 ]] && command=($words[2])
help=$($words[1] $command --help --lang en 2>/dev/null)
if [[ $PREFIX == -* ]]; then
    choices=($(grep -oE -- '--[a-z][a-z-]+' <<<$help))
elif [[ $service == shallot-cli && $CURRENT -eq 2 ]]; then
    choices=($(sed -nE 's/^  ([a-z]+).*/\1/p' <<<$help))
elif [[ $before == explain ]]; then
    choices=($($words[1] rules 2>/dev/null | cut -d ' ' -f 1))
elif [[ $before =~ '^--[a-z-]+$' ]]; then
    choices=($(sed -nE "s/.*$before <?([a-z0-9P]+(\|[a-z0-9P]+)+).*/\1/p" <<<$help | tr '|' ' '))
fi
compadd -a choices || _files
