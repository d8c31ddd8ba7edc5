#compdef daybook
# The program names the choices, so they are never out of date. Without any, files are offered.

local -a choices
choices=(${(f)"$("${(Q)words[1]}" __complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
if (( $#choices )); then
    compadd -a choices
else
    _files
fi
