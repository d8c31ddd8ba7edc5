# The program names the choices, so they are never out of date. Without any, files are offered.

function __daybook_choices
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l start (commandline --current-token --cut-at-cursor)
    $words[1] __complete $words[2..] "$start" 2>/dev/null
end

complete --command daybook --no-files --condition '__daybook_choices | string length --quiet' \
    --arguments '(__daybook_choices)'
