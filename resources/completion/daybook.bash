# shellcheck shell=bash
# Completes subcommands and options from the program's own help, so it is never out of date.

_daybook() {
    local current=${COMP_WORDS[COMP_CWORD]} help word words
    local -a command=("${COMP_WORDS[0]}")
    help=$("${command[@]}" --help 2>/dev/null)
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if _daybook_subcommands "$help" | grep -qxF -- "$word"; then
            command+=("$word")
            help=$("${command[@]}" --help 2>/dev/null)
        fi
    done

    if [[ $current == -* ]]; then
        words=$(grep -oE '^ +(-[a-z], *)?--[a-z-]+' <<<"$help" | grep -oE -- '--[a-z-]+')
    elif [[ ${COMP_WORDS[COMP_CWORD-1]} == --db ]]; then
        words=
    elif [[ ${command[1]:-} == *connect ]]; then
        words='claude-code claude-desktop cursor vscode codex gemini'
    else
        words=$(_daybook_subcommands "$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

_daybook_subcommands() {
    sed -n '/^Subcommands:/I,$s/^  \([a-z][a-z-]*\) .*/\1/p' <<<"$1"
}

complete -o default -F _daybook daybook
