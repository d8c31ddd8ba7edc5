#!/bin/sh
# launch.sh mcp|hook: finds the daybook program and becomes it. It runs on every prompt, so it starts nothing else.

# Some clients drop a hook's arguments.
[ $# -gt 0 ] || set -- hook

# `daybook connect claude-code` writes two lines here: the program, then the store.
case $XDG_CONFIG_HOME in
/*) connection=$XDG_CONFIG_HOME/daybook/claude-code ;;
*) connection=$HOME/.config/daybook/claude-code ;;
esac
program=
store=
if [ -r "$connection" ]; then
    { IFS= read -r program; IFS= read -r store; } <"$connection"
fi
[ -z "$store" ] || set -- "$@" --db "$store"

launch() {
    if [ -f "$1" ] && [ -x "$1" ]; then
        exec "$@"
    fi
}

launch "$program" "$@"
set -f
IFS=:
for folder in $PATH "$HOME/.local/bin" /usr/local/bin /usr/bin /opt/homebrew/bin /opt/daybook/bin; do
    # A relative folder would be looked up in whichever project is open.
    case $folder in /*) launch "$folder/daybook" "$@" ;; esac
done

[ "$1" = hook ] && exit 0
echo "The daybook program was not found. Install it as Daybook's README says, then run: daybook connect claude-code" >&2
exit 127
