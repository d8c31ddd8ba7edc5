# shellcheck shell=bash
# The program names the choices, so they are never out of date. Without any, files are offered.

_daybook() {
    mapfile -t COMPREPLY < <("${COMP_WORDS[0]}" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}

complete -o default -F _daybook daybook
